//! `/duels/{id}`: a duel as one of its players sees it, or its invitation.

use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use askama::Template;
use serde::Deserialize;

use crate::clock::SECOND;
use crate::duel::game::{Direction, Side};
use crate::duel::space;
use crate::live::duels::matchmaking::{self, may_accept};
use crate::live::duels::turns::{self, finish_of};
use crate::live::{Live, Rejection, duels};
use crate::store::duels::{DuelKind, Fighter, Fixture, Phase};
use crate::web::http::routing::trim_link;
use crate::web::http::{Input, Limit, Problem, Reply, Visit, html, redirect};
use crate::web::i18n::{Notice, NoticeQuery, Phrase, complaints};
use crate::web::view::Context;
use crate::web::view::arena::{self, ArenaView};
use crate::web::view::share::Share;

/// It is given the player's own choice alone, so no template can show the rival's.
#[derive(Template)]
#[template(path = "pages/duel.html", blocks = ["table"])]
struct DuelPage<'a> {
    v: &'a Context,
    fixture: &'a Fixture,
    side: Side,
    own_choice: Option<Direction>,
    names: [Phrase; 2],
    arena: ArenaView,
    notice: Option<Phrase>,
    share: Option<Share>,
    /// The rival is waiting for a rematch.
    is_challenged: bool,
    seconds_left: Option<i64>,
    /// Without scripts, a refresh that finds the server down is the last. One that is stopping gets time to come back.
    refresh_seconds: u8,
}

impl DuelPage<'_> {
    fn is_choosing(&self) -> bool {
        self.fixture.phase == Phase::Playing && self.own_choice.is_none()
    }

    /// Where a waiting page asks for news. A page with a choice to make never does.
    fn watch_url(&self) -> Option<String> {
        let is_waiting = self.fixture.phase != Phase::Over && !self.is_choosing();
        is_waiting.then(|| self.v.url(format_args!("/duels/{}?after={}", self.fixture.slug, self.fixture.version)))
    }

    /// The path to send, while the other seat is open to anyone.
    fn invitation(&self) -> Option<String> {
        let is_open =
            self.fixture.kind == DuelKind::Invite && self.fixture.fighters[Side::B.index()] == Fighter::Nobody;
        is_open.then(|| format!("/duels/{}", self.fixture.slug))
    }

    /// The message for what lies in a direction from the player's head.
    fn ahead(&self, direction: &Direction) -> &'static str {
        let duel = &self.fixture.duel;
        if space::is_open(duel, self.side, *direction) {
            "ahead-open"
        } else if duel.arena().is_wall(duel.head(self.side).step(*direction)) {
            "ahead-wall"
        } else {
            "ahead-snake"
        }
    }
}

#[derive(Template)]
#[template(path = "pages/invitation.html")]
struct Invitation<'a> {
    v: &'a Context,
    slug: &'a str,
    host: Phrase,
    arena: ArenaView,
}

#[derive(Deserialize)]
pub struct WatchQuery {
    /// The version that the page shows. The answer waits for a later one.
    after: Option<i64>,
}

pub async fn show(
    visit: Visit,
    live: Data<Live>,
    segment: Path<String>,
    query: Input<WatchQuery>,
    asked: Input<NoticeQuery>,
) -> Reply {
    let fixture = match visit.context.player_id() {
        Some(player) => {
            Limit::Moves.spend(&visit.request, player)?;
            duels::watch(&live, player, trim_link(&segment), query.after).await?
        }
        None => duels::find(&live, trim_link(&segment)).await?,
    };
    answer(&visit, &live, fixture.ok_or(Rejection::NoDuel)?, asked.among(&[Notice::TurnTaken])).await
}

