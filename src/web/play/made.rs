//! A custom game as its maker sees it: what became of their wishes, and `/games/{id}/share`, from which it is passed on.

use actix_web::web::{Data, Path};
use askama::Template;
use serde::Deserialize;

use crate::app::games::made::{self, Making};
use crate::model::start::Start;
use crate::tiles::board_file::BoardFile;
use crate::tiles::difficulty::Difficulty;
use crate::web::http::{AppState, Input, Reply, Visit, download, html};
use crate::web::i18n::Phrase;
use crate::web::view::Context;
use crate::web::view::scene::Scene;

/// Where a deal differs from what was asked for.
#[derive(Deserialize)]
pub struct MakingQuery {
    /// How many tiles there were before rounding up.
    asked: Option<u16>,
    /// The bot's win rate in percent, if it is outside the difficulty's band.
    reached: Option<u16>,
}

impl MakingQuery {
    pub fn fields(making: &Making) -> [(&'static str, Option<String>); 2] {
        let percent = making.reached.map(|rate| format!("{:.0}", rate * 100.0));
        [("asked", making.asked.map(|asked| asked.to_string())), ("reached", percent)]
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
    game: &'a str,
    challenge: String,
    scene: Scene,
    notice: Option<Phrase>,
    /// The fields that deal another like it, for a race.
    another: Option<Vec<(&'static str, String)>>,
}

pub async fn share(visit: Visit, app: Data<AppState>, slug: Path<String>, query: Input<MakingQuery>) -> Reply {
    let v = &visit.context;
    let (blank, notes) = made::own_layout(&app, visit.context.player_id(), &slug).await?;
    let another = notes.another.and_then(|fields| fields.parse::<Start>().ok());
    html(&MadePage {
        v,
        game: &slug,
        challenge: format!("/c/{}", notes.slug),
        scene: Scene::start(&blank, true),
        notice: query.notice(v, blank.layout().tile_count()),
        another: another.as_ref().map(Start::fields),
    })
}

pub async fn board_file(visit: Visit, app: Data<AppState>, slug: Path<String>) -> Reply {
    download("board", &BoardFile::from(&made::reveal(&app, visit.context.player_id(), &slug).await?))
}
