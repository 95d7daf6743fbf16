//! Boards that players make: dealing on their shapes, and showing a maker their own.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::work::fair_queue::Caller;
use super::{App, Rejection, Result, challenges};
use crate::model::deal::Deal;
use crate::model::mode::Mode;
use crate::model::{DealSlug, GameSlug, PlayerId};
use crate::store::{deals, games};
use crate::tiles::board::Board;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::difficulty::drawn::{Outline, RatedDeal};

/// Where a custom board differs from what was asked for.
#[derive(Clone, Copy, Default)]
pub struct Differences {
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
) -> Result<(Board, Differences)> {
    let asked = Some(outline.asked).filter(|&asked| asked != outline.layout().tile_count());
    let mut rng = seed.map_or_else(|| ChaCha8Rng::from_rng(&mut rand::rng()), ChaCha8Rng::seed_from_u64);
    let RatedDeal { deal, reached } = app.pools.search.run(caller, move || outline.deal(difficulty, &mut rng)).await?;
    Ok((deal.board, Differences { asked, reached }))
}

/// The deal of a player's own custom game, with every tile of one kind.
pub async fn own_layout(app: &App, player: Option<PlayerId>, slug: GameSlug) -> Result<(DealSlug, Deal)> {
    let (slug, deal) = own_deal(app, player.ok_or(Rejection::NoGame)?, slug).await?;
    Ok((slug, Deal { board: Board::blank(deal.board.rules(), deal.board.layout().clone()), ..deal }))
}

/// That board with every hidden tile. Whoever has seen it has no first try left on it.
pub async fn reveal(app: &App, player: Option<PlayerId>, slug: GameSlug) -> Result<Board> {
    let player = player.ok_or(Rejection::NoGame)?;
    let (_, Deal { board, .. }) = own_deal(app, player, slug).await?;
    challenges::note_watched(app, player, &board).await;
    Ok(board)
}

async fn own_deal(app: &App, player: PlayerId, slug: GameSlug) -> Result<(DealSlug, Deal)> {
    let found = app.read(move |db| {
        let custom = games::load(db, player, slug)?.filter(|stored| stored.header.mode == Mode::Custom);
        custom.map(|stored| Ok((deals::slug(db, stored.header.deal)?, Deal::clone(&stored.deal)))).transpose()
    });
    found.await?.ok_or(Rejection::NoGame)
}
