//! `/r/{id}` and `/p/{code}`: finding what a replay link points at, for either game.

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Path;

use super::{duel_replay, tile_replay};
use crate::portable::{self, CodeError, Portable};
use crate::store::duels::{self, Phase};
use crate::store::records::{self, Replay};
use crate::tiles::codec::DecodeError;
use crate::web::Reply;
use crate::web::limits::Limit;
use crate::web::phrase::Phrase;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Page,
    Json,
    Png,
}

/// What was asked of a replay.
pub(super) struct Link {
    /// Within the site, without an extension.
    pub path: String,
    pub format: Format,
}

/// A link's last part, without the punctuation or words that a chat app ran into it.
pub(super) fn tidy(segment: &str) -> &str {
    let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && !"-_.".contains(letter);
    segment
        .split(is_foreign)
        .next()
        .unwrap_or_default()
        .trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric())
}

fn read<'a>(folder: &str, segment: &'a str) -> (&'a str, Link) {
    let (name, extension) = tidy(segment).split_once('.').unwrap_or((tidy(segment), ""));
    let format = match extension {
        "json" => Format::Json,
        "png" => Format::Png,
        _ => Format::Page,
    };
    (name, Link { path: format!("/{folder}/{name}"), format })
}

pub async fn stored(visit: Visit, segment: Path<String>) -> Reply {
    visit.within(Limit::Replays)?;
    let (slug, link) = read("r", &segment);
    let wanted = slug.to_owned();
    if let Some(replay) = visit.live().store.read(move |db| records::replay(db, &wanted)).await? {
        return tile_replay::show(&visit, &link, &replay.game, Some(&replay)).await;
    }
    let wanted = slug.to_owned();
    match visit.live().store.read(move |db| duels::load(db, &wanted)).await? {
        Some(fixture) if fixture.phase == Phase::Over => {
            duel_replay::show(&visit, &link, &fixture.duel, Some(&fixture)).await
        }
        _ => Err(Problem::not_found("problem-no-replay")),
    }
}

pub async fn portable(visit: Visit, segment: Path<String>) -> Reply {
    visit.within(Limit::Replays)?;
    let (code, link) = read("p", &segment);
    match decode(&visit, code).await? {
        Portable::Tiles(game) => tile_replay::show(&visit, &link, &game, None).await,
        Portable::Duel(duel) => duel_replay::show(&visit, &link, &duel, None).await,
    }
}

/// The record of a tile game.
pub(super) async fn load(visit: &Visit, slug: &str) -> Result<Replay, Problem> {
    let slug = slug.to_owned();
    visit.live().store.read(move |db| records::replay(db, &slug)).await?.ok_or(Problem::not_found("problem-no-replay"))
}

pub(super) async fn decode(visit: &Visit, code: &str) -> Result<Portable, Problem> {
    let code = code.to_owned();
    Ok(visit.live().pools.quick.run(visit.caller(), move || portable::decode(&code)).await??)
}

pub(super) fn download(name: &str, json: &impl serde::Serialize) -> Reply {
    let disposition = format!("attachment; filename=\"sheepstack-{name}.json\"");
    Ok(HttpResponse::Ok().insert_header((header::CONTENT_DISPOSITION, disposition)).json(json))
}

impl From<CodeError> for Problem {
    fn from(error: CodeError) -> Self {
        Self::bad(match error {
            CodeError::TooLong => Phrase::new("code-too-long").with("most", portable::MAX_CHARS),
            CodeError::Newer(version) => Phrase::new("code-newer").with("version", version),
            CodeError::Altered => Phrase::new("code-altered"),
            CodeError::Tiles(DecodeError::Illegal(illegal)) => {
                Phrase::new("code-illegal").with("number", illegal.number)
            }
            CodeError::Tiles(DecodeError::UnknownMove(number)) => Phrase::new("code-illegal").with("number", number),
            CodeError::Tiles(_) | CodeError::Duel(_) => Phrase::new("code-impossible"),
        })
    }
}
