//! `bot`: the host's say over published bots. It works while the server runs.

use clap::Subcommand;

use super::{CliResult, measures, print};
use crate::app::host::moderation::Measure;
use crate::config::DataSetting;
use crate::model::BotId;
use crate::model::subject::{Subject, SubjectKind};
use crate::name::Name;
use crate::store::moderation;
use crate::text;

#[derive(Subcommand)]
pub enum BotCommand {
    /// Print the id, name and owner of the published bots whose names hold TEXT
    List {
        #[arg(default_value = "", hide_default_value = true)]
        text: String,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Take a bot off the ladder. Its author keeps it, but cannot publish or rename it
    Unpublish {
        id: BotId,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Give a bot another name, which its author cannot change
    Rename {
        id: BotId,
        name: Name,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Delete a bot. Its replays stay up without its name
    Remove {
        id: BotId,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Let a bot's author publish and rename it again
    Pardon {
        id: BotId,
        #[command(flatten)]
        data: DataSetting,
    },
}

pub fn run(command: BotCommand) -> CliResult {
    let (data, id, measure, done) = match command {
        BotCommand::List { text, data } => {
            let mut bots = moderation::public_bots(&data.folder().connect_current()?)?;
            bots.retain(|(_, name, ..)| text::key(name).contains(&text::key(&text)));
            return bots.iter().try_for_each(|(id, name, owner, is_barred)| {
                print(format_args!("{id}\t{name}\tplayer {owner}{}", if *is_barred { "\tunpublished" } else { "" }))
            });
        }
        BotCommand::Unpublish { id, data } => (data, id, Measure::Ban, "Unpublished"),
        BotCommand::Pardon { id, data } => (data, id, Measure::Pardon, "Pardoned"),
        BotCommand::Rename { id, name, data } => (data, id, Measure::Rename(name), "Renamed"),
        BotCommand::Remove { id, data } => (data, id, Measure::Remove, "Removed"),
    };
    measures::take_and_say(&data, Subject { kind: SubjectKind::Bot, id: id.0 }, &measure, done)
}
