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
    let found = address_in(&visit, &app, pasted).await;
    match found {
        Ok(address) => redirect(v, address),
        Err(problem) => show_again(&PastePage { v, pasted, complaint: Some(v.say(&problem.phrase)) }, &problem),
    }
}

/// Where the first thing that looks like a portable code begins in a text: in a link, or else at its start.
fn code_start(text: &str) -> Option<usize> {
    let is_code = |&start: &usize| {
        let Some(version) = text[start..].strip_prefix(['t', 'd']) else { return false };
        let rest = version.trim_start_matches(|letter: char| letter.is_ascii_digit());
        rest.len() < version.len() && rest.starts_with('-')
    };
    text.match_indices("/p/").map(|(at, folder)| at + folder.len()).chain([0]).find(is_code)
}

/// The text from its code on. Mail breaks a long link into lines, and may quote them. They are joined up to the code's
/// checksum, so that a sign-off below stays out. Faces and a query come after that, and go on only from a full line.
fn unwrapped(text: &str) -> Option<String> {
    let lines = text.lines().map(|line| line.trim_start_matches(['>', ' ']).trim());
    let lines: Vec<&str> = lines.take(MOST_LINES).collect();
    let joined = lines.concat();
    let start = code_start(&joined)?;
    let mut end = 0;
    let mut full_line = NARROWEST_WRAP;
    for line in lines {
        end += line.len();
        let Some(link) = joined.get(start..end) else { continue };
        let may_be_cut = line.len() >= full_line && link.contains([SUFFIX, '?']) && !link.contains(' ');
        let goes_on = may_be_cut || joined[end..].starts_with([SUFFIX, '?']);
        if !goes_on && portable::is_whole(Link::read("p", link).0) {
            break;
        }
        full_line = full_line.max(line.len());
    }
    Some(joined[start..end].into())
}

/// This site's address for the link, or the bare code, that is somewhere in a text.
async fn address_in(visit: &Visit, app: &App, text: &str) -> Result<String, Problem> {
    visit.spend(Limit::Replays)?;
    let Some(rest) = unwrapped(text) else {
        return Err(Problem::bad(if text.contains("/r/") { "paste-short" } else { "paste-none" }));
    };
    let (code, link) = Link::read("p", &rest);
    replays::check_code(app, visit.caller(), code).await?;
    let query = rest[link.path.len() - "/p/".len()..]
        .split(|letter: char| !letter.is_ascii_graphic())
        .next()
        .filter(|query| query.starts_with('?'));
    Ok(link.path + query.unwrap_or_default())
}
