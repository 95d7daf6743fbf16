//! The standings, as a race's page and its list of racers show them.

use askama::Template;

use crate::app::races::room::{RacePhase, RaceState};
use crate::clock::Millis;
use crate::store::racers::Racer;
use crate::web::view::Context;

/// As many whole names as a small projector shows. The others are counted.
const SHOWN_RACERS: usize = 50;
const COLUMN_ROWS: usize = 17;

/// What a racer is ranked by: their points, their winning time, or how much they cleared.
pub fn score(v: &Context, state: &RaceState, racer: &Racer) -> String {
    match racer.won_in() {
        _ if state.ranks_by_points() => racer.points().to_string(),
        Some(millis) => v.duration(&millis),
        None => format!("{}%", racer.cleared * 100 / state.tiles),
    }
}

#[derive(Template)]
#[template(path = "parts/race/standings.html")]
pub struct StandingsPiece<'a> {
    v: &'a Context,
    state: &'a RaceState,
    phase: RacePhase,
    is_over: bool,
    leaders: Vec<(usize, &'a Racer)>,
}

impl<'a> StandingsPiece<'a> {
    pub fn new(v: &'a Context, state: &'a RaceState, now: Millis) -> Self {
        let mut leaders = state.standings();
        leaders.truncate(SHOWN_RACERS);
        Self { v, state, phase: state.phase(now), is_over: state.is_finished(now), leaders }
    }

    fn has_places(&self) -> bool {
        matches!(self.phase, RacePhase::Running | RacePhase::Over)
    }

    fn others(&self) -> usize {
        self.state.racers.len() - self.leaders.len()
    }

    /// The count of the others takes a lane too.
    fn lanes(&self) -> usize {
        self.leaders.len() + self.others().min(1)
    }

    fn columns(&self) -> usize {
        self.lanes().div_ceil(COLUMN_ROWS).max(1)
    }

    fn rows(&self) -> usize {
        self.lanes().div_ceil(self.columns())
    }

    fn still_playing(&self) -> usize {
        self.state.racers.iter().filter(|racer| racer.result.is_none()).count()
    }

    fn has_scored(&self, racer: &Racer) -> bool {
        if self.state.ranks_by_points() { racer.points() > 0 } else { racer.cleared > 0 }
    }

    fn podium(&self) -> Vec<&(usize, &Racer)> {
        self.leaders.iter().take(3).filter(|(_, racer)| self.is_over && self.has_scored(racer)).collect()
    }

    fn score(&self, racer: &Racer) -> String {
        score(self.v, self.state, racer)
    }

    /// How full a racer's lane is, in percent.
    fn fill(&self, racer: &Racer) -> usize {
        match self.leaders.first().filter(|_| self.state.ranks_by_points()) {
            Some((_, best)) => (racer.points() * 100 / best.points().max(1)) as usize,
            None => racer.cleared * 100 / self.state.tiles,
        }
    }

    /// About how many letter heights wide a name is, so that the stylesheet can shrink a long one to fit.
    fn width(&self, racer: &Racer) -> usize {
        let tenths = |letter: char| match letter {
            'M' | 'W' | 'm' | 'w' | '@' | '\u{1100}'.. => 11,
            _ if letter.is_uppercase() => 8,
            _ => 6,
        };
        racer.name.chars().map(tenths).sum::<usize>().div_ceil(10)
    }
}
