//! A duel's turns, and what its result counts for.

use skillratings::Outcomes;

use super::{TURN_TIME, change_duel, clock, find};
use crate::app::work::fair_queue::Caller;
use crate::app::{App, Result, ratings};
use crate::clock::Millis;
use crate::duel::bout::{Contender, Note};
use crate::duel::game::{Cause, Direction, Side};
use crate::duel::script::Fault;
use crate::model::PlayerId;
use crate::model::mode::Mode;
use crate::model::results::{Finish, Summary};
use crate::store::duels::{self, DuelKind, Fighter, Fixture, Phase};
use crate::store::ratings::League;
use crate::store::{self, Db, bots, progress, records};

/// What side B's bot does in a turn.
enum BotMove {
    Go(Direction),
    Fault(Fault),
    /// It was deleted or unpublished, or the host switched scripts off.
    Withdrawn,
}

/// Takes a player's choice for the turn after `turns_seen`. Says whether it was taken: a repeated or late post
/// is not. `None` if there is no such duel.
pub(crate) async fn choose(
    app: &App,
    caller: Caller,
    slug: &str,
    player: PlayerId,
    turns_seen: usize,
    direction: Direction,
) -> Result<Option<(Fixture, bool)>> {
    let Some(before) = find(app, slug).await? else { return Ok(None) };
    let due = move |fixture: &Fixture| {
        let is_current = fixture.phase == Phase::Playing && fixture.duel.turns().len() == turns_seen;
        fixture.side_of(player).filter(|&side| is_current && fixture.choices[side.index()].is_none())
    };
    if due(&before).is_none() {
        return Ok(Some((before, false)));
    }
    let reply = if before.kind == DuelKind::Solo { Some(bot_move(app, caller, before).await?) } else { None };
    change_duel(app, slug, move |db, fixture, now| {
        let Some(side) = due(fixture) else { return Ok(false) };
        clock::arrive(db, fixture, player, now)?;
        fixture.choices[side.index()] = Some(direction);
        let mut forfeits = [None; 2];
        match reply {
            None => {}
            Some(BotMove::Go(direction)) => fixture.choices[Side::B.index()] = Some(direction),
            Some(BotMove::Withdrawn) => forfeits[Side::B.index()] = Some(Cause::Resigned),
            Some(BotMove::Fault(fault)) => {
                forfeits[Side::B.index()] = Some(Cause::ScriptFault);
                let note = Note { turn: turns_seen + 1, side: Side::B, printed: Vec::new(), fault: Some(fault) };
                fixture.notes = without_secrets(vec![note]);
            }
        }
        advance(db, fixture, forfeits, now).map(|()| true)
    })
    .await
}

/// Says whether the player was in a running duel. `None` if there is no such duel.
pub(crate) async fn resign(app: &App, slug: &str, player: PlayerId) -> Result<Option<(Fixture, bool)>> {
    change_duel(app, slug, move |db, fixture, now| concede(db, fixture, player, now)).await
}

/// The bot is given the duel alone, which holds no pending choice.
async fn bot_move(app: &App, caller: Caller, Fixture { fighters: [_, rival], duel, .. }: Fixture) -> Result<BotMove> {
    let contender = match rival {
        Fighter::House(bot) => Contender::House(bot),
        Fighter::Bot(id, _) if app.policy.bot_scripts => match app.read(move |db| bots::published(db, id)).await? {
            Some(bot) => Contender::Script(bot.source),
            None => return Ok(BotMove::Withdrawn),
        },
        _ => return Ok(BotMove::Withdrawn),
    };
    let turn = app.pools.quick.run(caller, move || contender.turn(&duel, Side::B, &mut rand::rng())).await?;
    Ok(turn.choice.map_or_else(BotMove::Fault, BotMove::Go))
}

fn concede(db: &Db, fixture: &mut Fixture, player: PlayerId, now: Millis) -> store::Result<bool> {
    let Some(side) = fixture.side_of(player).filter(|_| fixture.phase == Phase::Playing) else { return Ok(false) };
    advance(db, fixture, Side::BOTH.map(|each| (each == side).then_some(Cause::Resigned)), now).map(|()| true)
}

/// Resigns a player's duels against people, and returns their slugs.
pub(crate) fn resign_all(db: &Db, player: PlayerId, now: Millis) -> store::Result<Vec<String>> {
    let against_people = duels::unfinished_against_people(db, player)?.into_iter();
    against_people.map(|mut fixture| concede(db, &mut fixture, player, now).map(|_| fixture.slug)).collect()
}

/// Printed lines and error texts can quote a script, whose source is private.
pub(crate) fn without_secrets(mut notes: Vec<Note>) -> Vec<Note> {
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
fn advance(db: &Db, fixture: &mut Fixture, forfeits: [Option<Cause>; 2], now: Millis) -> store::Result<()> {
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

pub(crate) fn outcome_for_a(fixture: &Fixture) -> Outcomes {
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
            slug: fixture.slug.clone(),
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
            let changes = ratings::rate(db, League::People, [a, b], outcome_for_a(fixture), now)?;
            changes.map_or(Ok(()), |changes| duels::set_rating_changes(db, &fixture.slug, changes))
        }
        _ => Ok(()),
    }
}
