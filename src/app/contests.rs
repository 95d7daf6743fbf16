//! A link as a contest between two people: a game against its sender's, the verdict, and a return match.

use super::{App, Result, inbox, replays};
use crate::model::contest::{Lead, Outcome, Rivalry};
use crate::model::results::Unranked;
use crate::model::{GameSlug, PlayerId, ReplaySlug};
use crate::store::contests::{self, Contestant, Tie};
use crate::store::records::Replay;
use crate::store::{self, Db, challenges, players};
use crate::tiles::game::Game;

/// One player's game on the deal.
pub struct Side {
    pub contestant: Contestant,
    pub game: Game,
}

/// Two finished games on one deal, as the player of `own` sees them.
pub struct Verdict {
    pub own: Side,
    pub rival: Side,
    /// By the figures alone.
    pub lead: Lead,
    /// Whose try does not count, and why.
    pub unranked: Option<(Option<String>, Unranked)>,
    pub rivalry: Rivalry,
    /// The player still goes by a generated name.
    pub is_unnamed: bool,
}

impl Verdict {
    pub fn outcome(&self) -> Outcome {
        if self.unranked.is_some() { Outcome::Unranked } else { self.lead.outcome }
    }
}

/// Whom a return match is for.
pub struct ReturnMatch {
    pub name: String,
    pub rivalry: Rivalry,
}

/// Counts a game that has just ended for what it is tied to, and tells the other player.
pub(super) fn count(db: &Db, game: GameSlug, record: ReplaySlug) -> store::Result<()> {
    let Some(tie @ (Tie::Against(other) | Tie::ReturnTo(other))) = contests::tie(db, game)? else { return Ok(()) };
    let Some((own, other)) = both(db, record, other)? else { return Ok(()) };
    let Some((player, sender)) = own.player.zip(other.player).filter(|(player, sender)| player != sender) else {
        return Ok(());
    };
    let is_news = match tie {
        Tie::Against(_) => contests::add_answer(db, &own, &other, outcome(&own, &other))?,
        // Anyone can name any record, so only someone who has met its player can put a dare in their lobby.
        Tie::ReturnTo(_) => contests::have_met(db, player, sender)?,
    };
    if !is_news || own.is_hidden {
        return Ok(());
    }
    match tie {
        Tie::Against(_) => store::inbox::add_answer(db, sender, other.record, own.record)?,
        Tie::ReturnTo(_) => store::inbox::add_return_match(db, sender, player, own.record)?,
    }
    store::inbox::trim(db, sender, inbox::MOST_LINES)
}

/// How an answer to a link went, for the player who answered.
pub fn outcome(answer: &Contestant, link: &Contestant) -> Outcome {
    if answer.unranked.is_some() { Outcome::Unranked } else { answer.score.against(link.score).outcome }
}

fn both(db: &Db, own: ReplaySlug, rival: ReplaySlug) -> store::Result<Option<(Contestant, Contestant)>> {
    Ok(contests::contestant(db, own)?.zip(contests::contestant(db, rival)?))
}

/// The verdict at the end of a game against `rival`.
pub async fn verdict(app: &App, own: &Replay, rival: ReplaySlug) -> Result<Option<Verdict>> {
    let Some(rival) = replays::load(app, rival).await? else { return Ok(None) };
    judge(app, own, &rival, |own, _| own).await
}

/// The verdict for a player who opens another's link, if they have finished a game on its deal.
pub async fn verdict_on_link(app: &App, viewer: PlayerId, link: &Replay) -> Result<Option<Verdict>> {
    let record = link.record.id;
    let slug = link.record.summary.slug;
    let answered = app.read(move |db| contests::link_answered(db, record, viewer)).await?;
    let own = match answered {
        Some(own) => Some(own),
        None => app.read(move |db| best_try(db, viewer, slug)).await?,
    };
    let Some(own) = own else { return Ok(None) };
    let Some(own) = replays::load(app, own).await? else { return Ok(None) };
    judge(app, &own, link, if answered.is_some() { |_, link| link } else { |own, _| own }).await
}

/// The player's first try on the deal of a record, or else their best unranked one.
fn best_try(db: &Db, player: PlayerId, record: ReplaySlug) -> store::Result<Option<ReplaySlug>> {
    let Some((deal, _)) = challenges::judgement(db, record)? else { return Ok(None) };
    let found = match challenges::own_try(db, deal, player, true)? {
        None => challenges::own_try(db, deal, player, false)?,
        first => first,
    };
    Ok(found.map(|each| each.slug))
}

/// Says which of the player's game and the rival's was the answer, which counts only if it was a first try.
type Answer = for<'a> fn(&'a Contestant, &'a Contestant) -> &'a Contestant;

async fn judge(app: &App, own: &Replay, rival: &Replay, answer: Answer) -> Result<Option<Verdict>> {
    let [own_slug, rival_slug] = [own, rival].map(|replay| replay.record.summary.slug);
    let [own_game, rival_game] = [own, rival].map(|replay| replay.game.clone());
    let read = app.read(move |db| {
        let Some((own, rival)) = both(db, own_slug, rival_slug)? else { return Ok(None) };
        let Some(player) = own.player else { return Ok(None) };
        let answer = answer(&own, &rival);
        Ok(Some(Verdict {
            lead: own.score.against(rival.score),
            unranked: answer.unranked.map(|reason| (answer.name.clone(), reason)),
            rivalry: rival.player.map(|rival| contests::rivalry(db, player, rival)).transpose()?.unwrap_or_default(),
            is_unnamed: !players::is_named(db, player)?,
            own: Side { contestant: own, game: own_game },
            rival: Side { contestant: rival, game: rival_game },
        }))
    });
    Ok(read.await?)
}

/// `None` unless the player's game is a return match for someone who still plays.
pub async fn return_match(app: &App, player: PlayerId, game: GameSlug) -> Result<Option<ReturnMatch>> {
    let read = app.read(move |db| {
        let Some(Tie::ReturnTo(earlier)) = contests::tie(db, game)? else { return Ok(None) };
        let Some(Contestant { player: Some(rival), name: Some(name), .. }) = contests::contestant(db, earlier)? else {
            return Ok(None);
        };
        Ok(Some(ReturnMatch { name, rivalry: contests::rivalry(db, player, rival)? }))
    });
    Ok(read.await?)
}
