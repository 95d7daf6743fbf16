//! What a redirect asks the next page to say, as `?notice=`.

use std::fmt;

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::variants::{by_name, named};

/// Each has the message `notice-NAME`.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Notice {
    Over,
    BarFull,
    Covered,
    Gone,
    Spent,
    Pointless,
    Stale,
    Replaced,
    SpecialTiles,
    RankedFirst,
    TurnTaken,
    Declined,
    Saved,
    SignedIn,
    KeyMade,
    Deleted,
}
named!(Notice);

impl Notice {
    /// The address of a page that says this.
    pub fn at(self, path: impl fmt::Display) -> String {
        format!("{path}?notice={}", self.name())
    }
}

#[derive(Deserialize)]
pub struct NoticeQuery {
    notice: Option<String>,
}

impl NoticeQuery {
    /// Anyone can write a link, so a page says only the notices that are meant for it.
    pub fn among(&self, meant: &[Notice]) -> Option<Notice> {
        self.notice.as_deref().and_then(by_name).filter(|notice| meant.contains(notice))
    }
}
