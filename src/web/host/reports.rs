//! `/reports`: a visitor tells the host about a name, with one press.

use actix_web::web::Data;
use askama::Template;
use serde::Deserialize;

use crate::app::host::reports::{self, SeenOn};
use crate::model::fields::{self, FieldError};
use crate::model::{BotId, FlockId, ReplaySlug};
use crate::web::http::input::WayBack;
use crate::web::http::{AppState, Input, Limit, Reply, Visit, html, redirect};
use crate::web::view::Context;

/// One of `replay`, `bot` and `flock`.
#[derive(Deserialize)]
pub struct ReportForm {
    replay: Option<ReplaySlug>,
    bot: Option<BotId>,
    flock: Option<FlockId>,
    #[serde(default)]
    back: WayBack,
}

#[derive(Template)]
#[template(path = "host/reported.html")]
struct ThanksPage<'a> {
    v: &'a Context,
    back: &'a str,
}

pub async fn send(visit: Visit, app: Data<AppState>, form: Input<ReportForm>) -> Reply {
    let v = &visit.context;
    let seen = form.replay.map(SeenOn::Replay).or(form.bot.map(SeenOn::Bot)).or(form.flock.map(SeenOn::Flock));
    let seen = seen.ok_or(FieldError::missing("replay"))?;
    visit.spend(Limit::Reports)?;
    reports::send(&app, v.player_id(), seen).await?;
    redirect(v, format_args!("/reports?{}", fields::encode([("back", Some(form.back.or("/play").into()))])))
}

pub async fn thank(visit: Visit, query: Input<ReportForm>) -> Reply {
    html(&ThanksPage { v: &visit.context, back: query.back.or("/play") })
}
