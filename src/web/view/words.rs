//! Kinds, modes and times, as a visitor reads them.

use crate::clock::{Millis, SECOND};
use crate::store::mode::Mode;
use crate::tiles::board::Kind;
use crate::web::phrase::Phrase;
use crate::web::visit::Visit;

impl Visit {
    pub fn kind(&self, kind: &Kind) -> Phrase {
        self.t(self.preferences.tiles.message_for(*kind))
    }

    pub fn mode(&self, mode: &Mode) -> Phrase {
        match mode {
            Mode::Classic(difficulty) => {
                self.t("title-classic").with("detail", Phrase::named("difficulty", difficulty.name()))
            }
            Mode::WarmUp(_) | Mode::Daily(_) | Mode::Practice(_) | Mode::Campaign(_) => {
                self.named("title", mode.name()).with("detail", mode.detail())
            }
            _ => self.named("mode", mode.name()),
        }
    }

    pub fn duration(&self, millis: &Millis) -> String {
        let seconds = millis / SECOND;
        match seconds / 3600 {
            0 => format!("{}:{:02}", seconds / 60, seconds % 60),
            hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        }
    }

    pub fn when(&self, time: &Millis) -> String {
        self.live().clock.local(*time).strftime("%Y-%m-%d %H:%M").to_string()
    }
}
