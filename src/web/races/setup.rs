//! `/races`: making a race.

use actix_web::web::Data;
use askama::Template;
use serde::Deserialize;

use crate::app::races::setup;
use crate::model::fields::Fields;
use crate::model::start::Start;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::recipe::Shape;
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, html, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

const DEFAULT_MINUTES: u16 = 10;
const OFFERED_MINUTES: [u16; 5] = [3, 5, DEFAULT_MINUTES, 20, 30];

#[derive(Template)]
#[template(path = "pages/race-setup.html")]
struct RaceSetupPage<'a> {
    v: &'a Context,
    sent: &'a Fields,
    complaint: Option<Phrase>,
}

impl RaceSetupPage<'_> {
    /// Whether this choice was sent, or is the default.
    fn is_chosen(&self, state: &str, choice: impl ToString, default: impl ToString) -> bool {
        self.sent.text(state).unwrap_or(&default.to_string()) == choice.to_string()
    }
}

/// With `mode`, the fields are those of `POST /games`. Without, the board is a classic one.
#[derive(Deserialize)]
struct RaceFields {
    mode: Option<String>,
    difficulty: Option<Difficulty>,
    minutes: Option<u16>,
}

pub async fn show(visit: Visit) -> Reply {
    html(&RaceSetupPage { v: &visit.context, sent: &Fields::default(), complaint: None })
}

pub async fn create(mut visit: Visit, app: Data<AppState>, sent: Input<Fields>) -> Reply {
    let created = async {
        let RaceFields { mode, difficulty, minutes } = sent.read()?;
        let start = match mode {
            Some(_) => Start::decode(&sent)?,
            None => Start::Standard {
                shape: Shape::Classic,
                difficulty: difficulty.unwrap_or(Difficulty::Easy),
                seed: None,
            },
        };
        visit.spend(Limit::NewGames)?;
        let plan = setup::prepare(&app, visit.caller(), &start, minutes.unwrap_or(DEFAULT_MINUTES)).await?;
        Ok::<_, Problem>(setup::create(&app, visit.enrol().await?.id, plan).await?)
    };
    let created = created.await;
    let v = &visit.context;
    match created {
        Ok(slug) => redirect(v, format_args!("/races/{slug}")),
        Err(problem) => {
            show_again(&RaceSetupPage { v, sent: &sent, complaint: Some(v.say(&problem.phrase)) }, &problem)
        }
    }
}
