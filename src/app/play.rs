//! One move of a tile game, from request to journal.

use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::games::seats::{Seat, SeatGames};
use super::races::course;
use super::races::room::RacePhase;
use super::work::fair_queue::Caller;
use super::work::notifier::Topic;
use super::work::pool::time_budget;
use super::{App, Rejection, Result, results};
use crate::model::daily::Daily;
use crate::model::mode::Mode;
use crate::model::{GameSlug, ReplaySlug};
use crate::store::dailies;
use crate::store::games::{self, Entry, StoredGame};
use crate::tiles::advice::{Advice, advise};
use crate::tiles::game::{Game, Illegal, Status};
use crate::tiles::layout::TileId;
use crate::tiles::moves::{Move, Prop};
use crate::tiles::redeal;

const HINT_BUDGET: Duration = Duration::from_secs(1);
/// How long a pick waits for one that it may have overtaken. A lost packet is sent again within this.
const OVERTAKING_TIME: Duration = Duration::from_millis(1500);

/// What a player asks for. It becomes a `Move` once chance or search has had its say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Pick(TileId),
    Use(Prop),
    Resign,
}

/// How often each prop had been used when the player's page was drawn.
pub type SeenUses = [u16; Prop::ALL.len()];

/// An action, with what is known of the page that it came from.
#[derive(Clone, Copy)]
pub struct Asked {
    pub action: Action,
    pub seen: Option<SeenUses>,
    /// The page posts without waiting for answers, so this post may have passed an earlier one.
    pub may_overtake: bool,
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    /// The page that it came from no longer shows the game as it is.
    Stale,
}

/// Shows one of the seat's games to `show`.
pub async fn look<T>(app: &App, seat: &Seat, slug: GameSlug, show: impl FnOnce(&StoredGame) -> T) -> Result<T> {
    let mut open = seat.lock().await;
    let stored = take_or_load(app, &mut open, seat, slug).await?;
    Ok(show(open.put(stored)))
}

/// Plays and journals an action, then shows the game as it now is.
pub async fn play<T>(
    app: &App,
    caller: Caller,
    seat: &Seat,
    slug: GameSlug,
    Asked { action, seen, may_overtake }: Asked,
    show: impl FnOnce(&StoredGame, Option<Refusal>) -> T,
) -> Result<T> {
    let topic = Topic::Games(seat.player);
    let deadline = Instant::now() + OVERTAKING_TIME;
    let mut open = seat.lock().await;
    let mut stored = take_or_load(app, &mut open, seat, slug).await?;
    while may_overtake && seems_early(&stored.game, action) && Instant::now() < deadline {
        let mut listener = app.notifier.listen(topic.clone());
        open.put(stored);
        drop(open);
        // At the deadline the pick is judged as it is.
        let _ = timeout_at(deadline, listener.changed()).await;
        open = seat.lock().await;
        stored = take_or_load(app, &mut open, seat, slug).await?;
    }
    // Open pages wake now, and wait for the lock to see the result.
    app.notifier.announce(&topic);
    if seen.is_some_and(|seen| is_repeat(&stored.game, action, seen)) && !stored.header.replaced {
        return Ok(show(open.put(stored), None));
    }
    let mut refusal = check_action(&stored, action, seen).err();
    if refusal.is_none() {
        let (played, advice) = decide(app, caller, &stored.game, action).await?;
        match stored.game.play(&played) {
            Ok(()) => stored.header.advice = advice.map(Box::new),
            Err(illegal) => refusal = Some(Refusal::Illegal(illegal)),
        }
    }
    if refusal.is_none() && !journal(app, &mut stored).await? {
        stored = take_or_load(app, &mut open, seat, slug).await?;
        refusal = Some(Refusal::Stale);
    }
    Ok(show(open.put(stored), refusal))
}

/// Gives up the ranked try at a daily, resigning it if it is on.
pub async fn forfeit_daily(app: &App, seat: &Seat, daily: Daily) -> Result<()> {
    let player = seat.player;
    let today = app.clock.today();
    let open = app.store.write(move |db| {
        if daily.day == today {
            dailies::spend_try(db, player, daily)?;
        }
        games::open_in(db, player, daily.mode())
    });
    if let Some(slug) = open.await? {
        let asked = Asked { action: Action::Resign, seen: None, may_overtake: false };
        play(app, Caller::SERVER, seat, slug, asked, |_, _| ()).await?;
    }
    Ok(())
}

/// Takes a game out of memory, or else reads it from the journal. A race's game is not there before the start, and is
/// over once the race is.
async fn take_or_load(app: &App, open: &mut SeatGames, seat: &Seat, slug: GameSlug) -> Result<StoredGame> {
    app.seats.make_room();
    let stored = match open.take(slug) {
        Some(stored) => stored,
        None => load(app, seat, slug).await?,
    };
    let (Mode::Race(race), None) = (stored.header.mode, stored.header.record) else { return Ok(stored) };
    match course::current_phase(app, race, &stored.header).await? {
        RacePhase::Waiting | RacePhase::Countdown => Err(Rejection::NoGame),
        RacePhase::Running => Ok(stored),
        RacePhase::Over => {
            let mut stored = load(app, seat, slug).await?;
            // It takes no more moves, even if the round's end could not be written.
            stored.header.replaced |= stored.header.record.is_none();
            Ok(stored)
        }
    }
}

