//! `bot`: the host's say over published bots. It works while the server runs.

use clap::Subcommand;

use super::{CliResult, print};
use crate::app::accounts::host::{Moderation, moderate};
use crate::config::DataSetting;
use crate::model::BotId;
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
    /// Take a bot off the ladder. Its author keeps it, but cannot publish it
    Unpublish {
        id: BotId,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Let a bot's author publish it again
    Pardon {
        id: BotId,
        #[command(flatten)]
        data: DataSetting,
    },
}

pub fn run(command: BotCommand) -> CliResult {
    let (data, id, moderation, done) = match command {
        BotCommand::List { text, data } => {
            let mut bots = moderation::public_bots(&data.folder().connect_current()?)?;
            bots.retain(|(_, name, ..)| text::key(name).contains(&text::key(&text)));
            return bots.iter().try_for_each(|(id, name, owner, is_barred)| {
                print(format_args!("{id}\t{name}\tplayer {owner}{}", if *is_barred { "\tunpublished" } else { "" }))
            });
        }
        BotCommand::Unpublish { id, data } => (data, id, Moderation::Unpublish(id), "Unpublished"),
        BotCommand::Pardon { id, data } => (data, id, Moderation::PardonBot(id), "Pardoned"),
    };
    if !moderate(&mut data.folder().connect_current()?, &moderation)? {
        return Err(format!("there is no bot {id}. Find the id with `sheepstack bot list`").into());
    }
    print(format_args!("{done} bot {id}"))
}
