//! `player`: the host's say over names. It works while the server runs.

use clap::Subcommand;
use rusqlite::TransactionBehavior;

use super::{Outcome, print};
use crate::config::DataSetting;
use crate::name::Name;
use crate::store::players::{self, PlayerId};
use crate::store::{self, Db};

#[derive(Subcommand)]
pub enum Command {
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

pub fn run(command: Command) -> Outcome {
    match command {
        Command::List { text, data } => players::search(&data.folder().connect()?, &text)?
            .iter()
            .try_for_each(|player| print(format_args!("{}\t{}", player.id, player.name))),
        Command::Rename { id, name, data } => change_player(&data, id, "Renamed", |db| players::rename(db, id, &name)),
        Command::Remove { id, data } => change_player(&data, id, "Removed", |db| players::remove(db, id)),
        Command::Disband { flock, data } => {
            let missing = format!("there is no flock named {:?}", flock.as_str());
            change(&data, missing, |db| players::remove_flock(db, &flock))?;
            print("Disbanded the flock")
        }
    }
}

fn change_player(
    data: &DataSetting,
    id: PlayerId,
    done: &str,
    work: impl FnOnce(&Db) -> store::Result<bool>,
) -> Outcome {
    change(data, format!("there is no player {id}. Find the id with `sheepstack player list`"), work)?;
    print(format_args!("{done} player {id}"))
}

/// `work` says whether it found what it was to change.
fn change(data: &DataSetting, missing: String, work: impl FnOnce(&Db) -> store::Result<bool>) -> Outcome {
    let mut db = data.folder().connect()?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if !work(&transaction)? {
        return Err(missing.into());
    }
    Ok(transaction.commit()?)
}
