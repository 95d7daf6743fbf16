//! `/races`: making a race, or finding one by its code.

use actix_web::web::{Data, Path};
use askama::Template;
use serde::Deserialize;

use crate::app::App;
use crate::app::races::{self, setup};
use crate::model::fields::Fields;
use crate::model::race_code::RaceCode;
use crate::model::start::Start;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::recipe::Shape;
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, html, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

/// What the form suggests: short puzzles, so that nobody is out for long or by luck.
const ROOM_ROUNDS: u64 = 5;
const ROOM_MINUTES: u64 = 3;
/// For a post that names no time, unless it asks for rounds of puzzles.
const DEFAULT_MINUTES: u64 = 10;
const OFFERED_ROUNDS: [u64; 5] = [1, 3, ROOM_ROUNDS, 7, 10];
const OFFERED_MINUTES: [u64; 6] = [2, ROOM_MINUTES, 5, DEFAULT_MINUTES, 20, 30];

#[derive(Template)]
#[template(path = "pages/race-setup.html")]
struct RaceSetupPage<'a> {
    v: &'a Context,
    sent: &'a Fields,
    complaint: Option<Phrase>,
    code: &'a str,
    code_complaint: Option<Phrase>,
}

impl<'a> RaceSetupPage<'a> {
    fn new(v: &'a Context, sent: &'a Fields) -> Self {
        Self { v, sent, complaint: None, code: "", code_complaint: None }
    }

    /// Whether this choice was sent, or is the default.
    fn is_chosen(&self, field: &str, choice: impl ToString, default: impl ToString) -> bool {
        self.sent.text(field).unwrap_or(&default.to_string()) == choice.to_string()
    }
}

/// With `mode`, the fields are those of `POST /games`. Without, rounds are of puzzles and a single board is classic.
#[derive(Deserialize)]
struct RaceFields {
    mode: Option<String>,
    difficulty: Option<Difficulty>,
    rounds: Option<u64>,
    minutes: Option<u64>,
}

pub async fn show(visit: Visit) -> Reply {
    html(&RaceSetupPage::new(&visit.context, &Fields::default()))
}

pub async fn create(mut visit: Visit, app: Data<AppState>, sent: Input<Fields>) -> Reply {
    let created = async {
        let RaceFields { mode, difficulty, rounds, minutes } = sent.read()?;
        let start = match (mode, difficulty, rounds) {
            (Some(_), ..) => Start::decode(&sent)?,
            (None, None, Some(_)) => Start::NEXT_PUZZLE,
            (None, ..) => Start::Standard {
                shape: Shape::Classic,
                difficulty: difficulty.unwrap_or(Difficulty::Easy),
                seed: None,
            },
        };
        let is_for_a_room = rounds.is_some() && matches!(start, Start::Puzzle { .. });
        let minutes = minutes.unwrap_or(if is_for_a_room { ROOM_MINUTES } else { DEFAULT_MINUTES });
        visit.spend(Limit::NewGames)?;
        let plan = setup::prepare(&app, visit.caller(), &start, rounds.unwrap_or(1), minutes).await?;
        Ok::<_, Problem>(setup::create(&app, visit.enrol().await?.id, plan).await?)
    };
    let created = created.await;
    let v = &visit.context;
    match created {
        Ok(slug) => redirect(v, format_args!("/races/{slug}")),
        Err(problem) => {
            let complaint = Some(v.say(&problem.phrase));
            show_again(&RaceSetupPage { complaint, ..RaceSetupPage::new(v, &sent) }, &problem)
        }
    }
}

#[derive(Deserialize)]
pub struct CodeQuery {
    code: Option<String>,
}

pub async fn follow_typed_code(visit: Visit, app: Data<AppState>, query: Input<CodeQuery>) -> Reply {
    match &query.code {
        Some(code) => follow(&visit, &app, code).await,
        None => show(visit).await,
    }
}

pub async fn follow_code(visit: Visit, app: Data<AppState>, code: Path<String>) -> Reply {
    follow(&visit, &app, &code).await
}

/// Only wrong codes count against the address, so a whole room can type the right one at once.
async fn follow(visit: &Visit, app: &App, code: &str) -> Reply {
    let v = &visit.context;
    let found = races::by_code(app, RaceCode::read(code)).await?;
    let problem = match (visit.spend(Limit::RaceCodes), found) {
        (Ok(()), Some(race)) => {
            visit.refund();
            return redirect(v, format_args!("/races/{race}"));
        }
        (Ok(()), None) => Problem::not_found("race-no-code"),
        (Err(problem), _) => problem,
    };
    let code_complaint = Some(v.say(&problem.phrase));
    show_again(&RaceSetupPage { code, code_complaint, ..RaceSetupPage::new(v, &Fields::default()) }, &problem)
}
