//! A fair comparison on one deal: only a try that was its player's first sight of the deal is ranked.

use super::App;
use crate::model::mode::Mode;
use crate::model::results::Unranked;
use crate::model::{BoardHash, DealId, PlayerId};
use crate::store::challenges::{self, DealTry};
use crate::store::games::StoredGame;
use crate::store::records::Replay;
use crate::store::{Db, Result};
use crate::tiles::board::Board;

/// How many of the deals that a player has watched are remembered.
const MOST_SIGHTINGS: usize = 1000;
/// How many of the best a player is compared with, as their game ends.
const COMPARED: usize = 3;

/// How a challenge's game that has just ended stands.
pub struct Comparison {
    /// The best first tries and the player's own, with their places.
    pub ranked: Vec<(usize, DealTry)>,
    /// Why this game is not among them.
    pub unranked: Option<Unranked>,
}

/// `None` unless the game was a challenge, on a deal where someone else has had a first try.
pub async fn compare(app: &App, replay: &Replay) -> Result<Option<Comparison>> {
    let summary = replay.record.summary.clone();
    if !matches!(summary.mode, Mode::Shared | Mode::SharedLimited) {
        return Ok(None);
    }
    let read = app.read(move |db| {
        let Some((deal, unranked)) = challenges::judgement(db, summary.slug)? else { return Ok(None) };
        let ranked = ranking(db, deal, summary.player, COMPARED)?;
        let has_rival = ranked.iter().any(|(_, each)| Some(each.player) != summary.player);
        Ok(has_rival.then_some(Comparison { ranked, unranked }))
    });
    read.await
}

/// Why a game that is ending will not be ranked, if it will not. Ask before its record is written.
pub(super) fn unranked_reason(db: &Db, StoredGame { header, game, .. }: &StoredGame) -> Result<Option<Unranked>> {
    // Nobody can have seen a fresh deal, but a custom one can be shared before its maker has played it.
    Ok(if header.fresh && header.mode != Mode::Custom {
        None
    } else if challenges::has_tried(db, header.deal, header.player, header.id)? {
        Some(Unranked::Later)
    } else {
        challenges::has_watched(db, BoardHash::of(game.board()), header.player)?.then_some(Unranked::Watched)
    })
}

/// Whether the player is known to have seen moves on this board.
pub async fn has_watched(app: &App, player: PlayerId, board: &Board) -> Result<bool> {
    let board = BoardHash::of(board);
    app.read(move |db| challenges::has_watched(db, board, player)).await
}

/// Remembers that a player has been shown a game on this board. A replay is worth showing even if that fails.
pub async fn note_watched(app: &App, player: PlayerId, board: &Board) {
    let board = BoardHash::of(board);
    let now = app.clock.now();
    if let Ok(false) = app.read(move |db| challenges::has_watched(db, board, player)).await
        && let Err(error) =
            app.store.write(move |db| challenges::add_sighting(db, board, player, now, MOST_SIGHTINGS)).await
    {
        tracing::warn!(%error, "could not note that a replay was watched");
    }
}

/// The best `limit` first tries with their places, and the viewer's wherever it stands. Equal results share a place.
pub fn ranking(db: &Db, deal: DealId, viewer: Option<PlayerId>, limit: usize) -> Result<Vec<(usize, DealTry)>> {
    let figures = |each: &DealTry| (each.cleared, each.props, each.millis);
    let mut ranked: Vec<(usize, DealTry)> = Vec::new();
    for each in challenges::first_tries(db, deal, viewer, limit)? {
        let tied = ranked.last().filter(|(_, above)| figures(above) == figures(&each));
        ranked.push((tied.map_or(ranked.len() + 1, |&(place, _)| place), each));
    }
    if let Some(viewer) = viewer.filter(|&viewer| ranked.iter().all(|(_, each)| each.player != viewer))
        && let Some(own) = challenges::own_try(db, deal, viewer, true)?
    {
        ranked.push((challenges::count_better(db, deal, &own)? + 1, own));
    }
    Ok(ranked)
}

/// Each player's best unranked try, up to `limit` of them, and the viewer's wherever it stands.
pub fn unranked(db: &Db, deal: DealId, viewer: Option<PlayerId>, limit: usize) -> Result<Vec<DealTry>> {
    let mut tries = challenges::unranked_tries(db, deal, viewer, limit)?;
    if let Some(viewer) = viewer.filter(|&viewer| tries.iter().all(|each| each.player != viewer)) {
        tries.extend(challenges::own_try(db, deal, viewer, false)?);
    }
    Ok(tries)
}
