//! The site's own opponents. They see only the duel so far, never a pending move.

mod search;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::arena::Cell;
use super::cell_set::CellSet;
use super::game::{Direction, Duel, Side};
use super::space;
use crate::variants::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HouseBot {
    /// Takes any legal move.
    Careless,
    /// Takes the move with the most room behind it.
    Counting,
    /// Looks several turns ahead for the most territory.
    Searching,
}
named!(HouseBot);

impl HouseBot {
    pub fn choose(self, duel: &Duel, side: Side, rng: &mut impl Rng) -> Direction {
        let obstacles = space::obstacles(duel);
        let head = duel.head(side);
        let mut moves: Vec<_> = space::legal_moves(obstacles, head).collect();
        // Every bot breaks ties by this order, so none can be beaten by rote.
        moves.shuffle(rng);
        let choice = match self {
            Self::Careless => moves.first().copied(),
            Self::Counting => roomiest(obstacles, head, moves),
            Self::Searching => search::best_move(duel, side, moves),
        };
        // A trapped snake crashes straight ahead, which looks better than turning back on itself.
        choice.unwrap_or(duel.heading(side))
    }
}

fn roomiest(obstacles: CellSet, head: Cell, moves: Vec<Direction>) -> Option<Direction> {
    moves.into_iter().max_by_key(|&direction| {
        let target = head.step(direction);
        let mut afterwards = obstacles;
        afterwards.insert(target);
        // A move that cuts the room in two leaves only one part to live in.
        let exits = space::legal_moves(afterwards, target);
        exits.map(|exit| afterwards.open_cells_from(target.step(exit)).len()).max()
    })
}
