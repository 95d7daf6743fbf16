//! A game at a glance: how full the bar was, where props were used, and from where it could not be won.

use std::ops::Range;

use crate::tiles::course::{Moment, course};
use crate::tiles::game::Game;
use crate::tiles::moves::Prop;

/// With more, a finger could not choose among them on a small phone.
const MOST_POINTS: usize = 36;

/// A stretch of steps. In a short game it is a single one.
pub struct Point {
    steps: Range<usize>,
    /// The one that it stands for: the flagged step, or else one with a prop, or else the one with the fullest bar.
    pub step: usize,
    /// The most tiles that the bar held.
    pub bar: usize,
    pub prop: Option<Prop>,
    pub is_lost: bool,
    pub is_flagged: bool,
}

impl Point {
    pub fn holds(&self, step: &usize) -> bool {
        self.steps.contains(step)
    }
}

pub struct Graph {
    pub slots: u8,
    pub points: Vec<Point>,
}

impl Graph {
    /// No win is left from step `lost_at` on. `flag` is the step that a review singles out.
    pub fn new(game: &Game, lost_at: Option<usize>, flag: Option<usize>) -> Self {
        let moments = course(game);
        let count = moments.len().min(MOST_POINTS);
        let point = |index: usize| {
            let steps = index * moments.len() / count..(index + 1) * moments.len() / count;
            let stretch: &[Moment] = &moments[steps.clone()];
            let weight = |&step: &usize| (Some(step) == flag, moments[step].prop.is_some(), moments[step].bar);
            let step = steps.clone().max_by_key(weight).unwrap_or(steps.start);
            Point {
                steps,
                step,
                bar: stretch.iter().map(|moment| moment.bar).max().unwrap_or_default(),
                prop: moments[step].prop.or(stretch.iter().find_map(|moment| moment.prop)),
                is_lost: lost_at.is_some_and(|lost_at| step >= lost_at),
                is_flagged: Some(step) == flag,
            }
        };
        Self { slots: game.board().rules().slots, points: (0..count).map(point).collect() }
    }

    pub fn has_props(&self) -> bool {
        self.points.iter().any(|point| point.prop.is_some())
    }

    pub fn has_lost_points(&self) -> bool {
        self.points.iter().any(|point| point.is_lost)
    }
}

/// Cuts a deal into at most `most` equal stretches of tiles to clear, and gives for each how many tiles the bar held
/// after each move in it. A stretch that the game did not reach is empty.
pub fn stretches(whole: &Game, most: usize) -> Vec<Vec<usize>> {
    let total = whole.board().kinds().len();
    let count = (total / usize::from(whole.board().rules().match_size)).clamp(1, most);
    let mut stretches = vec![Vec::new(); count];
    let mut game = whole.rewound(0);
    for played in whole.log().iter() {
        let stretch = (game.position().cleared() * count / total).min(count - 1);
        game.play(&played).expect("casual rules allow every move that was once legal");
        stretches[stretch].push(game.position().bar().len());
    }
    stretches
}
