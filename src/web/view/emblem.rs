//! The symbols of cards and animations. They are Twemoji, as the tiles are.

use twemoji_assets::svg_twemoji_asset;

use super::art;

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
    /// SVG elements that fill a square of 36 units.
    pub fn drawing(&self) -> &'static str {
        art::drawing(match self {
            Self::Won | Self::WonByA | Self::WonByB => svg_twemoji_asset!("🏆"),
            Self::Lost => svg_twemoji_asset!("💥"),
            Self::Play => svg_twemoji_asset!("🍀"),
            Self::Challenge => svg_twemoji_asset!("🎯"),
            Self::Daily => svg_twemoji_asset!("🌞"),
            Self::Race => svg_twemoji_asset!("🏁"),
            Self::Duel => svg_twemoji_asset!("🐍"),
        })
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
