//! The tile sets. Each becomes one sprite: a strip of 24 pictures, in the order of the kinds.
//!
//! Animals and fruit are Twemoji, © Twitter, Inc. and other contributors, CC-BY 4.0.

use std::sync::LazyLock;

use askama::Template;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};
use twemoji_assets::svg::SvgTwemojiAsset;
use twemoji_assets::svg_twemoji_asset;

use super::svg_path::round_all;
use crate::tiles::board::{Kind, MAX_KINDS};
use crate::variants::named;

macro_rules! pictures {
    ($($emoji:tt)+) => { [$(svg_twemoji_asset!($emoji)),+] };
}

// Boards with few kinds use the first of each list, so those differ most.
static ANIMALS: [&SvgTwemojiAsset; MAX_KINDS] = pictures!("🐑" "🦊" "🐸" "🐳" "🐷" "🐼" "🐤" "🐙" "🐞" "🦉" "🦋" "🐢" "🐝" "🦀" "🐧" "🐌" "🦩" "🐘" "🦇" "🐵" "🦒" "🦜" "🐰" "🐍");
static FRUIT: [&SvgTwemojiAsset; MAX_KINDS] = pictures!("🥕" "🍇" "🥦" "🍎" "🍌" "🍉" "🍄" "🌽" "🍆" "🥥" "🫐" "🍊" "🥑" "🍒" "🍍" "🥝" "🍓" "🧄" "🌶" "🍐" "🥜" "🍑" "🥒" "🫘");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TileSet {
    Animals,
    Fruit,
    Shapes,
}
named!(TileSet);

#[derive(Template)]
#[template(path = "art/sprite.svg")]
struct Sprite {
    drawings: [String; MAX_KINDS],
}

impl TileSet {
    /// The message that names a kind. A move names dozens, so they are spelt once.
    pub fn message_for(self, kind: Kind) -> &'static str {
        static MESSAGES: LazyLock<[[String; MAX_KINDS]; TileSet::ALL.len()]> =
            LazyLock::new(|| TileSet::ALL.map(|set| std::array::from_fn(|kind| format!("{}-{kind}", set.name()))));
        &MESSAGES[self as usize][usize::from(kind)]
    }

    pub fn sprite(self) -> String {
        match self {
            Self::Animals => Sprite { drawings: animals().map(round_all) }.to_string(),
            Self::Fruit => Sprite { drawings: FRUIT.map(drawing).map(round_all) }.to_string(),
            Self::Shapes => include_str!("../../../static/shapes.svg").into(),
        }
    }
}

/// SVG elements that fill a square of 36 units. The first is the sheep.
pub fn animals() -> [&'static str; MAX_KINDS] {
    ANIMALS.map(drawing)
}

/// What is inside a picture's root element.
pub(super) fn drawing(picture: &SvgTwemojiAsset) -> &'static str {
    inside(picture.data.0)
}

fn inside(svg: &str) -> &str {
    svg.split_once('>').and_then(|(_, rest)| rest.rsplit_once('<')).map_or("", |(drawing, _)| drawing)
}

/// Our own sheep: a strip of squares of 72 units, one for each mood that `2-shell.css` names.
pub const SHEEP: &str = include_str!("../../../static/sheep.svg");

/// The first squares of that strip.
#[derive(Clone, Copy)]
pub enum Mood {
    Calm,
    Joyful,
    Sad,
}

/// One of those squares, as an SVG element.
#[derive(Template)]
#[template(path = "art/sheep.svg")]
pub struct Sheep(pub Mood);

impl Sheep {
    fn left(&self) -> u16 {
        self.0 as u16 * 72
    }
}

#[derive(Template)]
#[template(path = "art/icon.svg")]
pub struct Icon;
