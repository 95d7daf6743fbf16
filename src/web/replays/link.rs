//! What a replay link asks for, and the page that stands in for one that would spoil a daily or a race.

use actix_web::http::StatusCode;
use askama::Template;

use crate::app::replays::Shield;
use crate::model::ReplaySlug;
use crate::model::start::Start;
use crate::portable::SUFFIX;
use crate::web::http::routing::trim_link;
use crate::web::http::{Problem, Reply, html};
use crate::web::view::Context;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Page,
    /// The page, for moves that the solver made.
    Solution,
    Json,
    Png,
    Gif,
}

pub struct Link {
    /// Within the site, without an extension. A portable link's ends in its faces.
    pub path: String,
    pub format: Format,
    /// The site is by invitation, and this visitor must give the code before they can play.
    pub needs_invite: bool,
}

#[derive(Template)]
#[template(path = "pages/shield.html")]
struct ShieldPage<'a> {
    v: &'a Context,
    by: Shield,
    link: &'a Link,
}

impl Link {
    /// Reads what follows `/folder/`. Returns the slug or code too.
    pub fn read<'a>(folder: &str, segment: &'a str) -> (&'a str, Self) {
        // A portable link's notes may end in `-` or `_`, so those are not taken for punctuation there.
        let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && !"-_.~".contains(letter);
        let whole = segment.split(is_foreign).next().unwrap_or_default().trim_end_matches(['.', SUFFIX]);
        let link = if folder == "p" && whole.contains(SUFFIX) { whole } else { trim_link(segment) };
        let (name, extension) = link.split_once('.').unwrap_or((link, ""));
        let format = match trim_link(extension) {
            "json" => Format::Json,
            "png" => Format::Png,
            "gif" => Format::Gif,
            "solution" => Format::Solution,
            _ => Format::Page,
        };
        (name, Self { path: format!("/{folder}/{name}"), format, needs_invite: false })
    }

    /// What starts a try against the game.
    pub fn start(&self) -> Start {
        match self.path.strip_prefix("/r/") {
            Some(slug) => Start::Rival { replay: ReplaySlug::read(slug) },
            None => {
                Start::SharedCode { code: self.path.trim_start_matches("/p/").into(), is_upload: false, resume: true }
            }
        }
    }

    /// As a page it is a success, so that chat apps still show its preview.
    pub fn shield(&self, v: &Context, by: Shield) -> Reply {
        if matches!(self.format, Format::Json | Format::Gif) {
            return Err(Problem::new(
                StatusCode::FORBIDDEN,
                if by == Shield::Race { "shield-race" } else { "shield-text" },
            ));
        }
        html(&ShieldPage { v, by, link: self })
    }
}
