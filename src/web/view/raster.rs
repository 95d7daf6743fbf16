//! Pictures as PNG. Drawing takes milliseconds or more, so it belongs on a pool.

use qrcode::{Color, EcLevel, QrCode};
use resvg::tiny_skia::{IntSize, Mask, Pixmap, Transform};
use resvg::usvg;

/// The light margin that a scanner needs, in modules.
const QUIET_ZONE: usize = 4;
const MODULE_PIXELS: usize = 8;

pub(crate) fn of_svg(svg: &str, height: Option<u32>) -> Option<Vec<u8>> {
    pixmap(svg, height)?.encode_png().ok()
}

/// At the SVG's own size, unless a height in pixels is given.
pub(crate) fn pixmap(svg: &str, height: Option<u32>) -> Option<Pixmap> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let natural = tree.size().to_int_size();
    let size = natural.scale_to_height(height.unwrap_or(natural.height()))?;
    let scale = size.height() as f32 / tree.size().height();
    let mut pixmap = Pixmap::new(size.width(), size.height())?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(pixmap)
}

/// `None` if the text is too long for a QR code.
pub(crate) fn qr_code(text: &str) -> Option<Vec<u8>> {
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    let side = (code.width() + 2 * QUIET_ZONE) * MODULE_PIXELS;
    let module = |pixel: usize| (pixel / MODULE_PIXELS).checked_sub(QUIET_ZONE).filter(|&index| index < code.width());
    let is_dark = |x, y| module(x).zip(module(y)).is_some_and(|place| code[place] == Color::Dark);
    let greys = (0..side).flat_map(|y| (0..side).map(move |x| if is_dark(x, y) { 0 } else { u8::MAX }));
    let side = u32::try_from(side).ok()?;
    Mask::from_vec(greys.collect(), IntSize::from_wh(side, side)?)?.encode_png().ok()
}
