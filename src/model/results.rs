//! How games ended.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::mode::Mode;
use super::{PlayerId, ReplaySlug};
use crate::clock::Millis;
use crate::variants::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Finish {
    Won,
    Lost,
    Draw,
}
named!(Finish);

/// How a player's ranked try at a daily went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Try {
    /// Still on, abandoned, or given up to watch.
    Unfinished,
    Lost,
    Won,
}
named!(Try);

/// Why a try is left out of its deal's ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Unranked {
    /// Its player had played the deal before.
    Later,
    /// Its player had opened a replay, review or solution of the deal.
    Watched,
}
named!(Unranked);

/// The figures of one player's finished game.
#[derive(Clone, Debug)]
pub struct Summary {
    pub slug: ReplaySlug,
    pub player: Option<PlayerId>,
    pub mode: Mode,
    pub finish: Finish,
    pub moves: usize,
    pub cleared: usize,
    pub props: u16,
    pub millis: Millis,
    pub finished_at: Millis,
}
