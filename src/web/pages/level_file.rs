//! `POST /levels`: an uploaded or pasted board or level file.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::http::StatusCode;
use actix_web::web::{Bytes, Payload};
use askama::Template;
use futures_util::FutureExt;

use super::{custom, start};
use crate::live::pool::within;
use crate::portable;
use crate::store::games::NewGame;
use crate::store::mode::Mode;
use crate::tiles::board::Board;
use crate::tiles::game::{Allowance, Game};
use crate::tiles::layout::{MAX_SPAN, MAX_TILES};
use crate::tiles::level::{self, Level, LevelError, Place};
use crate::tiles::position::Position;
use crate::tiles::solve::{Verdict, solve};
use crate::web::Reply;
use crate::web::fields::{Body, Fields};
use crate::web::limits::Limit;
use crate::web::phrase::Phrase;
use crate::web::problem::Problem;
use crate::web::view::scene::Scene;
use crate::web::visit::{Visit, header_text};

/// The file, and room for the form around it.
const UPLOAD_BYTES: usize = level::MAX_BYTES + (64 << 10);
const UPLOAD_TIME: Duration = Duration::from_secs(30);
/// A real level is a fraction of this. Sending a longer text back would hold megabytes for each slow reader.
const KEPT_BYTES: usize = 128 << 10;
const SEARCH_BUDGET: Duration = Duration::from_secs(2);

#[derive(Template)]
#[template(path = "pages/verdict.html")]
struct VerdictPage<'a> {
    v: &'a Visit,
    verdict: &'static str,
    scene: Scene,
    tiles: usize,
    code: String,
}

pub async fn upload(mut visit: Visit, payload: Payload) -> Reply {
    let mut pasted = String::new();
    let answered = async {
        // Over the rate, a body is read only if it is small enough to be shown again.
        let allowed = visit.within(Limit::Searches);
        let explain = |problem: Problem| match (&allowed, problem.status) {
            (Err(too_often), _) => too_often.clone(),
            (_, StatusCode::PAYLOAD_TOO_LARGE) => LevelError::TooLarge.into(),
            _ => problem,
        };
        let most = if allowed.is_ok() { UPLOAD_BYTES } else { KEPT_BYTES };
        let body = Body::read(&visit.request, payload.into_inner(), most, UPLOAD_TIME).await.map_err(explain)?;
        let content_type = header_text(&visit.request, "content-type").unwrap_or_default().to_owned();
        let opened = visit.live().pools.quick.run(visit.caller(), move || read(&content_type, body)).await?;
        let level;
        (level, pasted) = opened.ok_or(Problem::bad("problem-body"))?;
        allowed?;
        play(&mut visit, level?).await
    };
    let answered = answered.await;
    visit.or_form(answered, |complaint| {
        let no_numbers = Fields::parse(b"");
        let mut page = custom::Page::new(&visit, &no_numbers);
        (page.pasted, page.level_complaint) = (&pasted, Some(complaint));
        visit.html(&page)
    })
}

/// The level, and the pasted text to show again if something goes wrong. `None` if the form is garbled.
fn read(content_type: &str, body: Body) -> Option<(Result<Level, LevelError>, String)> {
    let (file, pasted) = match multer::parse_boundary(content_type) {
        // The whole body is in memory, so nothing is waited for.
        Ok(boundary) => unpack(boundary, body.bytes).now_or_never()?.ok()?,
        Err(_) => (Bytes::new(), Fields::parse(&body.bytes).raw("text").into()),
    };
    let level = level::read(if file.is_empty() { pasted.as_bytes() } else { &file });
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

async fn play(visit: &mut Visit, level: Level) -> Reply {
    let prepare = move || -> Result<(Board, Option<Verdict>), LevelError> {
        let mut go_on = within(SEARCH_BUDGET);
        let board = level.deal(&mut rand::rng(), &mut go_on)?;
        let verdict = level.typed_board().map(|board| solve(&board, &Position::start(&board), &mut go_on));
        Ok((board, verdict))
    };
    let (board, verdict) = visit.live().pools.search.run(visit.caller(), prepare).await??;
    let (scene, tiles) = (Scene::start(&board, false), board.layout().tile_count());
    let game = Game::new(board, Allowance::Casual);
    match verdict {
        Some(verdict) => {
            let code = portable::of_game(&game);
            visit.html(&VerdictPage { v: visit, verdict: verdict.name(), scene, tiles, code })
        }
        None => start::begin(visit, NewGame { mode: Mode::Custom, game, fresh: false, another: None }, "").await,
    }
}

fn place(place: Place) -> Phrase {
    match place {
        Place::File => Phrase::new("level-place-file"),
        Place::Tile { tile } => Phrase::new("level-place-tile").with("tile", tile),
        Place::LayerTile { layer, tile } => Phrase::new("level-place-layer").with("layer", layer).with("tile", tile),
    }
}

impl From<LevelError> for Problem {
    fn from(error: LevelError) -> Self {
        let say = Phrase::new;
        Self::bad(match error {
            LevelError::TooLarge => return Self::new(StatusCode::PAYLOAD_TOO_LARGE, "level-too-large"),
            LevelError::TooManyValues => say("level-values").with("values", level::MAX_VALUES).with("most", MAX_TILES),
            LevelError::Empty => say("level-empty"),
            LevelError::Syntax { line, column } => say("level-syntax").with("line", line).with("column", column),
            LevelError::CutShort { line, column } => say("level-cut-short").with("line", line).with("column", column),
            LevelError::WrappedSyntax { line, column } => {
                say("level-wrapped").with("line", line).with("column", column)
            }
            LevelError::NotALevel => say("level-not-one"),
            LevelError::Missing { place: at, field } => {
                say("level-missing").with("place", place(at)).with("field", field)
            }
            LevelError::Number { place: at, field, found, low, high } => say("level-number")
                .with("place", place(at))
                .with("field", field)
                .with("found", found)
                .with("low", low)
                .with("high", high),
            LevelError::Shape { place: at, field, found, example } => say("level-shape")
                .with("place", place(at))
                .with("field", field)
                .with("found", found)
                .with("example", example),
            LevelError::Key { field, found, low, high } => {
                say("level-key").with("field", field).with("found", found).with("low", low).with("high", high)
            }
            LevelError::TileCount { tiles } => say("level-tile-count").with("tiles", tiles).with("most", MAX_TILES),
            LevelError::Span { span } => say("level-span").with("span", span).with("most", MAX_SPAN),
            LevelError::PoolSize { untyped, provided } => {
                say("level-pool").with("untyped", untyped).with("provided", provided)
            }
            LevelError::OddType { tile_type, tiles } => {
                say("level-odd-type").with("type", tile_type).with("tiles", tiles)
            }
            LevelError::NoDeal => say("level-no-deal"),
        })
    }
}
