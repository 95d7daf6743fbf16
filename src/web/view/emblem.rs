//! The symbols of cards and animations. They are our sheep, or Twemoji as the tiles are.

use twemoji_assets::svg_twemoji_asset;

use super::art::{self, Mood};

pub enum Picture {
    Sheep(Mood),
    /// SVG elements that fill a square of 36 units.
    Emoji(&'static str),
}

#[derive(Clone, Copy)]
pub enum Emblem {
    Won,
    Lost,
    Play,
    Challenge,
    Daily,
    Race,
    Duel,
    WonByA,
    WonByB,
}

impl Emblem {
    pub fn picture(&self) -> Picture {
        let emoji = match self {
            Self::Won => return Picture::Sheep(Mood::Joyful),
            Self::Lost => return Picture::Sheep(Mood::Sad),
            Self::WonByA | Self::WonByB => svg_twemoji_asset!("🏆"),
            Self::Play => svg_twemoji_asset!("🍀"),
            Self::Challenge => svg_twemoji_asset!("🎯"),
            Self::Daily => svg_twemoji_asset!("🌞"),
            Self::Race => svg_twemoji_asset!("🏁"),
            Self::Duel => svg_twemoji_asset!("🐍"),
        };
        Picture::Emoji(art::drawing(emoji))
    }

    /// What it lies on. A duel's winner is told by their snake's colour.
    pub fn colour(&self) -> &'static str {
        match self {
            Self::Won => "#c77700",
            Self::Lost => "#6b4a3f",
            Self::WonByA => "#2559d6",
            Self::WonByB => "#c9302c",
            Self::Daily | Self::Challenge => "#3c8fd0",
            Self::Race => "#e8792b",
            Self::Play | Self::Duel => "#f4e3a1",
        }
    }
}
