//! `player`: the host's say over names. It works while the server runs.

use clap::Subcommand;

use super::{CliResult, print};
use crate::app::accounts::host::{Moderation, moderate};
use crate::config::DataSetting;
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
    let no_player = |id| format!("there is no player {id}. Find the id with `sheepstack player list`");
    let about = |id: PlayerId, done| (format!("{done} player {id}"), no_player(id));
    let (data, moderation, (done, missing)) = match command {
        PlayerCommand::List { text, data } => {
            let found = players::search(&data.folder().connect()?, &text)?;
            return found.iter().try_for_each(|player| print(format_args!("{}\t{}", player.id, player.name)));
        }
        PlayerCommand::Rename { id, name, data } => (data, Moderation::Rename(id, name), about(id, "Renamed")),
        PlayerCommand::Ban { id, data } => (data, Moderation::Ban(id), about(id, "Banned")),
        PlayerCommand::Pardon { id, data } => (data, Moderation::Pardon(id), about(id, "Pardoned")),
        PlayerCommand::Remove { id, data } => (data, Moderation::Remove(id), about(id, "Removed")),
        PlayerCommand::Disband { flock, data } => {
            let missing = format!("there is no flock named {:?}", flock.as_str());
            (data, Moderation::Disband(flock), ("Disbanded the flock".into(), missing))
        }
    };
    let found = moderate(&mut data.folder().connect_current()?, &moderation)?;
    // The log holds older copies of what was changed.
    data.folder().settle()?;
    if found { print(done) } else { Err(missing.into()) }
}
