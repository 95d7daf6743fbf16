//! A replay as a GIF. Drawing each frame as an SVG would take a tenth of a second, so its parts are drawn once on a
//! sheet, and frames are stamped from that.

mod of_duel;
mod of_tiles;
mod schedule;
mod sheet;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

pub use of_duel::of_duel;
pub use of_tiles::of_tiles;
use schedule::Shot;
use sheet::{Canvas, Sheet, Stamp, TRANSPARENT};

/// The whole file stays under this.
const MOST_BYTES: usize = 480_000;
/// The size of the plate that shows the result.
const PLATE: [usize; 2] = [280, 170];

/// Encodes a game of `last` steps, lingering around the step `peak`, and ends on the plate. `draw` is called with rising
/// steps.
fn encode(
    sheet: &Sheet,
    [peak, last]: [usize; 2],
    plate: Stamp,
    mut draw: impl FnMut(usize, &mut Canvas),
) -> Option<Vec<u8>> {
    let width = sheet.backdrop.width;
    let height = sheet.backdrop.height();
    let mut gif = Encoder::new(Vec::new(), width as u16, height as u16, &sheet.palette).ok()?;
    gif.set_repeat(Repeat::Infinite).ok()?;
    let mut shown = Canvas { width, pixels: vec![TRANSPARENT; width * height] };
    let mut opening_bytes = 0;
    // The time of frames that did not fit goes to the next one, which keeps the pace even.
    let mut skipped = 0;
    let shots = schedule::of(peak, last);
    for (index, &Shot { step, delay, is_tense }) in shots.iter().enumerate() {
        // No frame is much larger than the opening, so room for three is kept: this one, the last and the plate.
        let budget = MOST_BYTES.saturating_sub(4 * opening_bytes);
        // Calm frames use up their part of it evenly, and leave the rest to the tense ones.
        let allowed =
            opening_bytes + if is_tense { budget } else { budget / 10 + budget * 7 / 10 * index / shots.len() };
        if gif.get_ref().len() > allowed && step < last {
            skipped += delay;
            continue;
        }
        let mut canvas = sheet.backdrop.clone();
        draw(step, &mut canvas);
        let delay = delay + std::mem::take(&mut skipped);
        gif.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..difference(&shown, &canvas) }).ok()?;
        shown = canvas;
        if index == 0 {
            opening_bytes = gif.get_ref().len();
        }
    }
    let mut ending = shown.clone();
    sheet.stamp(plate, &mut ending, ((width - plate.width) / 2, (height - plate.height) / 3));
    gif.write_frame(&Frame { delay: schedule::RESULT, dispose: DisposalMethod::Keep, ..difference(&shown, &ending) })
        .ok()?;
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
