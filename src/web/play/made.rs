//! A custom game as its maker sees it: what became of their wishes, and `/games/{id}/share`, from which it is passed on.

use actix_web::web::{Data, Path};
use askama::Template;
use serde::Deserialize;

use crate::app::custom::{self, Differences};
use crate::model::GameSlug;
use crate::model::start::Start;
use crate::tiles::board_file::BoardFile;
use crate::tiles::difficulty::Difficulty;
use crate::web::http::{AppState, Input, Reply, Visit, download, html};
use crate::web::i18n::Phrase;
use crate::web::view::Context;
use crate::web::view::scene::Scene;

/// Where a deal differs from what was asked for.
#[derive(Deserialize)]
pub struct DifferencesQuery {
    /// How many tiles there were before rounding up.
    asked: Option<u16>,
    /// The bot's win rate in percent, if it is outside the difficulty's band.
    reached: Option<u16>,
}

impl DifferencesQuery {
    pub fn fields(differences: &Differences) -> [(&'static str, Option<String>); 2] {
        let percent = differences.reached.map(|rate| format!("{:.0}", rate * 100.0));
        [("asked", differences.asked.map(|asked| asked.to_string())), ("reached", percent)]
    }

    pub fn notice(&self, v: &Context, tiles: usize) -> Option<Phrase> {
        let rounded = self.asked.map(|asked| v.t("notice-rounded").with("asked", asked).with("tiles", tiles));
        let reached = self.reached.filter(|&percent| percent <= 100).map(|percent| {
            let nearest = Phrase::named("difficulty", Difficulty::nearest(f64::from(percent) / 100.0).name());
            v.t("draw-reached").with("difficulty", nearest).with("percent", percent)
        });
        let both = |first, second| v.t("draw-notices").with("first", first).with("second", second);
        rounded.into_iter().chain(reached).reduce(both)
    }
}

#[derive(Template)]
#[template(path = "pages/made.html")]
struct MadePage<'a> {
    v: &'a Context,
    game: GameSlug,
    challenge: String,
    scene: Scene,
    notice: Option<Phrase>,
    /// The fields that deal another like it, for a race.
    origin: Option<Vec<(&'static str, String)>>,
}

pub async fn share(visit: Visit, app: Data<AppState>, slug: Path<GameSlug>, query: Input<DifferencesQuery>) -> Reply {
    let v = &visit.context;
    let (deal_slug, deal) = custom::own_layout(&app, visit.context.player_id(), *slug).await?;
    html(&MadePage {
        v,
        game: *slug,
        challenge: format!("/c/{deal_slug}"),
        scene: Scene::start(&deal.board, true),
        notice: query.notice(v, deal.board.layout().tile_count()),
        origin: deal.origin.as_ref().map(Start::fields),
    })
}

pub async fn board_file(visit: Visit, app: Data<AppState>, slug: Path<GameSlug>) -> Reply {
    download("board", &BoardFile::from(&custom::reveal(&app, visit.context.player_id(), *slug).await?))
}
