//! `/paste`: opening a portable link that another site made.

use actix_web::web::Data;
use askama::Template;
use serde::Deserialize;

use super::link::Link;
use crate::app::{App, replays};
use crate::model::fields::Verbatim;
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, html, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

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
    let mut found = address_in(&visit, &app, pasted).await;
    if found.is_err() {
        // Mail breaks a long link into lines.
        let joined: String = pasted.lines().map(|line| line.trim_start_matches(['>', ' ']).trim_end()).collect();
        found = address_in(&visit, &app, &joined).await;
    }
    match found {
        Ok(address) => redirect(v, address),
        Err(problem) => show_again(&PastePage { v, pasted, complaint: Some(v.say(&problem.phrase)) }, &problem),
    }
}

/// This site's address for the link, or the bare code, that is somewhere in a text.
async fn address_in(visit: &Visit, app: &App, text: &str) -> Result<String, Problem> {
    let is_code = |text: &&str| {
        text.split_once('-').is_some_and(|(label, _)| label.len() > 1 && label[1..].parse::<u32>().is_ok())
    };
    let starts = text.split("/p/").skip(1).chain([text.trim()]);
    let Some(rest) = starts.filter(|rest| rest.starts_with(['t', 'd'])).find(is_code) else {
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
