//! What a turn, a resignation or a timeout does to a duel, and what its result counts for.

use skillratings::Outcomes;

use crate::app::ratings;
use crate::clock::{Millis, SECOND};
use crate::duel::bout::Note;
use crate::duel::game::{Cause, Side};
use crate::model::mode::Mode;
use crate::model::results::{Finish, Summary};
use crate::model::{DuelSlug, PlayerId};
use crate::store::duels::{self, DuelKind, Fighter, Fixture, Phase};
use crate::store::ratings::League;
use crate::store::{self, Db, progress, records};

pub const TURN_TIME: Millis = 30 * SECOND;

pub(super) fn concede(db: &Db, fixture: &mut Fixture, player: PlayerId, now: Millis) -> store::Result<bool> {
    let Some(side) = fixture.side_of(player).filter(|_| fixture.phase == Phase::Playing) else { return Ok(false) };
    advance(db, fixture, Side::BOTH.map(|each| (each == side).then_some(Cause::Resigned)), now).map(|()| true)
}

/// Resigns a player's duels against people, and returns their slugs.
pub fn resign_all(db: &Db, player: PlayerId, now: Millis) -> store::Result<Vec<DuelSlug>> {
    let against_people = duels::unfinished_against_people(db, player)?.into_iter();
    against_people.map(|mut fixture| concede(db, &mut fixture, player, now).map(|_| fixture.slug)).collect()
}

/// Printed lines and error texts can quote a script, whose source is private.
pub fn without_secrets(mut notes: Vec<Note>) -> Vec<Note> {
    notes.retain_mut(|note| {
        note.printed.clear();
        note.fault.as_mut().map(|fault| fault.detail.clear()).is_some()
    });
    notes
}

pub(super) fn time_out(db: &Db, fixture: &mut Fixture, now: Millis) -> store::Result<()> {
    let forfeits = fixture.choices.map(|choice| choice.is_none().then_some(Cause::Timeout));
    advance(db, fixture, forfeits, now)
}

/// Applies forfeits, or else the turn if both have chosen, and saves the duel.
pub(super) fn advance(db: &Db, fixture: &mut Fixture, forfeits: [Option<Cause>; 2], now: Millis) -> store::Result<()> {
    let moved = match fixture.choices {
        _ if forfeits.iter().any(Option::is_some) => fixture.duel.forfeit(forfeits).is_ok(),
        [Some(a), Some(b)] => fixture.duel.play([a, b]).is_ok(),
        _ => false,
    };
    if moved {
        fixture.choices = [None; 2];
        fixture.deadline = fixture.deadline.map(|_| now + TURN_TIME);
    }
    fixture.seen_at = now;
    if moved && fixture.duel.outcome().is_some() {
        (fixture.phase, fixture.deadline) = (Phase::Over, None);
        record(db, fixture, now)?;
    }
    duels::save(db, fixture)
}

/// How a finished duel went for one side.
pub fn finish_of(fixture: &Fixture, side: Side) -> Finish {
    match fixture.duel.outcome().and_then(|outcome| outcome.winner()) {
        None => Finish::Draw,
        Some(winner) if winner == side => Finish::Won,
        Some(_) => Finish::Lost,
    }
}

pub fn outcome_for_a(fixture: &Fixture) -> Outcomes {
    match finish_of(fixture, Side::A) {
        Finish::Won => Outcomes::WIN,
        Finish::Lost => Outcomes::LOSS,
        Finish::Draw => Outcomes::DRAW,
    }
}

/// Runs in the one transaction that ends the duel, so nothing is counted or rated twice.
fn record(db: &Db, fixture: &Fixture, now: Millis) -> store::Result<()> {
    let people = fixture.fighters.each_ref().map(Fighter::player);
    for side in Side::BOTH.into_iter().filter(|&side| people[side.index()].is_some()) {
        let summary = Summary {
            slug: fixture.slug.into(),
            player: people[side.index()],
            mode: Mode::Duel,
            finish: finish_of(fixture, side),
            moves: fixture.duel.turns().len(),
            cleared: 0,
            props: 0,
            millis: (now - fixture.started_at).max(0),
            finished_at: now,
        };
        records::add(db, &summary, None)?;
        progress::tally(db, &summary, false)?;
    }
    match people {
        [Some(a), Some(b)] if fixture.kind == DuelKind::Lobby => {
            let changes = ratings::rate(db, League::People, [a.0, b.0], outcome_for_a(fixture), now)?;
            changes.map_or(Ok(()), |changes| duels::set_rating_changes(db, fixture.slug, changes))
        }
        _ => Ok(()),
    }
}
