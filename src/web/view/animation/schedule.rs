//! Which steps an animation shows, and for how long. Times are in hundredths of a second.

use crate::web::view::playhead::RUN_UP;

const WHOLE: u16 = 1200;
const OPENING: u16 = 80;
const LAST_STEP: u16 = 60;
/// The frame after the last step.
pub const RESULT: u16 = 250;
const TENSE_STEP: u16 = 36;
/// The tense part goes on for this many steps after its peak, to show the escape.
const ESCAPE: usize = 2;
/// The other steps share the time that is left. If each would get less than the quickest, some are skipped.
const QUICKEST_STEP: u16 = 9;
const SLOWEST_STEP: u16 = 24;

pub struct Shot {
    pub step: usize,
    pub delay: u16,
    pub is_tense: bool,
}

/// In order, from step 0 to `last`.
pub fn of(peak: usize, last: usize) -> Vec<Shot> {
    let is_tense = |step: &usize| (peak.saturating_sub(RUN_UP)..=peak + ESCAPE).contains(step);
    let (tense, calm): (Vec<usize>, Vec<usize>) = (1..last).partition(is_tense);
    let room = usize::from(WHOLE - OPENING - LAST_STEP - RESULT) - tense.len() * usize::from(TENSE_STEP);
    let count = calm.len().min(room / usize::from(QUICKEST_STEP));
    let delay = SLOWEST_STEP.min((room / count.max(1)) as u16);
    let mut shots: Vec<Shot> =
        (0..count).map(|index| Shot { step: calm[index * calm.len() / count], delay, is_tense: false }).collect();
    shots.extend(tense.into_iter().map(|step| Shot { step, delay: TENSE_STEP, is_tense: true }));
    shots.push(Shot { step: 0, delay: OPENING, is_tense: false });
    shots.extend((last > 0).then_some(Shot { step: last, delay: LAST_STEP, is_tense: true }));
    shots.sort_by_key(|shot| shot.step);
    shots
}
