//! What `player` and `bot` share: taking one of the host's measures, and saying what came of it.

use jiff::Timestamp;

use super::{CliResult, print};
use crate::app::Rejection;
use crate::app::host::moderation::{self, Measure};
use crate::config::DataSetting;
use crate::model::subject::Subject;

pub fn take(data: &DataSetting, subject: Subject, measure: &Measure) -> CliResult {
    let kind = subject.kind.name();
    let id = subject.id;
    let now = Timestamp::now().as_millisecond();
    match moderation::take_directly(&mut data.folder().connect_current()?, subject, measure, now) {
        Err(Rejection::NoName) => {
            Err(format!("there is no {kind} {id}. Find the id with `sheepstack {kind} list`").into())
        }
        // The log holds older copies of what was changed.
        taken => Ok(taken.map(|()| data.folder().settle())??),
    }
}

/// Takes the measure, and prints such words as "Banned player 42".
pub fn take_and_say(data: &DataSetting, subject: Subject, measure: &Measure, done: &str) -> CliResult {
    take(data, subject, measure)?;
    print(format_args!("{done} {} {}", subject.kind.name(), subject.id))
}
