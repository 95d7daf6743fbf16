//! `/play`: open games, the daily, the modes, and how to play.

use std::sync::LazyLock;

use askama::Template;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::live::daily::{self, Stage};
use crate::store::games::{self, OpenGame};
use crate::store::mode::Mode;
use crate::store::progress;
use crate::tiles::campaign::LEVELS;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::recipe::{Recipe, Shape};
use crate::web::Reply;
use crate::web::view::scene::Scene;
use crate::web::visit::Visit;

/// Each mode's picture is a real deal of it, in the order that the lobby offers them.
static SAMPLES: LazyLock<[(Shape, Scene); Shape::ALL.len()]> = LazyLock::new(|| {
    [Shape::Scatter, Shape::Classic, Shape::Meadow, Shape::Pyramid].map(|shape| {
        let deal = Recipe::standard_plan(shape).deal(&mut ChaCha8Rng::seed_from_u64(3));
        (shape, Scene::start(&deal.board, false))
    })
});

#[derive(Template)]
#[template(path = "pages/lobby.html")]
struct Page<'a> {
    v: &'a Visit,
    open: Vec<OpenGame>,
    stage: Stage,
    stars: Vec<u8>,
    samples: &'a [(Shape, Scene)],
}

impl Page<'_> {
    /// The game that "play now" would replace.
    fn open_classic(&self) -> Option<&OpenGame> {
        self.open.iter().find(|game| matches!(game.mode, Mode::Classic(_)))
    }
}

pub async fn show(visit: Visit) -> Reply {
    let (player, today) = (visit.player_id(), visit.live().clock.today());
    let read = visit.live().store.read(move |db| {
        let own = player
            .map(|player| Ok::<_, crate::store::StoreError>((games::open(db, player)?, progress::stars(db, player)?)));
        Ok((own.transpose()?.unwrap_or_default(), daily::stage(db, player, today)?))
    });
    let ((open, stars), stage) = read.await?;
    visit.html(&Page { v: &visit, open, stage, stars, samples: &*SAMPLES })
}
