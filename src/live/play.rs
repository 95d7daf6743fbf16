//! Starting a tile game, and one move from request to journal.

use std::time::Duration;

use super::fair_queue::Caller;
use super::notifier::Topic;
use super::pool::within;
use super::seats::{Hand, Seat};
use super::{Live, Result, results};
use crate::store::games::{self, Entry, NewGame, Saved};
use crate::store::secret;
use crate::tiles::game::{Game, Illegal};
use crate::tiles::layout::TileId;
use crate::tiles::moves::{Hint, Move, Prop};
use crate::tiles::redeal;
use crate::tiles::solve::{Verdict, solve};

const HINT_BUDGET: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Pick(TileId),
    Use(Prop),
    Resign,
}

/// How often each prop had been used when the player's page was drawn.
pub type SeenUses = [u16; Prop::ALL.len()];

/// Why a wish changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    /// The page that it came from no longer shows the game as it is.
    Stale,
}

impl Live {
    /// Returns the new game's slug.
    pub async fn start(&self, seat: &Seat, new: NewGame) -> Result<String> {
        let _announcement = self.notifier.on_drop(Topic::Games(seat.player));
        let mut hand = seat.hand().await;
        hand.discard(new.mode);
        let (player, now) = (seat.player, self.clock.now());
        Ok(self.store.write(move |db| games::start(db, player, &new, now)).await?)
    }

    /// Reopens the game that the game `slug` put aside, and returns its slug.
    pub async fn go_back(&self, seat: &Seat, slug: &str) -> Result<Option<String>> {
        let _announcement = self.notifier.on_drop(Topic::Games(seat.player));
        let mut hand = seat.hand().await;
        // Either game may be in the hand, and would no longer agree with the journal.
        hand.clear();
        let (player, slug) = (seat.player, slug.to_owned());
        Ok(self.store.write(move |db| games::go_back_from(db, player, &slug)).await?.map(|earlier| earlier.slug))
    }

    /// Shows one of the seat's games to `show`. `None` if the player has no such game.
    pub async fn look<T>(&self, seat: &Seat, slug: &str, show: impl FnOnce(&Saved) -> T) -> Result<Option<T>> {
        let mut hand = seat.hand().await;
        Ok(self.take_up(&mut hand, seat, slug).await?.map(|saved| show(hand.put(saved))))
    }

    /// Plays and journals a wish, then shows the game as it now is. `None` if the player has no such game.
    pub async fn play<T>(
        &self,
        caller: Caller,
        seat: &Seat,
        slug: &str,
        (wish, seen): (Wish, Option<SeenUses>),
        show: impl FnOnce(&Saved, Option<Refusal>) -> T,
    ) -> Result<Option<T>> {
        let _announcement = self.notifier.on_drop(Topic::Games(seat.player));
        let mut hand = seat.hand().await;
        let Some(mut saved) = self.take_up(&mut hand, seat, slug).await? else { return Ok(None) };
        let mut refusal = judge(&saved, wish, seen).err();
        if refusal.is_none() {
            let played = self.decide(caller, &saved.game, wish).await?;
            refusal = saved.game.play(&played).err().map(Refusal::Illegal);
        }
        if refusal.is_none() && !self.journal(&mut saved).await? {
            let Some(current) = self.take_up(&mut hand, seat, slug).await? else { return Ok(None) };
            (saved, refusal) = (current, Some(Refusal::Stale));
        }
        Ok(Some(show(hand.put(saved), refusal)))
    }

    async fn take_up(&self, hand: &mut Hand, seat: &Seat, slug: &str) -> Result<Option<Saved>> {
        self.seats.make_room();
        if let Some(saved) = hand.take(slug) {
            return Ok(Some(saved));
        }
        let (player, slug) = (seat.player, slug.to_owned());
        Ok(self.store.read(move |db| games::load(db, player, &slug)).await?)
    }

    /// Settles what chance or search has to say about a wish.
    async fn decide(&self, caller: Caller, game: &Game, wish: Wish) -> Result<Move> {
        let snapshot = || (game.board().clone(), game.position().clone());
        Ok(match wish {
            Wish::Pick(tile) => Move::Pick(tile),
            Wish::Resign => Move::Resign,
            Wish::Use(Prop::Undo) => Move::Undo,
            Wish::Use(Prop::Shelve) => Move::Shelve,
            Wish::Use(Prop::Revive) => Move::Revive,
            Wish::Use(Prop::Shuffle) => {
                let (board, position) = snapshot();
                let shuffle = move || redeal::shuffle(&board, &position, &mut rand::rng());
                Move::Shuffle(self.pools.quick.run(caller, shuffle).await?)
            }
            Wish::Use(Prop::Hint) => {
                let (board, position) = snapshot();
                let search = move || solve(&board, &position, &mut within(HINT_BUDGET));
                Move::Hint(match self.pools.search.run(caller, search).await? {
                    Verdict::Winnable(line) => line.first().map_or(Hint::NotFound, |&tile| Hint::Tile(tile)),
                    Verdict::Lost => Hint::NoWin,
                    Verdict::Unknown => Hint::NotFound,
                })
            }
        })
    }

    /// Returns false if the journal holds another history than the one that the move was played on.
    async fn journal(&self, saved: &mut Saved) -> Result<bool> {
        let now = self.clock.now();
        // A record gives the hidden tiles away, so what follows it sets no best time.
        saved.header.fresh &= saved.header.record.is_none();
        saved.header.record = saved.game.status().is_over().then(secret::new_slug);
        let entry = Entry::from(&*saved);
        let ending = saved.header.record.clone().map(|slug| (slug, saved.clone()));
        let written = self.store.write(move |db| {
            let follows = games::journal(db, &entry, now)?;
            if follows && let Some((slug, finished)) = ending {
                results::record(db, slug, &finished, now)?;
            }
            Ok(follows)
        });
        Ok(written.await?)
    }
}

/// What can be refused before any search is spent on it.
fn judge(Saved { header, game }: &Saved, wish: Wish, seen: Option<SeenUses>) -> std::result::Result<(), Refusal> {
    let used_since = |prop: Prop| seen.is_some_and(|seen| seen[prop as usize] != game.uses(prop));
    match wish {
        _ if header.replaced && header.record.is_some() => Err(Refusal::Illegal(Illegal::Over)),
        _ if header.replaced => Err(Refusal::Stale),
        Wish::Pick(_) | Wish::Resign if game.status().is_over() => Err(Refusal::Illegal(Illegal::Over)),
        // Quick taps carry old counts too, so a pick is stale only if its picture may have changed.
        Wish::Pick(_) if used_since(Prop::Shuffle) => Err(Refusal::Stale),
        Wish::Use(prop) if used_since(prop) => Err(Refusal::Stale),
        Wish::Use(prop) => game.check_prop(prop).map_err(Refusal::Illegal),
        Wish::Pick(_) | Wish::Resign => Ok(()),
    }
}
