//! What a player does in a running duel.

use super::clock::{self, change_duel, find};
use super::outcome::{advance, concede, without_secrets};
use crate::app::work::fair_queue::Caller;
use crate::app::{App, Result};
use crate::duel::bout::{Contender, Note};
use crate::duel::game::{Cause, Direction, Side};
use crate::duel::script::Fault;
use crate::model::{DuelSlug, PlayerId};
use crate::store::bots;
use crate::store::duels::{DuelKind, Fighter, Fixture, Phase};

/// What side B's bot does in a turn.
enum BotMove {
    Go(Direction),
    Fault(Fault),
    /// It was deleted or unpublished, or the host switched scripts off.
    Withdrawn,
}

/// Takes a player's choice for the turn after `turns_seen`. Says whether it was taken: a repeated or late post
/// is not.
pub async fn choose(
    app: &App,
    caller: Caller,
    slug: DuelSlug,
    player: PlayerId,
    turns_seen: usize,
    direction: Direction,
) -> Result<(Fixture, bool)> {
    let before = find(app, slug).await?;
    let due = move |fixture: &Fixture| {
        let is_current = fixture.phase == Phase::Playing && fixture.duel.turns().len() == turns_seen;
        fixture.side_of(player).filter(|&side| is_current && fixture.choices[side.index()].is_none())
    };
    if due(&before).is_none() {
        return Ok((before, false));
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
        Ok(advance(db, fixture, forfeits, now).map(|()| true)?)
    })
    .await
}

/// Says whether the player was in a running duel.
pub async fn resign(app: &App, slug: DuelSlug, player: PlayerId) -> Result<(Fixture, bool)> {
    change_duel(app, slug, move |db, fixture, now| Ok(concede(db, fixture, player, now)?)).await
}

/// The bot is given the duel alone, which holds no pending choice.
async fn bot_move(app: &App, caller: Caller, Fixture { fighters: [_, rival], duel, .. }: Fixture) -> Result<BotMove> {
    let contender = match rival {
        Fighter::House(bot) => Contender::House(bot),
        Fighter::Bot(id, _) if app.settings.bot_scripts => match app.read(move |db| bots::published(db, id)).await? {
            Some(bot) => Contender::Script(bot.source),
            None => return Ok(BotMove::Withdrawn),
        },
        _ => return Ok(BotMove::Withdrawn),
    };
    let turn = app.pools.quick.run(caller, move || contender.turn(&duel, Side::B, &mut rand::rng())).await?;
    Ok(turn.choice.map_or_else(BotMove::Fault, BotMove::Go))
}
