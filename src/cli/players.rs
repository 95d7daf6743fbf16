//! `player`: the host's say over names. It works while the server runs.

use clap::Subcommand;

use super::{CliResult, measures, print};
use crate::app::host::moderation::Measure;
use crate::config::DataSetting;
use crate::model::PlayerId;
use crate::model::subject::{Subject, SubjectKind};
use crate::name::Name;
use crate::store::{players, subjects};

const LISTED: usize = 100;

#[derive(Subcommand)]
pub enum PlayerCommand {
    /// Print the id and name of the newest players whose names, in races too, hold TEXT
    List {
        #[arg(default_value = "", hide_default_value = true)]
        text: String,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Give a player another name, which they cannot change
    Rename {
        id: PlayerId,
        name: Name,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Stop a player from playing, and take them and their bots out of the lists
    Ban {
        id: PlayerId,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Lift a player's ban, and let them choose their name again
    Pardon {
        id: PlayerId,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Delete a player. Their replays stay up without a name
    Remove {
        id: PlayerId,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Take a flock's members out of it, and the flock out of the rankings
    Disband {
        flock: Name,
        #[command(flatten)]
        data: DataSetting,
    },
}

pub fn run(command: PlayerCommand) -> CliResult {
    let (data, id, measure, done) = match command {
        PlayerCommand::List { text, data } => {
            let found = subjects::search(&data.folder().connect_current()?, SubjectKind::Player, &text, LISTED)?;
            return found.into_iter().try_for_each(|entry| {
                let in_races = entry.aside.map(|names| format!("\tin races: {names}")).unwrap_or_default();
                print(format_args!("{}\t{}{in_races}", entry.subject.id, entry.name))
            });
        }
        PlayerCommand::Disband { flock, data } => {
            let id = players::find_flock(&data.folder().connect_current()?, &flock)?;
            let id = id.ok_or_else(|| format!("there is no flock named {:?}", flock.as_str()))?;
            measures::take(&data, Subject { kind: SubjectKind::Flock, id: id.0 }, &Measure::Remove)?;
            return print("Disbanded the flock");
        }
        PlayerCommand::Rename { id, name, data } => (data, id, Measure::Rename(name), "Renamed"),
        PlayerCommand::Ban { id, data } => (data, id, Measure::Ban, "Banned"),
        PlayerCommand::Pardon { id, data } => (data, id, Measure::Pardon, "Pardoned"),
        PlayerCommand::Remove { id, data } => (data, id, Measure::Remove, "Removed"),
    };
    measures::take_and_say(&data, Subject { kind: SubjectKind::Player, id: id.0 }, &measure, done)
}
