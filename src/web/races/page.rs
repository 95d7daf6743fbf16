//! `/races/{id}`: the race, from its invitation to its podium.
//!
//! The plain address is a page that ends, so programs and previews can read it. It goes on at once to `?view=live`, whose
//! response stays open.

use actix_web::web::{Data, Path};
use askama::Template;
use serde::Deserialize;

use super::feed::{self, RaceFeed};
use super::pieces::{RacePieces, RaceView, Role};
use crate::app::Rejection;
use crate::app::races;
use crate::app::races::room::{Placing, RacePhase, RaceState};
use crate::app::work::notifier::Topic;
use crate::clock::MINUTE;
use crate::model::{RaceSlug, RacerId};
use crate::web::http::held::{self, Held};
use crate::web::http::{AppState, Input, Problem, Reply, Seated, Visit, html, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

/// How often a page reloads if it cannot stay open.
const RELOAD_SECONDS: u32 = 1;

#[derive(Template)]
#[template(path = "pages/race.html")]
struct RacePage<'a> {
    v: &'a Context,
    state: RaceState,
    role: Role,
    pieces: &'a RacePieces,
    /// Where the page goes by itself, and after how many seconds.
    leads_to: Option<(String, u32)>,
    stays_open: bool,
    complaint: Option<Phrase>,
}

impl<'a> RacePage<'a> {
    fn new(view: &'a RaceView, role: Role, pieces: &'a RacePieces) -> Self {
        let v = &view.visit.context;
        let state = view.room.state().clone();
        Self { v, state, role, pieces, leads_to: None, stays_open: false, complaint: None }
    }

    fn title(&self) -> Phrase {
        self.v.t("race-title").with("board", self.v.mode(&self.state.race.terms.mode))
    }

    fn terms(&self) -> Phrase {
        let minutes = self.state.race.terms.time_limit / MINUTE;
        self.v.t("race-terms").with("tiles", self.state.tiles).with("minutes", minutes)
    }

    /// What marks the visitor's own line in the standings.
    fn own_id(&self) -> i64 {
        self.v.player_id().and_then(|player| self.state.racer(player)).map_or(0, |racer| racer.id.0)
    }
}

#[derive(Deserialize)]
pub struct RaceQuery {
    view: Option<String>,
    watch: Option<RacerId>,
}

pub async fn show(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, query: Input<RaceQuery>) -> Reply {
    let room = races::find(&app, *slug).await?;
    let mut view = RaceView::new(visit, app, room, query.watch);
    let role = view.role();
    let v = &view.visit.context;
    let game = v.player_id().and_then(|player| view.room.state().racer(player)?.game);
    if let Some(game) = game.filter(|_| role.has_board()) {
        return redirect(v, format_args!("/games/{game}"));
    }
    let asks_live = query.view.as_deref() == Some("live");
    let can_stay_open = held::suits(&view.visit);
    let awaits_next = !role.leads && (role.races || asks_live) && feed::awaits_next_race(&view);
    let changes = role.phase != RacePhase::Over || awaits_next;
    let held = (changes && asks_live).then(|| Held::page(&view.visit, Topic::Race(view.room.id))).flatten();
    let pieces = view.draw(role, None).await?;
    let page = RacePage::new(&view, role, &pieces);
    let Some(held) = held else {
        let seconds = match role.phase {
            _ if changes && can_stay_open && !asks_live => Some(0),
            RacePhase::Over => None,
            // A reload would lose a name that is being typed, or a press on Start.
            _ if role.can_join() || role.leads && role.phase == RacePhase::Waiting => None,
            _ => Some(RELOAD_SECONDS),
        };
        return html(&RacePage { leads_to: seconds.map(|seconds| (view.live_path(), seconds)), ..page });
    };
    let opening = RacePage { stays_open: true, ..page }.render()?;
    Ok(held.stream(opening, RaceFeed { view, opened_as: role, shown: pieces }))
}

/// The page, with the name that was typed and why it was refused.
pub async fn refuse_name(mut view: RaceView, name: &str, problem: &Problem) -> Reply {
    let role = view.role();
    let pieces = view.draw(role, Some(name)).await?;
    let complaint = Some(view.visit.context.say(&problem.phrase));
    show_again(&RacePage { complaint, ..RacePage::new(&view, role, &pieces) }, problem)
}

pub async fn go_to(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>) -> Reply {
    races::find(&app, *slug).await?;
    redirect(&visit.context, format_args!("/races/{slug}"))
}

#[derive(Template)]
#[template(path = "parts/race-place.html")]
struct PlacePiece<'a> {
    v: &'a Context,
    placing: Placing,
}

/// What shows beside a racer's board, for htmx to ask for between moves.
pub async fn place(Seated { visit, seat }: Seated, app: Data<AppState>, slug: Path<RaceSlug>) -> Reply {
    let placing = races::find(&app, *slug).await?.state().placing(seat.player, app.clock.now());
    html(&PlacePiece { v: &visit.context, placing: placing.ok_or(Rejection::NoGame)? })
}
