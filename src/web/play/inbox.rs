//! `#inbox`: the lobby's news of the player's links.

use actix_web::web::Data;
use serde::Deserialize;

use crate::app::inbox::{self, MOST_ANSWERS, News};
use crate::app::{App, contests};
use crate::model::RecordId;
use crate::store::contests::Contestant;
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, redirect};
use crate::web::i18n::Phrase;
use crate::web::view::{Context, dare};

const NAMED_ANSWERS: usize = 3;

/// The news of one link.
pub struct Line {
    pub sentences: Vec<Phrase>,
    /// The page that tells the rest.
    pub path: String,
    pub latest: RecordId,
}

impl Line {
    fn new(v: &Context, news: &News) -> Self {
        let named = news.answers.iter().take(NAMED_ANSWERS);
        let mut sentences: Vec<Phrase> = named.map(|answer| tell(v, answer, &news.link)).collect();
        match news.answers.len() {
            0 => sentences.push(v.t("inbox-return").with("name", dare::name(&news.link.name))),
            1..=NAMED_ANSWERS => {}
            MOST_ANSWERS => sentences.push(v.t("inbox-many")),
            count => sentences.push(v.t("inbox-more").with("count", count - NAMED_ANSWERS)),
        }
        let path = news.only_game().map_or_else(|| format!("/c/{}#results", news.deal), |game| format!("/r/{game}"));
        Self { sentences, path, latest: news.latest }
    }
}

fn tell(v: &Context, answer: &Contestant, link: &Contestant) -> Phrase {
    let sentence = v.named("inbox", contests::outcome(answer, link).name()).with("name", dare::name(&answer.name));
    sentence.with("margin", dare::margin(answer.score.against(link.score).margin))
}

/// Newest first.
pub async fn load(v: &Context, app: &App) -> Result<Vec<Line>, Problem> {
    let Some(player) = v.player_id() else { return Ok(Vec::new()) };
    Ok(app.read(move |db| inbox::of(db, player)).await?.iter().map(|news| Line::new(v, news)).collect())
}

#[derive(Deserialize)]
pub struct DismissForm {
    latest: i64,
}

pub async fn dismiss(visit: Visit, app: Data<AppState>, form: Input<DismissForm>) -> Reply {
    let player = visit.require_player()?.id;
    visit.spend(Limit::Edits)?;
    inbox::dismiss(&app, player, RecordId(form.latest)).await?;
    redirect(&visit.context, "/play")
}
