//! `/paste`: opening a portable link that another site made.

use actix_web::web::Data;
use askama::Template;
use serde::Deserialize;

use super::link::Link;
use crate::app::{App, replays};
use crate::model::fields::Verbatim;
use crate::portable::{self, SUFFIX};
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, html, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

/// Mail programs wrap at 64 to 80 columns, so the longest code takes fewer lines than this.
const MOST_LINES: usize = 1000;
const NARROWEST_WRAP: usize = 60;

#[derive(Template)]
#[template(path = "pages/paste.html")]
struct PastePage<'a> {
    v: &'a Context,
    pasted: &'a str,
    complaint: Option<Phrase>,
}

#[derive(Deserialize)]
pub struct PasteLinkForm {
    #[serde(default)]
    link: Verbatim,
}

pub async fn show(visit: Visit) -> Reply {
    html(&PastePage { v: &visit.context, pasted: "", complaint: None })
}

pub async fn open(visit: Visit, app: Data<AppState>, form: Input<PasteLinkForm>) -> Reply {
    let v = &visit.context;
    let pasted = form.link.0.as_str();
    let found = address_in(&visit, &app, &unwrapped(pasted)).await;
    match found {
        Ok(address) => redirect(v, address),
        Err(problem) => show_again(&PastePage { v, pasted, complaint: Some(v.say(&problem.phrase)) }, &problem),
    }
}

/// Where the first thing that looks like a portable code begins in a text: in a link, or else alone.
fn code_in(text: &str) -> Option<&str> {
    let is_code = |text: &&str| {
        text.split_once('-').is_some_and(|(label, _)| label.len() > 1 && label[1..].parse::<u32>().is_ok())
    };
    let starts = text.match_indices("/p/").map(|(at, folder)| &text[at + folder.len()..]).chain([text.trim()]);
    starts.filter(|rest| rest.starts_with(['t', 'd'])).find(is_code)
}

/// Mail breaks a long link into lines, and may quote them. They are joined up to the code's checksum, so that a sign-off
/// below stays out. Faces and a query come after that, and go on to the next line only from a full one.
fn unwrapped(text: &str) -> String {
    let mut lines = text.lines().map(|line| line.trim_start_matches(['>', ' ']).trim_end()).take(MOST_LINES).peekable();
    let mut joined = String::new();
    let mut full_line = NARROWEST_WRAP;
    while let Some(line) = lines.next() {
        joined += line;
        if let Some(rest) = code_in(&joined).filter(|rest| portable::is_whole(Link::read("p", rest).0)) {
            let may_be_cut = line.len() >= full_line && rest.contains([SUFFIX, '?']) && !rest.contains(' ');
            if !may_be_cut && !lines.peek().is_some_and(|next| next.starts_with([SUFFIX, '?'])) {
                break;
            }
        }
        if code_in(&joined).is_some() {
            full_line = full_line.max(line.len());
        }
    }
    joined
}

/// This site's address for the link, or the bare code, that is somewhere in a text.
async fn address_in(visit: &Visit, app: &App, text: &str) -> Result<String, Problem> {
    let Some(rest) = code_in(text) else {
        return Err(Problem::bad(if text.contains("/r/") { "paste-short" } else { "paste-none" }));
    };
    let (code, link) = Link::read("p", rest);
    visit.spend(Limit::Replays)?;
    replays::check_code(app, visit.caller(), code).await?;
    let query = rest[link.path.len() - "/p/".len()..]
        .split(|letter: char| !letter.is_ascii_graphic())
        .next()
        .filter(|query| query.starts_with('?'));
    Ok(link.path + query.unwrap_or_default())
}
