//! `/races/{id}`: the race, from its invitation to its podium.
//!
//! The plain address is a page that ends, so programs and previews can read it. It goes on at once to `?view=live`, whose
//! response stays open.

use actix_web::web::{Bytes, Data, Path};
use askama::Template;
use futures_util::{StreamExt, stream};
use serde::Deserialize;

use super::feed::{self, RaceFeed};
use super::pieces::{RacePieces, Role, Viewing};
use crate::app::Rejection;
use crate::app::races;
use crate::app::races::room::{Field, Placing, RacePhase};
use crate::clock::MINUTE;
use crate::web::http::routing::trim_link;
use crate::web::http::{AppState, Input, Problem, Reply, Seated, Visit, html, open_response, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

/// How often a page reloads if it cannot stay open.
const RELOAD_SECONDS: u32 = 1;

#[derive(Template)]
#[template(path = "pages/race.html")]
struct RacePage<'a> {
    v: &'a Context,
    field: Field,
    role: Role,
    pieces: &'a RacePieces,
    /// Where the page goes by itself, and after how many seconds.
    leads_to: Option<(String, u32)>,
    stays_open: bool,
    complaint: Option<Phrase>,
}

impl<'a> RacePage<'a> {
    fn new(viewing: &'a Viewing, role: Role, pieces: &'a RacePieces) -> Self {
        let v = &viewing.visit.context;
        let field = viewing.room.field().clone();
        Self { v, field, role, pieces, leads_to: None, stays_open: false, complaint: None }
    }

    fn title(&self) -> Phrase {
        self.v.t("race-title").with("board", self.v.mode(&self.field.race.terms.mode))
    }

    fn terms(&self) -> Phrase {
        let minutes = self.field.race.terms.time_limit / MINUTE;
        self.v.t("race-terms").with("tiles", self.field.tiles).with("minutes", minutes)
    }

    /// What marks the visitor's own line in the standings.
    fn own_id(&self) -> i64 {
        self.v.player_id().and_then(|player| self.field.racer(player)).map_or(0, |racer| racer.id)
    }
}

#[derive(Deserialize)]
pub struct RaceQuery {
    view: Option<String>,
    watch: Option<i64>,
}

pub async fn show(visit: Visit, app: Data<AppState>, segment: Path<String>, query: Input<RaceQuery>) -> Reply {
    let room = races::find(&app, trim_link(&segment)).await?;
    let mut viewing = Viewing::new(visit, app, room, query.watch);
    let role = viewing.role();
    let v = &viewing.visit.context;
    let game = v.player_id().and_then(|player| viewing.room.field().racer(player)?.game.clone());
    if let Some(game) = game.filter(|_| role.has_board()) {
        return redirect(v, format_args!("/games/{game}"));
    }
    let asks_live = query.view.as_deref() == Some("live");
    let can_stay_open = open_response::suits(&viewing.visit);
    let awaits_next = !role.leads && (role.races || asks_live) && feed::awaits_next_race(&viewing);
    let changes = role.phase != RacePhase::Over || awaits_next;
    let feed = (changes && asks_live && can_stay_open).then(|| RaceFeed::open(&viewing)).flatten();
    let pieces = viewing.draw(role, None).await?;
    let page = RacePage::new(&viewing, role, &pieces);
    let Some(feed) = feed else {
        let seconds = match role.phase {
            _ if changes && can_stay_open && !asks_live => Some(0),
            RacePhase::Over => None,
            // A reload would lose a name that is being typed, or a press on Start.
            _ if role.can_join() || role.leads && role.phase == RacePhase::Waiting => None,
            _ => Some(RELOAD_SECONDS),
        };
        return html(&RacePage { leads_to: seconds.map(|seconds| (viewing.live_path(), seconds)), ..page });
    };
    let opening = Bytes::from(RacePage { stays_open: true, ..page }.render()?);
    Ok(open_response::html(stream::iter([opening]).chain(feed.follow(viewing, role, pieces))))
}

/// The page, with the name that was typed and why it was refused.
pub async fn refuse_name(mut viewing: Viewing, name: &str, problem: &Problem) -> Reply {
    let role = viewing.role();
    let pieces = viewing.draw(role, Some(name)).await?;
    let complaint = Some(viewing.visit.context.say(&problem.phrase));
    show_again(&RacePage { complaint, ..RacePage::new(&viewing, role, &pieces) }, problem)
}

pub async fn go_to(visit: Visit, app: Data<AppState>, slug: Path<String>) -> Reply {
    races::find(&app, &slug).await?;
    redirect(&visit.context, format_args!("/races/{slug}"))
}

#[derive(Template)]
#[template(path = "parts/race-place.html")]
struct PlacePiece<'a> {
    v: &'a Context,
    placing: Placing,
}

/// What shows beside a racer's board, for htmx to ask for between moves.
pub async fn place(Seated { visit, seat }: Seated, app: Data<AppState>, slug: Path<String>) -> Reply {
    let placing = races::find(&app, &slug).await?.field().placing(seat.player, app.clock.now());
    html(&PlacePiece { v: &visit.context, placing: placing.ok_or(Rejection::NoGame)? })
}
