//! A name that the host gave, in a race where someone else already has it.

use crate::model::{PlayerId, RaceId};
use crate::name::{self, Name};
use crate::store::{Db, Result, moderation};

/// `name`, with a number after it if another racer has it.
pub fn free_name(db: &Db, race: RaceId, player: PlayerId, name: &Name) -> Result<String> {
    let others = moderation::other_racers(db, race, player)?;
    let numbered = (2..).map(|number| format!("{} {number}", name.as_str()));
    let mut names = [name.as_str().to_owned()].into_iter().chain(numbered);
    Ok(names.find(|name| !others.iter().any(|other| name::look_alike(name, other))).unwrap_or_default())
}