/// The duel for its players, the invitation for someone who may accept it, and the replay once there is one.
async fn answer(visit: &Visit, live: &Live, mut fixture: Fixture, notice: Option<Notice>) -> Reply {
    let (v, arena, names) = (&visit.context, ArenaView::new(&fixture.duel), arena::names(&fixture.fighters));
    if may_accept(&fixture, v.player_id()) {
        if v.is_htmx() {
            return redirect(v, format_args!("/duels/{}", fixture.slug));
        }
        let [host, _] = names;
        return html(&Invitation { v, slug: &fixture.slug, host, arena });
    }
    let Some(side) = v.player_id().and_then(|player| fixture.side_of(player)) else {
        return match fixture.phase {
            Phase::Over => redirect(v, format_args!("/r/{}", fixture.slug)),
            _ if visit.session.is_none() => Err(Problem::new(StatusCode::FORBIDDEN, "problem-duel-cookies")),
            _ => Err(Problem::new(StatusCode::FORBIDDEN, "problem-duel-taken")),
        };
    };
    if let Some(paired) = fixture.successor.as_ref().filter(|_| fixture.phase == Phase::Waiting) {
        return redirect(v, format_args!("/duels/{paired}"));
    }
    let mut is_challenged = false;
    if let Some(rematch) = &fixture.successor {
        is_challenged = duels::find(live, rematch).await?.is_some_and(|offer| may_accept(&offer, v.player_id()));
    }
    let page = DuelPage {
        own_choice: std::mem::take(&mut fixture.choices)[side.index()],
        share: (fixture.phase == Phase::Over).then(|| Share::of_duel(&fixture)),
        seconds_left: fixture.deadline.map(|deadline| (deadline - live.clock.now()).max(0) / SECOND),
        refresh_seconds: if live.is_stopping() { 8 } else { 1 },
        notice: v.notice(notice),
        fixture: &fixture,
        v,
        side,
        names,
        arena,
        is_challenged,
    };
    if v.is_htmx() { html(&page.as_table()) } else { html(&page) }
}

#[derive(Deserialize)]
pub struct TurnForm {
    direction: Direction,
    /// How many turns the page had seen played.
    turn: usize,
}

pub async fn choose(visit: Visit, live: Data<Live>, slug: Path<String>, form: Input<TurnForm>) -> Reply {
    let player = visit.require_player()?.id;
    Limit::Moves.spend(&visit.request, player)?;
    let chosen = turns::choose(&live, visit.caller(), &slug, player, form.turn, form.direction).await?;
    let (fixture, taken) = chosen.ok_or(Rejection::NoDuel)?;
    let address = format!("/duels/{}", fixture.slug);
    match (!taken && fixture.phase != Phase::Over).then_some(Notice::TurnTaken) {
        notice if visit.context.is_htmx() => answer(&visit, &live, fixture, notice).await,
        Some(notice) => redirect(&visit.context, notice.at(address)),
        None => redirect(&visit.context, address),
    }
}

pub async fn accept(mut visit: Visit, live: Data<Live>, slug: Path<String>) -> Reply {
    let fixture = duels::find(&live, &slug).await?.ok_or(Rejection::NoDuel)?;
    matchmaking::accept(&live, &slug, &visit.enrol().await?).await?;
    redirect(&visit.context, format_args!("/duels/{}", fixture.slug))
}

#[derive(Deserialize)]
pub struct ResignForm {
    /// Only call off a duel that has not begun, so that a late click cannot lose one.
    #[serde(default)]
    cancel: bool,
}

pub async fn resign(visit: Visit, live: Data<Live>, slug: Path<String>, form: Input<ResignForm>) -> Reply {
    let player = visit.require_player()?.id;
    if !form.cancel {
        turns::resign(&live, &slug, player).await?.ok_or(Rejection::NoDuel)?;
    } else if matchmaking::cancel(&live, &slug, player).await? {
        return redirect(&visit.context, "/duel");
    }
    redirect(&visit.context, format_args!("/duels/{slug}"))
}

pub async fn rematch(visit: Visit, live: Data<Live>, slug: Path<String>) -> Reply {
    visit.spend(Limit::NewGames)?;
    let rematch = matchmaking::rematch(&live, &slug, visit.require_player()?).await?.ok_or(Rejection::NoRematch)?;
    redirect(&visit.context, format_args!("/duels/{rematch}"))
}
