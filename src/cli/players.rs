//! `player`: the host's say over names. It works while the server runs.

use clap::Subcommand;

use super::{CliResult, print};
use crate::config::DataSetting;
use crate::live::accounts::host::{Moderation, moderate};
use crate::model::PlayerId;
use crate::name::Name;
use crate::store::players;

#[derive(Subcommand)]
pub enum PlayerCommand {
    /// Print the id and name of the newest players whose names hold TEXT
    List {
        #[arg(default_value = "", hide_default_value = true)]
        text: String,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Give a player another name
    Rename {
        id: PlayerId,
        name: Name,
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
    let (data, moderation) = match command {
        PlayerCommand::List { text, data } => {
            let found = players::search(&data.folder().connect()?, &text)?;
            return found.iter().try_for_each(|player| print(format_args!("{}\t{}", player.id, player.name)));
        }
        PlayerCommand::Rename { id, name, data } => (data, Moderation::Rename(id, name)),
        PlayerCommand::Remove { id, data } => (data, Moderation::Remove(id)),
        PlayerCommand::Disband { flock, data } => (data, Moderation::Disband(flock)),
    };
    let found = moderate(&mut data.folder().connect()?, &moderation)?;
    // The log holds older copies of what was changed.
    data.folder().settle()?;
    match (found, moderation) {
        (true, Moderation::Rename(id, _)) => print(format_args!("Renamed player {id}")),
        (true, Moderation::Remove(id)) => print(format_args!("Removed player {id}")),
        (true, Moderation::Disband(_)) => print("Disbanded the flock"),
        (false, Moderation::Rename(id, _) | Moderation::Remove(id)) => {
            Err(format!("there is no player {id}. Find the id with `sheepstack player list`").into())
        }
        (false, Moderation::Disband(flock)) => Err(format!("there is no flock named {:?}", flock.as_str()).into()),
    }
}
