//! `POST /levels`: an uploaded or pasted board or level file.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::http::StatusCode;
use actix_web::web::{Bytes, Data, Payload};
use askama::Template;
use futures_util::FutureExt;
use serde::Deserialize;

use super::custom::CustomPage;
use super::launch::launch;
use crate::app::start::{PreparedLevel, prepare_level};
use crate::app::{App, Rejection};
use crate::model::fields::{Fields, Verbatim};
use crate::portable;
use crate::tiles::game::{Allowance, Game};
use crate::tiles::level::{self, Level, LevelError, Unreadable};
use crate::tiles::position::Position;
use crate::tiles::solve::has_whole_matches;
use crate::web::http::input::{Body, BodyLimit};
use crate::web::http::{AppState, Limit, Problem, Reply, Visit, html, show_again};
use crate::web::i18n::{Notice, Phrase, complaints};
use crate::web::view::Context;
use crate::web::view::scene::Scene;
use crate::web::view::site::header_text;

/// The file, and room for the form around it.
pub const UPLOAD: BodyLimit = BodyLimit { bytes: level::MAX_BYTES + (64 << 10), time: Duration::from_secs(30) };
/// A real level is a fraction of this. Sending a longer text back would hold megabytes for each slow reader.
const KEPT_BYTES: usize = 128 << 10;

#[derive(Template)]
#[template(path = "pages/verdict.html")]
struct VerdictPage<'a> {
    v: &'a Context,
    verdict: &'static str,
    notice: Option<Phrase>,
    /// Some kind does not come in whole matches.
    is_uneven: bool,
    scene: Scene,
    tiles: usize,
    code: String,
}

pub async fn upload(mut visit: Visit, app: Data<AppState>, payload: Payload) -> Reply {
    let mut pasted = String::new();
    let answered = async {
        // Over the rate, a body is opened only if it is small enough to be shown again.
        let allowed = visit.spend(Limit::Searches);
        let explain = |problem: Problem| match (&allowed, problem.status) {
            (Err(too_often), _) => too_often.clone(),
            (_, StatusCode::PAYLOAD_TOO_LARGE) => Rejection::Level(LevelError::TooLarge).into(),
            _ => problem,
        };
        let body = Body::read(&visit.request, payload.into_inner()).await.map_err(explain)?;
        if body.bytes.len() > KEPT_BYTES {
            allowed.clone()?;
        }
        let content_type = header_text(&visit.request, "content-type").unwrap_or_default().to_owned();
        let opened = app.pools.quick.run(visit.caller(), move || read(&content_type, body)).await?;
        let level;
        (level, pasted) = opened.ok_or(Problem::bad("problem-body"))?;
        allowed?;
        play(&mut visit, &app, level.map_err(refusal)?).await
    };
    answered.await.or_else(|problem| {
        let v = &visit.context;
        let no_numbers = Fields::default();
        let level_complaint = Some(v.say(&problem.phrase));
        show_again(&CustomPage { pasted: &pasted, level_complaint, ..CustomPage::new(v, &no_numbers) }, &problem)
    })
}

fn refusal(unreadable: Unreadable) -> Problem {
    let status = Problem::from(Rejection::Level(unreadable.error.clone())).status;
    Problem::new(status, complaints::of_unreadable(unreadable))
}

#[derive(Deserialize)]
struct PasteForm {
    #[serde(default)]
    text: Verbatim,
}

/// The level, and the pasted text to show again if something goes wrong. `None` if the form is garbled.
fn read(content_type: &str, body: Body) -> Option<(Result<Level, Unreadable>, String)> {
    let (file, pasted) = match multer::parse_boundary(content_type) {
        // The whole body is in memory, so nothing is waited for.
        Ok(boundary) => unpack(boundary, body.bytes).now_or_never()?.ok()?,
        Err(_) => (Bytes::new(), Fields::parse(&body.bytes).read::<PasteForm>().ok()?.text.0),
    };
    let level = level::examine(if file.is_empty() { pasted.as_bytes() } else { &file });
    Some((level, Some(pasted).filter(|text| text.len() <= KEPT_BYTES).unwrap_or_default()))
}

async fn unpack(boundary: String, body: Vec<u8>) -> multer::Result<(Bytes, String)> {
    let mut parts = multer::Multipart::new(futures_util::stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let (mut file, mut pasted) = Default::default();
    while let Some(part) = parts.next_field().await? {
        match part.name() {
            Some("file") => file = part.bytes().await?,
            Some("text") => pasted = String::from_utf8_lossy(&part.bytes().await?).into(),
            _ => {}
        }
    }
    Ok((file, pasted))
}

async fn play(visit: &mut Visit, app: &App, level: Level) -> Reply {
    let notice = level.has_special_tiles().then_some(Notice::SpecialTiles);
    match prepare_level(app, visit.caller(), level).await? {
        PreparedLevel::Dealt(prepared) => {
            launch(visit, app, prepared, "", notice.map(|notice| ("notice", notice.name()))).await
        }
        PreparedLevel::Judged(board, verdict) => {
            let scene = Scene::start(&board, false);
            let tiles = board.layout().tile_count();
            let is_uneven = !has_whole_matches(&board, &Position::start(&board));
            let code = portable::of_game(&Game::new(board, Allowance::Casual));
            let v = &visit.context;
            let verdict = verdict.name();
            html(&VerdictPage { v, verdict, notice: v.notice(notice), is_uneven, scene, tiles, code })
        }
    }
}
