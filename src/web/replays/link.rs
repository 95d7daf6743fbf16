//! What a replay link asks for, and the page that stands in for one that would spoil a daily or a race.

use actix_web::http::StatusCode;
use askama::Template;

use crate::live::replays::Shield;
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
    /// Within the site, without an extension.
    pub path: String,
    pub format: Format,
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
        let (name, extension) = trim_link(segment).split_once('.').unwrap_or((trim_link(segment), ""));
        let format = match extension {
            "json" => Format::Json,
            "png" => Format::Png,
            "gif" => Format::Gif,
            "solution" => Format::Solution,
            _ => Format::Page,
        };
        (name, Self { path: format!("/{folder}/{name}"), format })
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
