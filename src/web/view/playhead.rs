//! Where in a replay a visitor is. Both games' viewers share it.

use std::fmt::Display;

use serde::Deserialize;

use crate::model::fields::LeadingNumber;
use crate::tiles::course::closest_call;
use crate::tiles::game::Game;

/// The move list shows at most this many moves, around the current one.
const LISTED_MOVES: usize = 700;
/// "The tense part" begins this many moves before its peak.
pub const RUN_UP: usize = 8;

/// A win's closest call, or else where the game ended.
pub fn tensest_step(game: &Game) -> usize {
    if game.position().is_won() { closest_call(game).map_or(0, |call| call.step) } else { game.log().count() }
}

#[derive(Clone, Copy)]
pub struct Playhead {
    /// The number of moves played.
    pub step: usize,
    pub last: usize,
    pub autoplay: bool,
    /// The step that the link names, if it names one.
    pub named: Option<usize>,
    is_embedded: bool,
}

#[derive(Deserialize)]
pub struct StepQuery {
    step: Option<LeadingNumber>,
    #[serde(default)]
    play: bool,
    #[serde(default)]
    pub embed: bool,
}

impl StepQuery {
    /// Whether it asks for the viewer, where a bare link opens on its dare.
    pub fn shows_moves(&self) -> bool {
        self.step.is_some() || self.play || self.embed
    }
}

impl Playhead {
    /// A step past the end is the end.
    pub fn new(query: &StepQuery, last: usize) -> Self {
        let named = query.step.as_ref().map(|step| step.0.min(last));
        let autoplay = query.play && last > 0;
        let step = named.filter(|&step| !autoplay || step < last).unwrap_or(0);
        Self { step, last, autoplay, named, is_embedded: query.embed }
    }

    /// A link to another step. It holds only a query, since a portable path is long.
    pub fn link(&self, step: impl Display) -> String {
        format!("?step={step}{}", if self.is_embedded { "&embed=1" } else { "" })
    }

    /// The query that the link's preview keeps.
    pub fn query(&self) -> String {
        self.named.map(|step| format!("?step={step}")).unwrap_or_default()
    }

    /// The numbers of the moves to list, from 1.
    pub fn listed(&self) -> std::ops::RangeInclusive<usize> {
        let end = (self.step + LISTED_MOVES / 2).max(LISTED_MOVES).min(self.last);
        end.saturating_sub(LISTED_MOVES) + 1..=end
    }
}
