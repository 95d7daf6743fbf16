//! The names of things. An id is a row's number. A slug is the public name in a link.

use std::fmt;

use serde::{Deserialize, Deserializer};

use super::secret;

macro_rules! ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub i64);

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(out)
            }
        }
    )+};
}

ids!(PlayerId, BotId, FlockId, DealId, GameId, RecordId, RaceId, RacerId);

macro_rules! slugs {
    ($($(#[$about:meta])* $name:ident: $length:literal),+) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name([u8; $length]);

        impl $name {
            /// Reads the letters and digits at the start, and ignores what a chat app ran into the end of the link.
            /// Text that is cut short or garbled gives a slug that names nothing.
            pub fn read(text: &str) -> Self {
                let mut letters = text.bytes().take_while(u8::is_ascii_alphanumeric).fuse();
                Self(std::array::from_fn(|_| letters.next().unwrap_or(0).to_ascii_lowercase()))
            }

            pub fn as_str(&self) -> &str {
                str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str(self.as_str())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from).map(|text| Self::read(&text))
            }
        }
    )+};
}

slugs! {
    /// A tile game in play.
    GameSlug: 12,
    /// A finished tile game or duel.
    ReplaySlug: 12,
    DuelSlug: 12,
    RaceSlug: 12,
    /// A stored deal.
    DealSlug: 16,
    /// A board, whatever faces or props go with it. The shield and first tries go by this.
    BoardHash: 16
}

macro_rules! random {
    ($($name:ident),+) => {$(
        impl $name {
            pub fn random() -> Self {
                Self::read(&secret::new_secret())
            }
        }
    )+};
}

random!(GameSlug, ReplaySlug, DuelSlug, RaceSlug);

/// A duel's replay has the duel's own slug.
impl From<DuelSlug> for ReplaySlug {
    fn from(duel: DuelSlug) -> Self {
        Self(duel.0)
    }
}

impl From<ReplaySlug> for DuelSlug {
    fn from(replay: ReplaySlug) -> Self {
        Self(replay.0)
    }
}
