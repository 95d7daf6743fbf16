//! Boards that players make: dealing on their shapes, and what a game keeps of the making.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::seats::Seat;
use crate::app::work::fair_queue::Caller;
use crate::app::{App, Attempt, Rejection, Result, challenges};
use crate::model::PlayerId;
use crate::model::faces::Faces;
use crate::model::mode::Mode;
use crate::store::deals::{self, DealNotes};
use crate::store::games;
use crate::tiles::board::Board;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::difficulty::drawn::{Outline, RatedDeal};

/// What a custom game has besides its board, and where it differs from what was asked for.
#[derive(Clone, Default)]
pub struct Making {
    pub faces: Option<Faces>,
    /// How many tiles were asked for, if it got more.
    pub asked: Option<usize>,
    /// The bot's win rate, if the difficulty could not be reached.
    pub reached: Option<f64>,
}

pub async fn deal(
    app: &App,
    caller: Caller,
    outline: Outline,
    difficulty: Difficulty,
    seed: Option<u64>,
) -> Result<(Board, Making)> {
    let asked = Some(outline.asked).filter(|&asked| asked != outline.layout().tile_count());
    let mut rng = seed.map_or_else(|| ChaCha8Rng::from_rng(&mut rand::rng()), ChaCha8Rng::seed_from_u64);
    let RatedDeal { deal, reached } = app.pools.search.run(caller, move || outline.deal(difficulty, &mut rng)).await?;
    Ok((deal.board, Making { faces: None, asked, reached }))
}

/// The faces of the game with this slug. Most modes can have none, and are spared the query.
pub async fn faces_of_game(app: &App, seat: &Seat, mode: Mode, slug: &str) -> Result<Option<Faces>> {
    if !mode.can_have_faces() {
        return Ok(None);
    } else if let Some(faces) = seat.faces_of(slug) {
        return Ok(faces);
    }
    let wanted = slug.to_owned();
    let faces = app.read(move |db| deals::notes_of_game(db, &wanted)).await?.and_then(|notes| notes.faces);
    seat.remember_faces(slug, faces.clone());
    Ok(faces)
}

/// The faces of the record with this slug.
pub async fn faces_of_record(app: &App, slug: &str) -> Result<Option<Faces>> {
    let slug = slug.to_owned();
    Ok(app.read(move |db| deals::notes_of_record(db, &slug)).await?.and_then(|notes| notes.faces))
}

/// The board of a player's own custom game without its kinds, and what its deal keeps.
pub async fn own_layout(app: &App, player: Option<PlayerId>, slug: &str) -> Attempt<(Board, DealNotes)> {
    let (board, notes) = own_deal(app, player.ok_or(Rejection::NoGame)?, slug).await?;
    Ok((Board::blank(board.rules(), board.layout().clone()), notes))
}

/// That board with every hidden tile. Whoever has seen it has no first try left on it.
pub async fn reveal(app: &App, player: Option<PlayerId>, slug: &str) -> Attempt<Board> {
    let player = player.ok_or(Rejection::NoGame)?;
    let (board, _) = own_deal(app, player, slug).await?;
    challenges::note_watched(app, player, &board).await;
    Ok(board)
}

async fn own_deal(app: &App, player: PlayerId, slug: &str) -> Attempt<(Board, DealNotes)> {
    let slug = slug.to_owned();
    let found = app.read(move |db| {
        let custom = games::load(db, player, &slug)?.filter(|stored| stored.header.mode == Mode::Custom);
        Ok(custom.map(|stored| stored.game.board().clone()).zip(deals::notes_of_game(db, &slug)?))
    });
    found.await?.ok_or(Rejection::NoGame)
}
