//! Players' duel scripts: checking, keeping and deleting them.

pub mod bouts;

use super::work::fair_queue::Caller;
use super::{App, Rejection, Result, ratings};
use crate::duel::script;
use crate::model::charts::Chart;
use crate::model::{BotId, PlayerId};
use crate::store::bots::{self, Draft, PlayerBot};
use crate::store::moderation;
use crate::store::{self, Db, duels, standings};
use crate::text;

pub const MAX_PER_PLAYER: usize = 10;
/// How many ladder games a new or changed script calls for. After those it only answers others' calls.
pub const LADDER_BOUTS: u32 = 30;
const QUOTED_CHARS: usize = 120;

/// A draft whose script runs.
pub struct Checked(Draft);

/// A bot's source is for its author alone.
pub async fn own(app: &App, player: Option<PlayerId>, id: BotId) -> Result<PlayerBot> {
    app.read(move |db| bots::owned(db, id, player)).await?.ok_or(Rejection::NoBot)
}

/// `id` is the bot that the draft is an edit of. The name that it has is always allowed.
pub async fn check(app: &App, caller: Caller, id: Option<BotId>, draft: Draft) -> Result<Checked> {
    app.require_scripts()?;
    match app.read(move |db| id.map_or(Ok(None), |id| moderation::name_of_bot(db, id))).await? {
        Some(own) if own.name == draft.name.as_str() => {}
        Some(own) if own.is_locked => return Err(Rejection::BotNameLocked(own.name)),
        _ => app.hosting.blocked_words.check(&draft.name)?,
    }
    let check = move || {
        let Err(fault) = script::check(&draft.source) else { return Ok(Checked(draft)) };
        // A text area has no line numbers, so the line itself is quoted.
        let line = fault.line.and_then(|line| draft.source.lines().nth(line.saturating_sub(1))).unwrap_or_default();
        let quote: String = line.trim().replace('\t', " ").chars().take(QUOTED_CHARS).collect();
        Err(Rejection::Script(fault, text::harmless(&quote)))
    };
    app.pools.search.run(caller, check).await?
}

/// Which bot a form is about.
pub enum Target {
    Saved(BotId),
    /// A new one. Back from a trial leads to the blank editor, so a post from that same editor goes on
    /// with the bot that the trial made.
    New {
        editor: Option<String>,
    },
}

pub async fn save(app: &App, player: PlayerId, target: Target, Checked(draft): Checked) -> Result<BotId> {
    let save = move |db: &Db| {
        let id = find_or_add(db, player, &target)?;
        if draft.published && moderation::is_barred(db, id)? {
            return Err(Rejection::BotBarred);
        }
        Ok(update(db, id, &draft).map(|()| id)?)
    };
    app.store.try_write(save).await
}

/// Keeps an edit for a trial, and returns the bot as edited. What was saved stays as it is.
pub async fn keep_for_trial(app: &App, owner: PlayerId, target: Target, Checked(draft): Checked) -> Result<PlayerBot> {
    let kept = app.store.try_write(move |db| {
        let id = find_or_add(db, owner, &target)?;
        if let Target::New { editor } = target {
            update(db, id, &Draft { published: false, ..draft.clone() })?;
            bots::set_editor(db, id, editor.as_deref())?;
        }
        bots::keep_tried(db, id, &draft)?;
        let edited = |bot| PlayerBot { name: draft.name.as_str().into(), source: draft.source, ..bot };
        bots::load(db, id)?.map(edited).ok_or(Rejection::NoBot)
    });
    kept.await
}

pub async fn delete(app: &App, player: Option<PlayerId>, id: BotId) -> Result<()> {
    own(app, player, id).await?;
    Ok(app.store.write(move |db| remove(db, id)).await?)
}

fn find_or_add(db: &Db, player: PlayerId, target: &Target) -> Result<BotId> {
    let found = match target {
        Target::Saved(id) => Some(*id),
        Target::New { editor } => bots::made_in(db, player, editor.as_deref())?,
    };
    match found {
        Some(id) => Ok(id),
        None if bots::of_player(db, player)?.len() >= MAX_PER_PLAYER => Err(Rejection::BotsFull),
        None => Ok(bots::add_blank(db, player)?),
    }
}

/// A bot is on the ladder while it is published.
pub fn update(db: &Db, id: BotId, draft: &Draft) -> store::Result<()> {
    bots::write_draft(db, id, draft, LADDER_BOUTS)?;
    match bots::published(db, id)? {
        Some(bot) => ratings::rank_bot(db, id, bot.owner),
        None => standings::remove(db, Chart::Ladder, id.0),
    }
}

/// Its duels' replays stay, without what it printed.
pub fn remove(db: &Db, id: BotId) -> store::Result<()> {
    standings::remove(db, Chart::Ladder, id.0)?;
    duels::trim_trials(db, id, 0)?;
    bots::delete(db, id)
}
