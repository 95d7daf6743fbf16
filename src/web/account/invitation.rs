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
    back: WayBack,
}

pub async fn show(visit: Visit, app: Data<AppState>, query: Input<InviteCodeForm>) -> Reply {
    let v = &visit.context;
    let back = query.back.or("/play");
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
    let back = form.back.or("/play");
    match visit.guess("invite-wrong", || app.gate.try_code(&visit.request, form.code.as_deref().unwrap_or_default())) {
        Ok(()) => redirect(v, back),
        Err(problem) => show_again(&InviteCodePage { v, back, complaint: Some(v.say(&problem.phrase)) }, &problem),
    }
}