async fn load(app: &App, seat: &Seat, slug: GameSlug) -> Result<StoredGame> {
    let player = seat.player;
    let stored = app.read(move |db| games::load(db, player, slug)).await?.ok_or(Rejection::NoGame)?;
    // The request that journalled its last move may have been dropped before it could say so.
    course::report(app, &stored).await?;
    Ok(stored)
}

/// Settles what chance or search has to say about an action. A hint comes with its reason.
async fn decide(app: &App, caller: Caller, game: &Game, action: Action) -> Result<(Move, Option<Advice>)> {
    let played = match action {
        Action::Pick(tile) => Move::Pick(tile),
        Action::Resign => Move::Resign,
        Action::Use(Prop::Undo) => Move::Undo,
        Action::Use(Prop::Shelve) => Move::Shelve,
        Action::Use(Prop::Revive) => Move::Revive,
        Action::Use(Prop::Shuffle) => {
            let board = game.board().clone();
            let position = game.position().clone();
            let shuffle = move || redeal::shuffle(&board, &position, &mut rand::rng());
            Move::Shuffle(app.pools.quick.run(caller, shuffle).await?)
        }
        Action::Use(Prop::Hint) => {
            let game = game.clone();
            let advice = app.pools.search.run(caller, move || advise(&game, &mut time_budget(HINT_BUDGET))).await?;
            return Ok((Move::Hint(advice.hint()), Some(advice)));
        }
    };
    Ok((played, None))
}

/// Returns false if the journal holds another history than the one that the move was played on.
async fn journal(app: &App, stored: &mut StoredGame) -> Result<bool> {
    let now = app.clock.now();
    // A record gives the hidden tiles away, so what follows it sets no best time.
    stored.header.fresh &= stored.header.record.is_none();
    stored.header.record = stored.game.status().is_over().then(ReplaySlug::random);
    let entry = Entry::from(&*stored);
    let ending = stored.header.record.map(|slug| (slug, stored.clone()));
    let player = stored.header.player;
    let written = app.store.try_write(move |db| {
        // The command line may have banned them since their seat was last checked.
        if crate::store::moderation::is_player_banned(db, player)? {
            return Err(Rejection::Banned);
        }
        let follows = games::journal(db, &entry, now)?;
        if follows && let Some((slug, finished)) = ending {
            results::record(db, slug, &finished, now)?;
        }
        Ok(follows)
    });
    let follows = written.await?;
    if follows {
        course::report(app, stored).await?;
    }
    Ok(follows)
}

/// Whether a pick would fare better after another: its tile is covered, or it fills the bar while a match is free.
fn seems_early(game: &Game, action: Action) -> bool {
    let (Action::Pick(tile), Status::Playing) = (action, game.status()) else { return false };
    let board = game.board();
    let position = game.position();
    if !position.is_free(board, tile) {
        return position.is_on_board(tile);
    }
    let matches = |tile: TileId| {
        let held = position.bar().iter().filter(|&&held| position.kind(held) == position.kind(tile));
        held.count() + 1 == usize::from(board.rules().match_size)
    };
    position.bar().len() + 1 == usize::from(board.rules().slots)
        && !matches(tile)
        && board.layout().ids().any(|other| matches(other) && position.is_free(board, other))
}

/// Whether a page asks again for the move that it has just made, as the second tap of a double tap does.
fn is_repeat(game: &Game, action: Action, seen: SeenUses) -> bool {
    let last = || game.log().iter().last();
    match action {
        Action::Pick(tile) => game.last_pick() == Some(tile) && last() == Some(Move::Pick(tile)),
        Action::Use(prop) => {
            game.uses(prop).checked_sub(1) == Some(seen[prop as usize])
                && last().and_then(|last| last.prop()) == Some(prop)
        }
        Action::Resign => game.status().is_over() && last() == Some(Move::Resign),
    }
}

/// What can be refused before any search is spent on it.
fn check_action(
    StoredGame { header, game, .. }: &StoredGame,
    action: Action,
    seen: Option<SeenUses>,
) -> Result<(), Refusal> {
    let used_since = |prop: Prop| seen.is_some_and(|seen| seen[prop as usize] != game.uses(prop));
    match action {
        _ if header.replaced && header.record.is_some() => Err(Refusal::Illegal(Illegal::Over)),
        _ if header.replaced => Err(Refusal::Stale),
        Action::Pick(_) | Action::Resign if game.status().is_over() => Err(Refusal::Illegal(Illegal::Over)),
        // Quick taps carry old counts too, so a pick is stale only if its picture may have changed.
        Action::Pick(_) if used_since(Prop::Shuffle) => Err(Refusal::Stale),
        Action::Use(prop) if used_since(prop) => Err(Refusal::Stale),
        Action::Use(prop) => game.check_prop(prop).map_err(Refusal::Illegal),
        Action::Pick(_) | Action::Resign => Ok(()),
    }
}
