//! Deals on which free matches soon run out, so that the player has something to decide from the start.

use rand::Rng;

use super::rating::easy_picks;
use crate::tiles::deal::{Deal, Opening, styled_deal};
use crate::tiles::layout::Layout;
use crate::tiles::recipe::Plan;

/// Tiles that start free, for each kind. Many more cannot help holding match after match.
const FREE_PER_KIND: f64 = 1.5;
const MAX_LAYOUTS: usize = 12;
/// A narrow layout takes several tries to find, so it serves for this many deals.
const USES_PER_LAYOUT: usize = 12;
/// The bot's games differ, so this is well under what they should keep to.
const MAX_EASY_PICKS: usize = 18;
const MAX_DEALS: usize = 2;

/// Makes one deal after another with a sparse opening, as far as a few tries allow.
#[derive(Default)]
pub struct SparseDealer {
    /// Copies of one layout.
    layouts: Vec<Layout>,
}

impl SparseDealer {
    pub fn deal(&mut self, plan: &Plan, tilt: f64, rng: &mut impl Rng) -> Deal {
        if self.layouts.is_empty() {
            self.layouts = vec![narrow_layout(plan, rng); USES_PER_LAYOUT];
        }
        let layout = self.layouts.pop().expect("there is a layout");
        let mut retries = 1..MAX_DEALS;
        loop {
            let deal = styled_deal(layout.clone(), plan.rules(), plan.kinds(), tilt, Opening::Sparse, rng);
            if retries.next().is_none() || easy_picks(&deal.board, rng) <= MAX_EASY_PICKS {
                return deal;
            }
        }
    }
}

fn narrow_layout(plan: &Plan, rng: &mut impl Rng) -> Layout {
    let mut retries = 1..MAX_LAYOUTS;
    loop {
        let layout = plan.layout(rng);
        let free = layout.ids().filter(|&tile| layout.above(tile).next().is_none()).count();
        if retries.next().is_none() || free as f64 <= FREE_PER_KIND * plan.kinds() as f64 {
            return layout;
        }
    }
}
