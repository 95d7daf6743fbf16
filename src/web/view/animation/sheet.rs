//! An SVG in a GIF's colours, whose top is a backdrop and whose rest holds stamps.

use color_quant::NeuQuant;
use hashbrown::HashMap;

use crate::web::view::raster;

/// The one place in the palette that is no colour.
pub const TRANSPARENT: u8 = u8::MAX;
/// The palette is learnt from one pixel in this many.
const SAMPLING: i32 = 4;

/// A picture as places in the palette, row by row.
#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub pixels: Vec<u8>,
}

impl Canvas {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

/// Where a stamp lies on the sheet.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

pub struct Sheet {
    /// Red, green and blue of each colour.
    pub palette: Vec<u8>,
    pub backdrop: Canvas,
    whole: Canvas,
}

impl Sheet {
    pub fn draw(svg: &str, backdrop_height: usize) -> Option<Self> {
        let pixmap = raster::pixmap(svg, None)?;
        let opaque = |pixel: &resvg::tiny_skia::PremultipliedColorU8| {
            let colour = pixel.demultiply();
            (colour.alpha() >= 128).then(|| [colour.red(), colour.green(), colour.blue(), u8::MAX])
        };
        let colours: Vec<_> = pixmap.pixels().iter().map(opaque).collect();
        // A run of one colour counts once, or the lawn would take most of the palette.
        let sample: Vec<u8> = colours.chunk_by(PartialEq::eq).filter_map(|run| run[0]).flatten().collect();
        let learnt = NeuQuant::new(SAMPLING, TRANSPARENT.into(), &sample);
        // So the lawn's own colour is hardly learnt, though it fills most of every frame.
        let lawn = (*colours.first()?)?;
        let mut palette = learnt.color_map_rgb();
        palette[learnt.index_of(&lawn) * 3..][..3].copy_from_slice(&lawn[..3]);
        let mut places = HashMap::new();
        let mut place = |colour: [u8; 4]| *places.entry(colour).or_insert_with(|| learnt.index_of(&colour) as u8);
        let pixels: Vec<u8> = colours.into_iter().map(|colour| colour.map_or(TRANSPARENT, &mut place)).collect();
        let width = pixmap.width() as usize;
        let backdrop = Canvas { width, pixels: pixels.get(..width * backdrop_height)?.into() };
        Some(Self { palette, backdrop, whole: Canvas { width, pixels } })
    }

    /// Copies a stamp with its corner at a place. What would lie off the canvas is left out.
    pub fn stamp(&self, stamp: Stamp, canvas: &mut Canvas, (x, y): (usize, usize)) {
        let sources = self.whole.pixels.chunks(self.whole.width).skip(stamp.y).take(stamp.height);
        for (source, target) in sources.zip(canvas.pixels.chunks_mut(canvas.width).skip(y)) {
            let target = target.get_mut(x..).unwrap_or_default();
            for (from, to) in source[stamp.x..][..stamp.width].iter().zip(target) {
                *to = if *from == TRANSPARENT { *to } else { *from };
            }
        }
    }
}
