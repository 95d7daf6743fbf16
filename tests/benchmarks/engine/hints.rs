//! Asks for a hint at every fifth position of the hasty bot's lost games, counted from the last but one.

use std::collections::BTreeMap;

use sheepstack::tiles::advice::{Advice, advise};

use crate::losses::{hasty, losses};
use crate::{polls, spread, timed};

/// About the second that the site allows.
const HINT_POLLS: usize = 5000;

pub fn report() {
    let mut times: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    for game in losses(hasty) {
        for step in (0..game.log().count()).rev().step_by(5) {
            let game = game.rewound(step);
            let (advice, milliseconds) = timed(|| advise(&game, &mut polls(HINT_POLLS)));
            let name = match advice {
                Advice::Match { .. } => "Match".into(),
                Advice::Dig { .. } => "Dig".into(),
                other => format!("{other:?}"),
            };
            times.entry(name).or_default().push(milliseconds);
        }
    }
    for (name, times) in times {
        let count = times.len();
        let (median, worst) = spread(times);
        println!("hints: {count:5} {name}; median {median:.1} ms, worst {worst:.1} ms");
    }
}
