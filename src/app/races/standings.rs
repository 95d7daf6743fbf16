//! Who is ahead.

use std::cmp::Reverse;

use super::room::{Placing, RaceState};
use crate::clock::Millis;
use crate::model::PlayerId;
use crate::store::racers::Racer;

impl RaceState {
    /// Whether the standings go by total points. While a round is on, and in a race of one round, they go by its board.
    pub fn ranks_by_points(&self) -> bool {
        self.race.ended_at.is_some() && self.race.terms.rounds > 1
    }

    /// Less is better: most points, or else most tiles cleared and among winners the earliest.
    fn merit(&self, racer: &Racer) -> (Reverse<usize>, Millis) {
        if self.ranks_by_points() {
            (Reverse(racer.points() as usize), 0)
        } else {
            (Reverse(racer.cleared), racer.won_in().unwrap_or(Millis::MAX))
        }
    }

    /// Everyone with their place, best first. Equal results share a place.
    pub fn standings(&self) -> Vec<(usize, &Racer)> {
        let mut racers = Vec::from_iter(&self.racers);
        racers.sort_by_key(|racer| (self.merit(racer), Reverse(racer.earlier_points)));
        let place = |racer| racers.partition_point(|other| self.merit(other) < self.merit(racer)) + 1;
        racers.iter().map(|&racer| (place(racer), racer)).collect()
    }

    pub fn placing(&self, player: PlayerId, now: Millis) -> Option<Placing> {
        let racer = self.racer(player)?;
        let own = self.merit(racer);
        Some(Placing {
            race: self.race.slug,
            place: self.racers.iter().filter(|other| self.merit(other) < own).count() + 1,
            racers: self.racers.len(),
            points: self.ranks_by_points().then(|| racer.points()),
            time_left: self.whole_time_left(now),
            time_limit: self.race.terms.time_limit,
            organises: self.is_organiser(player),
            is_recent: self.is_recent(now),
        })
    }
}
