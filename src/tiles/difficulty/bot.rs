//! The two players that rate a deal. They use no props, remember nothing, and see only an `Outlook`.

use rand::{Rng, RngExt};

use super::table::Table;
use crate::tiles::foresight::Habits;
use crate::tiles::layout::TileId;
use crate::tiles::outlook::{Outlook, Picks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bot {
    /// Takes the shortest match in sight.
    #[default]
    Hasty,
    /// Looks five matches ahead, keeps the bar empty, and digs tall stacks first. Its habits differ from game to game.
    Careful,
}

/// How a bot's picks came about.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub picks: u32,
    /// Picks of a match whose tiles were all free.
    pub free: u32,
    /// Picks made with no match in sight.
    pub guesses: u32,
    /// The time taken is roughly in proportion.
    pub(super) work: u32,
}

impl Bot {
    /// Plays to the end, and reports each pick.
    pub fn play(self, table: &mut Table, rng: &mut impl Rng, mut on_pick: impl FnMut(TileId)) -> Tally {
        let habits = (self == Self::Careful).then(|| Habits::random(rng));
        let mut tally = Tally::default();
        while !table.is_over() {
            let outlook = table.outlook();
            let planned = match &habits {
                Some(habits) => habits.next_match(&outlook, rng),
                None => shortest_match(&outlook, rng),
            };
            match planned {
                Some(picks) if picks & !outlook.open == 0 => tally.free += picks.count_ones(),
                Some(_) => {}
                None => tally.guesses += 1,
            }
            let picks = planned.unwrap_or_else(|| guess(&outlook, rng));
            for sighting in outlook.each(picks) {
                // A buried tile can turn out to lie in the way.
                if !table.is_free(sighting.tile) {
                    break;
                }
                table.pick(sighting.tile);
                on_pick(sighting.tile);
                tally.picks += 1;
            }
            tally.work += outlook.work();
        }
        tally
    }
}

fn shortest_match(outlook: &Outlook, rng: &mut impl Rng) -> Option<Picks> {
    let mut shortest = None;
    outlook.matches(outlook.now(), |picks, _| {
        let rank = (picks.count_ones(), rng.random::<u32>(), picks);
        shortest = Some(shortest.map_or(rank, |best| rank.min(best)));
    });
    shortest.map(|(_, _, picks)| picks)
}

/// With no match in sight, any free tile of the kind that the bar holds most of.
///
/// The careful bot guesses no better, so that no deal is chosen because its way of guessing happens to work.
fn guess(outlook: &Outlook, rng: &mut impl Rng) -> Picks {
    let bar = outlook.now().bar;
    let ranked = outlook.free().map(|(pick, sighting)| (bar.held(sighting.kind), rng.random::<u32>(), pick));
    ranked.max().expect("the topmost tile is free").2
}
