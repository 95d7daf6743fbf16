//! `POST /games`: every way to begin a tile game.

use super::campaign::own_stars;
use super::{custom, daily, replay};
use crate::live::dealer::Order;
use crate::portable::Portable;
use crate::store::deals;
use crate::store::games::NewGame;
use crate::store::mode::Mode;
use crate::tiles::board::Board;
use crate::tiles::campaign;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::game::{Allowance, Game};
use crate::tiles::recipe::Shape;
use crate::web::Reply;
use crate::web::fields::{self, Fields, missing};
use crate::web::limits::Limit;
use crate::web::phrase::Phrase;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

const OTHER_MODES: [&str; 5] = ["custom", "daily", "campaign", "shared", "retry"];

pub async fn start(mut visit: Visit, fields: Fields) -> Reply {
    let modes = [&Shape::ALL.map(Shape::name)[..], &OTHER_MODES].concat();
    let mode = fields.choice("mode", &modes, |mode| mode)?.ok_or(missing("mode"))?;
    visit.within(Limit::NewGames)?;
    match mode {
        "custom" => custom::start(visit, &fields).await,
        "daily" => daily::enter(visit, fields.day("day")?).await,
        "campaign" => {
            let new = dealt(&visit, campaign_level(&visit, &fields).await?, None, None).await?;
            begin(&mut visit, new, "").await
        }
        "shared" => {
            let board = shared_board(&fields, &visit).await?;
            known(&mut visit, Mode::Shared, Game::new(board, Allowance::Casual)).await
        }
        "retry" => {
            let game = retried_game(&fields, &visit).await?;
            known(&mut visit, Mode::Retry, game).await
        }
        _ => {
            let shape = fields.choice("mode", &Shape::ALL, Shape::name)?.ok_or(missing("mode"))?;
            let difficulty =
                fields.choice("difficulty", &Difficulty::ALL, Difficulty::name)?.unwrap_or(Difficulty::Normal);
            let level = (shape == Shape::Classic).then(|| difficulty.name().into());
            let another = fields::encode([("mode", Some(mode.into())), ("difficulty", level)]);
            let new = dealt(&visit, Order::Standard(shape, difficulty), fields.number("seed")?, Some(another)).await?;
            begin(&mut visit, new, "").await
        }
    }
}

pub(super) async fn dealt(
    visit: &Visit,
    order: Order,
    seed: Option<u64>,
    another: Option<String>,
) -> Result<NewGame, Problem> {
    let (board, mode) = (visit.live().deal(visit.caller(), order, seed).await?, order.mode());
    Ok(NewGame { mode, game: Game::new(board, mode.allowance()), fresh: seed.is_none(), another })
}

/// Starts the game and goes to it, with `query` after its address.
pub(super) async fn begin(visit: &mut Visit, new: NewGame, query: &str) -> Reply {
    visit.enrol().await?;
    let seat = visit.seat().await?;
    let slug = visit.live().start(&seat, new).await?;
    visit.site().metrics.games.inc();
    visit.redirect(format_args!("/games/{slug}{query}"))
}

/// Starts on a board that the visitor named. It may be a daily that they have yet to try.
pub(super) async fn known(visit: &mut Visit, mode: Mode, game: Game) -> Reply {
    if daily::spoiled_for(visit, game.board(), visit.player_id()).await?.is_some() {
        return visit.redirect("/play/daily?notice=ranked-first");
    }
    begin(visit, NewGame { mode, game, fresh: false, another: None }, "").await
}

async fn campaign_level(visit: &Visit, fields: &Fields) -> Result<Order, Problem> {
    let asked: usize = fields.number("level")?.ok_or(missing("level"))?;
    let found = u8::try_from(asked).ok().and_then(|number| Some((number, campaign::level(number)?)));
    let (number, level) =
        found.ok_or_else(|| Problem::bad(Phrase::new("campaign-no-level").with("last", campaign::LEVELS)))?;
    let won = own_stars(visit).await?.len();
    if asked > won + 1 {
        return Err(Problem::bad(Phrase::new("campaign-locked").with("level", won + 1)));
    }
    Ok(Order::Campaign(number, level))
}

async fn shared_board(fields: &Fields, visit: &Visit) -> Result<Board, Problem> {
    if let Some(code) = fields.text("code") {
        return match replay::decode(visit, code).await? {
            Portable::Tiles(game) => Ok(game.board().clone()),
            Portable::Duel(_) => Err(Problem::bad("code-is-duel")),
        };
    }
    let slug = fields.text("deal").ok_or(missing("deal"))?.to_owned();
    let deal = visit.live().store.read(move |db| deals::by_slug(db, &slug)).await?;
    Ok(deal.ok_or(Problem::not_found("problem-no-deal"))?.1)
}

async fn retried_game(fields: &Fields, visit: &Visit) -> Result<Game, Problem> {
    let slug = fields.text("replay").ok_or(missing("replay"))?;
    let step = fields.number("step")?.ok_or(missing("step"))?;
    let game = replay::load(visit, slug).await?.game.rewound(step);
    if game.status().is_over() { Err(Problem::bad("problem-retry-over")) } else { Ok(game) }
}
