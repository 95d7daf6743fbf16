//! A replay as a GIF. Drawing each frame as an SVG would take a tenth of a second, so its parts are drawn once on a
//! sheet, and frames are stamped from that.

mod of_duel;
mod of_tiles;
mod sheet;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

pub use of_duel::of_duel;
pub use of_tiles::of_tiles;
use sheet::{Canvas, Sheet, TRANSPARENT};

const MOST_FRAMES: usize = 330;
/// Steps are skipped to stay within this. The first and the last frame come on top, and the whole is under 1 MB.
const BYTE_BUDGET: usize = 780_000;
/// In hundredths of a second: the first frame, each step, and the last.
const DELAYS: [u16; 3] = [100, 25, 300];

/// Encodes the steps from 0 to `last`, or a sample of them. `draw` is called with rising steps.
fn encode(sheet: &Sheet, last: usize, mut draw: impl FnMut(usize, &mut Canvas)) -> Option<Vec<u8>> {
    let width = sheet.backdrop.width;
    let height = sheet.backdrop.height();
    let mut gif = Encoder::new(Vec::new(), width as u16, height as u16, &sheet.palette).ok()?;
    gif.set_repeat(Repeat::Infinite).ok()?;
    let mut shown = Canvas { width, pixels: vec![TRANSPARENT; width * height] };
    for step in (0..last).step_by(last.div_ceil(MOST_FRAMES).max(1)).chain([last]) {
        let is_ahead_of_budget = gif.get_ref().len() > BYTE_BUDGET / 10 + BYTE_BUDGET * step / last.max(1);
        if is_ahead_of_budget && step < last {
            continue;
        }
        let mut canvas = sheet.backdrop.clone();
        draw(step, &mut canvas);
        let delay = DELAYS[usize::from(step > 0 || step == last) + usize::from(step == last)];
        gif.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..difference(&shown, &canvas) }).ok()?;
        shown = canvas;
    }
    gif.into_inner().ok()
}

/// The smallest frame that turns one picture into the next. What has not changed is transparent.
fn difference(before: &Canvas, after: &Canvas) -> Frame<'static> {
    let rows = || before.pixels.chunks(before.width).zip(after.pixels.chunks(after.width));
    let mut columns = after.width - 1..1;
    let mut lines = after.height() - 1..1;
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        let differs = |x: &usize| old[*x] != new[*x];
        columns.start = (0..columns.start).find(differs).unwrap_or(columns.start);
        columns.end = (columns.end..after.width).rfind(differs).map_or(columns.end, |x| x + 1);
        lines = lines.start.min(y)..y + 1;
    }
    // A step that shows nothing new, such as a hint, still takes its time.
    let (columns, lines) = if lines.is_empty() { (0..1, 0..1) } else { (columns, lines) };
    let mut pixels = Vec::with_capacity(columns.len() * lines.len());
    for (old, new) in rows().skip(lines.start).take(lines.len()) {
        let pairs = old[columns.clone()].iter().zip(&new[columns.clone()]);
        pixels.extend(pairs.map(|(old, new)| if old == new { TRANSPARENT } else { *new }));
    }
    let frame = Frame::from_indexed_pixels(columns.len() as u16, lines.len() as u16, pixels, Some(TRANSPARENT));
    Frame { left: columns.start as u16, top: lines.start as u16, ..frame }
}
