//! Whole duels between bots: an author's trial, and the ladder.

use rand::seq::SliceRandom;

use crate::app::duels::outcome::{outcome_for_a, without_secrets};
use crate::app::work::fair_queue::Caller;
use crate::app::{App, Result, ratings};
use crate::duel::arena::Size;
use crate::duel::bout::{self, Bout, Contender};
use crate::duel::generate;
use crate::duel::house::HouseBot;
use crate::model::ReplaySlug;
use crate::store::bots::{self, PlayerBot};
use crate::store::duels::{self, DuelKind, Fighter, Fixture, Phase};
use crate::store::ratings::League;

/// Printed lines take a hundred times the room of the duel.
const TRIALS_WITH_NOTES: usize = 10;

fn fight([a, b]: [Contender; 2]) -> Bout {
    let mut rng = rand::rng();
    bout::run(generate::arena(Size::Wide, &mut rng), [&a, &b], &mut rng)
}

/// Plays a bot against the house, keeping what it printed. Returns its replay.
pub async fn play_trial(app: &App, caller: Caller, bot: PlayerBot, house: HouseBot) -> Result<ReplaySlug> {
    let contenders = [Contender::Script(bot.source), Contender::House(house)];
    let Bout { duel, notes } = app.pools.search.run(caller, move || fight(contenders)).await?;
    let fighters = [Fighter::Bot(bot.id, bot.name), Fighter::House(house)];
    let mut fixture = Fixture { notes, ..Fixture::new(DuelKind::Trial, Phase::Over, fighters, duel, app.clock.now()) };
    let kept = app.store.write(move |db| {
        duels::save(db, &mut fixture)?;
        duels::trim_trials(db, bot.id, TRIALS_WITH_NOTES)?;
        Ok(fixture.slug.into())
    });
    Ok(kept.await?)
}

/// Plays and rates one game between published bots, if any is due.
pub async fn play_ladder(app: &App) -> Result<()> {
    if !app.settings.bot_scripts {
        return Ok(());
    }
    let Some(mut pair) = app.read(bots::next_ladder_pair).await? else { return Ok(()) };
    let challenger = pair[0].id;
    pair.shuffle(&mut rand::rng());
    let ids = pair.each_ref().map(|bot| bot.id);
    let contenders = pair.each_ref().map(|bot| Contender::Script(bot.source.clone()));
    let Bout { duel, notes } = app.pools.background.run(Caller::LADDER, move || fight(contenders)).await?;
    let fighters = pair.map(|bot| Fighter::Bot(bot.id, bot.name));
    let mut fixture = Fixture::new(DuelKind::Ladder, Phase::Over, fighters, duel, app.clock.now());
    fixture.notes = without_secrets(notes);
    let rated = app.store.write(move |db| {
        for id in ids {
            if bots::published(db, id)?.is_none() {
                return Ok(());
            }
        }
        duels::save(db, &mut fixture)?;
        bots::count_bout(db, challenger)?;
        ratings::rate(db, League::Bots, ids.map(|id| id.0), outcome_for_a(&fixture), fixture.started_at).map(drop)
    });
    Ok(rated.await?)
}
