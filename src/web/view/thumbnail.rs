//! One of the host's pictures, scaled to a tile in bounded memory, upright and in sRGB.

use std::fs::File;
use std::io::{BufReader, Read, Seek};
use std::path::Path;

use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{ColorType, DynamicImage, ImageBuffer, ImageDecoder, ImageFormat, ImageReader, RgbImage, RgbaImage};
use jpeg_decoder::{CodingProcess, PixelFormat};
use moxcms::{CmsError, ColorProfile, Layout};

use crate::app::hosting::Skip;

/// The side of a tile's picture, in pixels.
pub const SIDE: u32 = 96;
/// Pictures are read one by one, before there are players. This fits 50 megapixels, and the service's memory limit.
const MOST_MEMORY: u64 = 200 << 20;
/// Phones make up to 200 million.
const MOST_PIXELS: u64 = 256_000_000;

struct Decoded {
    pixels: DynamicImage,
    exif: Option<Vec<u8>>,
    profile: Option<Vec<u8>>,
}

/// Whole, and centred in a square.
pub fn of(file: &Path) -> Result<RgbaImage, Skip> {
    let file = BufReader::new(File::open(file).map_err(Skip::unreadable)?);
    let reader = ImageReader::new(file).with_guessed_format().map_err(Skip::unreadable)?;
    let Decoded { pixels, exif, profile } = match reader.format().filter(ImageFormat::reading_enabled) {
        Some(ImageFormat::Jpeg) => decode_jpeg(reader.into_inner())?,
        Some(format) => decode(reader, format)?,
        None => return Err(Skip::Format),
    };
    let mut small = scale(pixels);
    // As in a browser, a profile that cannot be used is passed over.
    if let Some(Ok(converted)) = profile.map(|profile| in_srgb(&small, &profile)) {
        small = converted;
    }
    let mut small = DynamicImage::from(small);
    let exif = exif.unwrap_or_default();
    // Some programs leave JPEG's heading on a WebP's Exif data.
    let orientation = Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(&exif));
    small.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    let mut square = RgbaImage::new(SIDE, SIDE);
    let [x, y] = [small.width(), small.height()].map(|side| i64::from(SIDE - side) / 2);
    imageops::replace(&mut square, &small.into_rgba8(), x, y);
    Ok(square)
}

fn require_room(width: u32, height: u32, bytes_per_pixel: f64) -> Result<(), Skip> {
    let pixels = u64::from(width) * u64::from(height);
    let fits = pixels <= MOST_PIXELS && pixels as f64 * bytes_per_pixel <= MOST_MEMORY as f64;
    if fits { Ok(()) } else { Err(Skip::Pixels { width, height }) }
}

fn decode(reader: ImageReader<BufReader<File>>, format: ImageFormat) -> Result<Decoded, Skip> {
    let mut decoder = reader.into_decoder().map_err(Skip::unreadable)?;
    let (width, height) = decoder.dimensions();
    let colours = decoder.color_type();
    let is_copied =
        matches!(format, ImageFormat::WebP | ImageFormat::Gif) || colours.has_alpha() && colours != ColorType::Rgba8;
    require_room(width, height, f64::from(colours.bytes_per_pixel() + if is_copied { 4 } else { 0 }))?;
    let exif = decoder.exif_metadata().ok().flatten();
    let profile = decoder.icc_profile().ok().flatten();
    Ok(Decoded { pixels: DynamicImage::from_decoder(decoder).map_err(Skip::unreadable)?, exif, profile })
}

/// At down to an eighth of its size, so that a photo takes little memory.
fn decode_jpeg(mut file: BufReader<File>) -> Result<Decoded, Skip> {
    let mut header = jpeg_decoder::Decoder::new(&mut file);
    header.read_info().map_err(Skip::unreadable)?;
    let info = header.info().ok_or(Skip::Format)?;
    let bytes_per_pixel = match info.coding_process {
        CodingProcess::DctSequential => 0.0,
        // Two bytes of each sample are held until the last pass.
        CodingProcess::DctProgressive => 2.0 * samples_per_pixel(&mut file, info.pixel_format.pixel_bytes())?,
        CodingProcess::Lossless => return Err(Skip::Format),
    };
    require_room(info.width.into(), info.height.into(), bytes_per_pixel)?;
    file.rewind().map_err(Skip::unreadable)?;
    let mut decoder = jpeg_decoder::Decoder::new(file);
    let (width, height) = decoder.scale(2 * SIDE as u16, 2 * SIDE as u16).map_err(Skip::unreadable)?;
    let [width, height] = [width, height].map(u32::from);
    let samples = decoder.decode().map_err(Skip::unreadable)?;
    let pixels = match info.pixel_format {
        PixelFormat::L8 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLuma8),
        PixelFormat::RGB24 => RgbImage::from_raw(width, height, samples).map(Into::into),
        PixelFormat::CMYK32 => {
            let light = |&[c, m, y, k]: &[u8; 4]| [c, m, y].map(|ink| times(255 - ink, 255 - k));
            RgbImage::from_raw(width, height, samples.as_chunks().0.iter().flat_map(light).collect()).map(Into::into)
        }
        PixelFormat::L16 => None,
    };
    Ok(Decoded {
        pixels: pixels.ok_or(Skip::Format)?,
        exif: decoder.exif_data().map(Vec::from),
        profile: decoder.icc_profile(),
    })
}

/// From the end of a JPEG's frame header, which was just read. Each channel has three bytes there.
fn samples_per_pixel(file: &mut BufReader<File>, channels: usize) -> Result<f64, Skip> {
    let mut header = vec![0; 3 * channels];
    file.seek_relative(-3 * channels as i64).and_then(|()| file.read_exact(&mut header)).map_err(Skip::unreadable)?;
    let samples = header.chunks(3).map(|channel| f64::from((channel[1] >> 4) * (channel[1] & 15)));
    Ok(samples.clone().sum::<f64>() / samples.fold(1.0, f64::max))
}

/// The product of two fractions of 255.
fn times(one: u8, other: u8) -> u8 {
    ((u16::from(one) * u16::from(other) + 127) / 255) as u8
}

/// Colours are weighed by their opacity meanwhile. Otherwise the black of clear pixels would darken soft edges.
fn scale(mut whole: DynamicImage) -> RgbaImage {
    if whole.has_alpha() {
        let mut weighed = whole.into_rgba8();
        for [colours @ .., alpha] in weighed.as_chunks_mut::<4>().0 {
            *colours = colours.map(|colour| times(colour, *alpha));
        }
        whole = weighed.into();
    }
    let is_large = whole.width().max(whole.height()) > SIDE;
    let small = if is_large { whole.thumbnail(SIDE, SIDE) } else { whole.resize(SIDE, SIDE, FilterType::Triangle) };
    let mut small = small.into_rgba8();
    for [colours @ .., alpha] in small.as_chunks_mut::<4>().0 {
        *colours = colours.map(|colour| (u16::from(colour) * 255 / u16::from(*alpha).max(1)).min(255) as u8);
    }
    small
}

fn in_srgb(picture: &RgbaImage, profile: &[u8]) -> Result<RgbaImage, CmsError> {
    let profile = ColorProfile::new_from_slice(profile)?;
    let mut converted = picture.clone();
    if profile.color_space == moxcms::DataColorSpace::Rgb {
        let srgb = ColorProfile::new_srgb();
        let transform = profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, Default::default())?;
        transform.transform(picture, &mut converted)?;
    }
    Ok(converted)
}
