//! `/races/{id}`: the race, from its invitation to its podium.
//!
//! The plain address is a page that ends, so programs and previews can read it. It goes on at once to `?view=live`, whose
//! response stays open.

use actix_web::http::header;
use actix_web::web::{Bytes, Data, Path};
use askama::Template;
use serde::Deserialize;

use super::feed::RaceFeed;
use super::pieces::{SteadyPieces, Typed};
use super::view::{RaceView, Role, Showing};
use crate::app::races::room::RacePhase;
use crate::app::work::notifier::Topic;
use crate::app::{App, accounts, races};
use crate::model::{RaceSlug, RacerId};
use crate::web::http::frame::{self, Opening};
use crate::web::http::held::{self, Held};
use crate::web::http::{AppState, Input, Problem, Reply, Visit, html, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

/// How often a page reloads if it cannot stay open.
const RELOAD_SECONDS: u32 = 1;

#[derive(Template)]
#[template(path = "pages/race.html")]
struct RacePage<'a> {
    v: &'a Context,
    race: RaceSlug,
    title: Phrase,
    terms: Phrase,
    role: Role,
    /// What marks the visitor's own line in the standings.
    own_id: i64,
    pieces: Vec<Bytes>,
    /// Where the page goes by itself, and after how many seconds.
    leads_to: Option<(String, u32)>,
    stays_open: bool,
    complaint: Option<Phrase>,
}

impl<'a> RacePage<'a> {
    fn new(view: &'a RaceView, role: Role, pieces: Vec<Bytes>) -> Self {
        let v = &view.visit.context;
        let state = view.room.state();
        let steady = SteadyPieces { v, role, state: &state, typed: None };
        Self {
            v,
            race: state.race.slug,
            title: steady.title(),
            terms: steady.terms(),
            role,
            own_id: v.player_id().and_then(|player| state.racer(player)).map_or(0, |racer| racer.id.0),
            pieces,
            leads_to: None,
            stays_open: false,
            complaint: None,
        }
    }
}

#[derive(Deserialize)]
pub struct RaceQuery {
    view: Option<Showing>,
    watch: Option<RacerId>,
}

pub async fn show(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, query: Input<RaceQuery>) -> Reply {
    let room = races::find(&app, *slug).await?;
    refuse_banned(&visit, &app).await?;
    let showing = query.view.filter(|&view| view != Showing::Racers).unwrap_or(Showing::Plain);
    let successor = room.state().race.successor;
    if let Some(current) = successor.filter(|_| showing != Showing::Results) {
        return redirect(&visit.context, showing.path(current));
    }
    let mut view = RaceView::new(visit, app, room, showing, query.watch);
    let role = view.role();
    if let Some(game) = role.turns_into() {
        return redirect(&view.visit.context, view.board_path(game));
    }
    let may_change = view.may_change(role);
    let asks_to_stay = showing == view.held_showing();
    if let Some(held) =
        (may_change && asks_to_stay).then(|| Held::page(&view.visit, Topic::Race(view.room.id))).flatten()
    {
        return stream(held, view, role, None).await;
    }
    let is_browser = held::suits(&view.visit);
    let seconds = match role.phase {
        _ if !may_change => None,
        _ if is_browser && !asks_to_stay => Some(0),
        _ if role.is_over => None,
        // A reload would lose a name that is being typed, or a press on Start.
        _ if role.can_join() => None,
        RacePhase::Waiting | RacePhase::Over if role.organises && !role.is_screen() => None,
        _ => Some(RELOAD_SECONDS),
    };
    let pieces = [view.draw_steady(role, None)?, view.draw_moving(role).await?].concat();
    let leads_to = seconds.map(|seconds| (view.live_path(), seconds));
    html(&RacePage { leads_to, ..RacePage::new(&view, role, pieces) })
}

/// The same in a game's frame, where a racer's board is led between rounds.
pub async fn show_in_frame(mut visit: Visit, app: Data<AppState>, path: Path<(RaceSlug, String)>) -> Reply {
    let (slug, token) = path.into_inner();
    let page = Showing::Plain.path(slug);
    let Ok(room) = races::find_current(&app, slug).await else { return frame::unavailable(&visit.context, &page) };
    let held = match frame::open(&mut visit, &page, &token, Topic::Race(room.id)) {
        Opening::Stream(held, _) => held,
        Opening::Instead(reply) => return reply,
    };
    let complaint = refuse_banned(&visit, &app).await.err().map(|problem| visit.context.say(&problem.phrase));
    let view = RaceView::new(visit, app, room, Showing::Live, None);
    let role = view.role();
    match role.turns_into() {
        Some(game) => redirect(&view.visit.context, view.board_path(game)),
        None => stream(held, view, role, complaint).await,
    }
}

async fn refuse_banned(visit: &Visit, app: &App) -> Result<(), Problem> {
    let Some(session) = visit.session.filter(|_| visit.context.player.is_none()) else { return Ok(()) };
    Ok(accounts::refuse_banned(app, session).await?)
}

async fn stream(held: Held, view: RaceView, role: Role, complaint: Option<Phrase>) -> Reply {
    let mut feed = RaceFeed::new(view);
    let pieces = feed.changes(role).await?;
    let opening = RacePage { stays_open: true, complaint, ..RacePage::new(&feed.view, role, pieces) }.render()?;
    let mut response = held.stream(opening, feed);
    if role.is_screen() {
        // Firefox and Safari obey this even after a response that was cut off, so a projector survives a crash.
        response.headers_mut().insert(header::REFRESH, held::RETRY_SECONDS.into());
    }
    Ok(response)
}

/// The page, with the name that was typed and why it was refused.
pub async fn refuse(mut view: RaceView, typed: Typed<'_>, problem: &Problem) -> Reply {
    let role = view.role();
    let pieces = [view.draw_steady(role, Some(typed))?, view.draw_moving(role).await?].concat();
    let complaint = Some(view.visit.context.say(&problem.phrase));
    show_again(&RacePage { complaint, ..RacePage::new(&view, role, pieces) }, problem)
}

pub async fn go_to(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>) -> Reply {
    races::find(&app, *slug).await?;
    redirect(&visit.context, format_args!("/races/{slug}"))
}
