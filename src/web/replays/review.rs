//! `/r/{id}/review`: the move after which a game could no longer be won.

use actix_web::web::{Data, Path};
use askama::Template;

use super::link::Link;
use crate::live::Live;
use crate::live::replays::{self, Access, review};
use crate::portable;
use crate::store::records::Replay;
use crate::tiles::game::Game;
use crate::tiles::layout::TileId;
use crate::tiles::moves::Move;
use crate::tiles::review::Review;
use crate::web::http::{Limit, Reply, Visit, html, redirect};
use crate::web::i18n::Phrase;
use crate::web::view::Context;
use crate::web::view::conclusion::Conclusion;
use crate::web::view::scene::{Mark, Scene};

/// The last position that is known to be winnable, with what was played there and what wins.
struct Crossroads {
    step: usize,
    scene: Scene,
    played: Option<Phrase>,
    better: Option<Phrase>,
    solution: Option<String>,
}

impl Crossroads {
    fn new(v: &Context, whole: &Game, step: usize, line: &[TileId]) -> Self {
        let mut game = whole.rewound(step);
        let better = line.first().copied();
        let played = if let Some(Move::Pick(tile)) = whole.log().iter().nth(step) { Some(tile) } else { None };
        let played = played.filter(|&tile| Some(tile) != better);
        let scene = Scene::new(game.board(), game.position()).marked(played, Mark::Bad).marked(better, Mark::Good);
        let describe = |id| match scene.tiles.iter().find(|tile| tile.id == id) {
            Some(tile) => scene.label(v, tile),
            None => v.t("tile-on-shelf").with("kind", v.kind(&game.position().kind(id))),
        };
        let (played, better) = (played.map(describe), better.map(describe));
        let is_solved = line.iter().all(|&tile| game.play(&Move::Pick(tile)).is_ok());
        let solution = is_solved.then(|| format!("/p/{}?step={step}", portable::of_game(&game)));
        Self { step, scene, played, better, solution }
    }
}

#[derive(Template)]
#[template(path = "pages/review.html")]
struct ReviewPage<'a> {
    v: &'a Context,
    replay: &'a Replay,
    conclusion: Option<Conclusion>,
    crossroads: Option<Crossroads>,
}

pub async fn show(visit: Visit, live: Data<Live>, slug: Path<String>) -> Reply {
    visit.spend(Limit::Replays)?;
    let replay = match replays::open_record(&live, visit.context.player_id(), &slug).await? {
        Access::Open(replay) => replay,
        Access::Shielded { day, .. } => return Link::read("r", &slug).1.shield(&visit.context, day),
    };
    let crossroads = match &replay.review {
        Some(Review::Resigned { winnable_at, line } | Review::Mistake { winnable_at, line, .. }) => {
            Some(Crossroads::new(&visit.context, &replay.game, *winnable_at, line))
        }
        _ => None,
    };
    html(&ReviewPage {
        v: &visit.context,
        replay: &replay,
        conclusion: replay.review.as_ref().map(Conclusion::new),
        crossroads,
    })
}

pub async fn work_out(visit: Visit, live: Data<Live>, slug: Path<String>) -> Reply {
    if let Some(record) = review::find_unreviewed(&live, &slug).await? {
        visit.spend(Limit::Searches)?;
        review::work_out(&live, visit.caller(), record).await?;
    }
    redirect(&visit.context, format_args!("/r/{slug}/review"))
}
