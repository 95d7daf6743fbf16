//! `/join`: giving the invite code, in a form or in a link.

use actix_web::web::Data;
use askama::Template;
use serde::Deserialize;

use crate::web::http::input::WayBack;
use crate::web::http::{AppState, Input, Reply, Visit, html, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

#[derive(Template)]
#[template(path = "pages/join.html")]
struct InviteCodePage<'a> {
    v: &'a Context,
    back: &'a str,
    complaint: Option<Phrase>,
}

#[derive(Deserialize)]
pub struct InviteCodeForm {
    code: Option<String>,
    #[serde(default)]
    back: String,
}

impl InviteCodeForm {
    /// A host may give `back` as the address bar shows it, and a chat app may run words into its end.
    fn way_back(&self, Visit { request, context: v, .. }: &Visit) -> String {
        let end = self.back.find(|letter: char| !letter.is_ascii_graphic() || ",!;()\"'<>".contains(letter));
        let mut back = &self.back[..end.unwrap_or(self.back.len())];
        back = back.trim_end_matches(['.', ':', '?']);
        back = back.strip_prefix(&v.absolute("")).unwrap_or(back);
        let is_page =
            |back: &str| request.resource_map().has_resource(&v.url(back.split('?').next().unwrap_or_default()));
        back = back.strip_prefix(&v.url("")).filter(|_| !is_page(back)).unwrap_or(back);
        WayBack(back.into()).or("/play").into()
    }
}

pub async fn show(visit: Visit, app: Data<AppState>, query: Input<InviteCodeForm>) -> Reply {
    let v = &visit.context;
    let back = &query.way_back(&visit);
    if app.gate.admits(&app, &visit.request).await? {
        redirect(v, back)
    } else if query.code.is_some() {
        enter(visit, app, query).await
    } else {
        html(&InviteCodePage { v, back, complaint: None })
    }
}

pub async fn enter(visit: Visit, app: Data<AppState>, form: Input<InviteCodeForm>) -> Reply {
    let v = &visit.context;
    let back = &form.way_back(&visit);
    match visit.guess("invite-wrong", || app.gate.try_code(&visit.request, form.code.as_deref().unwrap_or_default())) {
        Ok(()) => redirect(v, back),
        Err(problem) => show_again(&InviteCodePage { v, back, complaint: Some(v.say(&problem.phrase)) }, &problem),
    }
}
