//! Whole duels between bots: an author's trial, and the ladder.

use rand::seq::SliceRandom;

use super::turns::{outcome_for_a, without_secrets};
use crate::duel::arena::Size;
use crate::duel::bout::{self, Bout, Contender};
use crate::duel::generate;
use crate::duel::house::HouseBot;
use crate::live::fair_queue::Caller;
use crate::live::{Live, Result};
use crate::store::bots::{self, Bot};
use crate::store::duels::{self, Fighter, Fixture, Kind, Phase};
use crate::store::ratings::{self, League};

/// Printed lines take a hundred times the room of the duel.
const TRIALS_WITH_NOTES: usize = 10;

fn fight([a, b]: [Contender; 2]) -> Bout {
    let mut rng = rand::rng();
    bout::run(generate::arena(Size::Wide, &mut rng), [&a, &b], &mut rng)
}

impl Live {
    /// Plays a bot against the house, keeping what it printed. Returns the replay's slug.
    pub async fn try_bot(&self, caller: Caller, bot: Bot, house: HouseBot) -> Result<String> {
        let contenders = [Contender::Script(bot.source), Contender::House(house)];
        let Bout { duel, notes } = self.pools.search.run(caller, move || fight(contenders)).await?;
        let fighters = [Fighter::Bot(bot.id, bot.name), Fighter::House(house)];
        let mut fixture = Fixture { notes, ..Fixture::new(Kind::Trial, Phase::Over, fighters, duel, self.clock.now()) };
        let kept = self.store.write(move |db| {
            duels::save(db, &mut fixture)?;
            duels::trim_trials(db, bot.id, TRIALS_WITH_NOTES)?;
            Ok(fixture.slug)
        });
        Ok(kept.await?)
    }

    /// Plays and rates one game between published bots, if any is due.
    pub async fn play_ladder_bout(&self) -> Result<()> {
        if !self.policy.bot_scripts {
            return Ok(());
        }
        let Some(mut pair) = self.store.read(bots::next_ladder_pair).await? else { return Ok(()) };
        let challenger = pair[0].id;
        pair.shuffle(&mut rand::rng());
        let ids = pair.each_ref().map(|bot| bot.id);
        let contenders = pair.each_ref().map(|bot| Contender::Script(bot.source.clone()));
        let Bout { duel, notes } = self.pools.background.run(Caller::SERVER, move || fight(contenders)).await?;
        let fighters = pair.map(|bot| Fighter::Bot(bot.id, bot.name));
        let mut fixture = Fixture::new(Kind::Ladder, Phase::Over, fighters, duel, self.clock.now());
        fixture.notes = without_secrets(notes);
        let rated = self.store.write(move |db| {
            for id in ids {
                if bots::published(db, id)?.is_none() {
                    return Ok(());
                }
            }
            duels::save(db, &mut fixture)?;
            bots::count_bout(db, challenger)?;
            ratings::rate(db, League::Bots, ids, outcome_for_a(&fixture))
        });
        Ok(rated.await?)
    }
}
