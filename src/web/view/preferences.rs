//! How a visitor likes the site. Each preference is a cookie.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::tile_sets::OfferedSet;
use crate::variants::named;
use crate::web::i18n::Language;

pub struct Preferences {
    pub language: Language,
    pub theme: Theme,
    pub tiles: OfferedSet,
    pub faces: FaceChoice,
    pub sound: Sound,
    pub board: BoardStyle,
}

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}
named!(Theme);

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Sound {
    Off,
    On,
}
named!(Sound);

/// Whether games open as an ordinary page or as the live board.
#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BoardStyle {
    Page,
    Live,
}
named!(BoardStyle);

/// Whether a board that comes with faces shows them, or the visitor's own tile set.
#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FaceChoice {
    Board,
    Mine,
}
named!(FaceChoice);
