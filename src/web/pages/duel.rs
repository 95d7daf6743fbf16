//! `/duels/{id}`: a duel as one of its players sees it, or its invitation.

use actix_web::http::StatusCode;
use actix_web::web::Path;
use askama::Template;

use super::replay::tidy;
use crate::clock::SECOND;
use crate::duel::game::{Direction, Side};
use crate::duel::space;
use crate::live::duels::matchmaking::may_accept;
use crate::live::duels::turns::finish_of;
use crate::store::duels::{Fighter, Fixture, Kind, Phase};
use crate::web::Reply;
use crate::web::fields::{Fields, missing};
use crate::web::limits::Limit;
use crate::web::phrase::Phrase;
use crate::web::problem::Problem;
use crate::web::view::arena::{self, ArenaView};
use crate::web::view::share::Share;
use crate::web::visit::Visit;

const NOTICES: [&str; 1] = ["turn-taken"];

/// It is given the player's own choice alone, so no template can show the rival's.
#[derive(Template)]
#[template(path = "pages/duel.html", blocks = ["table"])]
struct Page<'a> {
    v: &'a Visit,
    fixture: &'a Fixture,
    side: Side,
    own_choice: Option<Direction>,
    names: [Phrase; 2],
    arena: ArenaView,
    notice: Option<Phrase>,
    share: Option<Share>,
    /// The rival is waiting for a rematch.
    is_challenged: bool,
}

impl Page<'_> {
    fn is_choosing(&self) -> bool {
        self.fixture.phase == Phase::Playing && self.own_choice.is_none()
    }

    /// Where a waiting page asks for news. A page with a choice to make never does.
    fn watch_url(&self) -> Option<String> {
        let is_waiting = self.fixture.phase != Phase::Over && !self.is_choosing();
        is_waiting.then(|| self.v.url(format_args!("/duels/{}?after={}", self.fixture.slug, self.fixture.version)))
    }

    fn seconds_left(&self) -> Option<i64> {
        self.fixture.deadline.map(|deadline| (deadline - self.v.live().clock.now()).max(0) / SECOND)
    }

    /// The path to send, while the other seat is open to anyone.
    fn invitation(&self) -> Option<String> {
        let is_open = self.fixture.kind == Kind::Invite && self.fixture.fighters[Side::B.index()] == Fighter::Nobody;
        is_open.then(|| format!("/duels/{}", self.fixture.slug))
    }

    /// What lies in a direction from the player's head.
    fn ahead(&self, direction: &Direction) -> &'static str {
        let duel = &self.fixture.duel;
        if space::is_open(duel, self.side, *direction) {
            "open"
        } else if duel.arena().is_wall(duel.head(self.side).step(*direction)) {
            "wall"
        } else {
            "snake"
        }
    }

    /// Without scripts, a refresh that finds the server down is the last. One that is stopping gets time to come back.
    fn refresh_seconds(&self) -> u8 {
        if self.v.live().is_stopping() { 8 } else { 1 }
    }
}

#[derive(Template)]
#[template(path = "pages/invitation.html")]
struct Invitation<'a> {
    v: &'a Visit,
    slug: &'a str,
    host: Phrase,
    arena: ArenaView,
}

fn no_duel() -> Problem {
    Problem::not_found("problem-no-duel")
}

pub async fn show(visit: Visit, segment: Path<String>) -> Reply {
    let slug = tidy(&segment);
    let after = visit.query().number("after")?;
    let fixture = match visit.player_id() {
        Some(player) => {
            visit.within_move_limit(player)?;
            visit.live().duel_for(player, slug, after).await?
        }
        None => visit.live().duel(slug).await?,
    };
    answer(&visit, fixture.ok_or_else(no_duel)?, visit.notice(&NOTICES)).await
}

async fn answer(visit: &Visit, mut fixture: Fixture, notice: Option<Phrase>) -> Reply {
    let (arena, names) = (ArenaView::new(&fixture.duel), arena::names(&fixture.fighters));
    if may_accept(&fixture, visit.player_id()) {
        if visit.is_htmx() {
            return visit.redirect(format_args!("/duels/{}", fixture.slug));
        }
        let [host, _] = names;
        return visit.html(&Invitation { v: visit, slug: &fixture.slug, host, arena });
    }
    let Some(side) = visit.player_id().and_then(|player| fixture.side_of(player)) else {
        return match fixture.phase {
            Phase::Over => visit.redirect(format_args!("/r/{}", fixture.slug)),
            _ if visit.session.is_none() => Err(Problem::new(StatusCode::FORBIDDEN, "problem-duel-cookies")),
            _ => Err(Problem::new(StatusCode::FORBIDDEN, "problem-duel-taken")),
        };
    };
    if let Some(paired) = fixture.successor.as_ref().filter(|_| fixture.phase == Phase::Waiting) {
        return visit.redirect(format_args!("/duels/{paired}"));
    }
    let own_choice = std::mem::take(&mut fixture.choices)[side.index()];
    let share = (fixture.phase == Phase::Over).then(|| Share::of_duel(&fixture));
    let mut is_challenged = false;
    if let Some(rematch) = &fixture.successor {
        is_challenged = visit.live().duel(rematch).await?.is_some_and(|offer| may_accept(&offer, visit.player_id()));
    }
    let page = Page { v: visit, fixture: &fixture, side, own_choice, names, arena, notice, share, is_challenged };
    if visit.is_htmx() { visit.html(&page.as_table()) } else { visit.html(&page) }
}

pub async fn choose(visit: Visit, slug: Path<String>, fields: Fields) -> Reply {
    let player = visit.known_player()?.id;
    let direction = fields.choice("direction", &Direction::ALL, Direction::name)?.ok_or(missing("direction"))?;
    let turns_seen = fields.number("turn")?.ok_or(missing("turn"))?;
    visit.within_move_limit(player)?;
    let (fixture, taken) =
        visit.live().choose(visit.caller(), &slug, player, turns_seen, direction).await?.ok_or_else(no_duel)?;
    let notice = (!taken && fixture.phase != Phase::Over).then_some(NOTICES[0]);
    match notice {
        _ if visit.is_htmx() => answer(&visit, fixture, notice.map(|name| visit.named("notice", name))).await,
        Some(name) => visit.redirect(format_args!("/duels/{}?notice={name}", fixture.slug)),
        None => visit.redirect(format_args!("/duels/{}", fixture.slug)),
    }
}

pub async fn accept(mut visit: Visit, slug: Path<String>) -> Reply {
    let fixture = visit.live().duel(&slug).await?.ok_or_else(no_duel)?;
    let player = visit.enrol().await?;
    visit.live().accept_duel(&slug, &player).await?;
    visit.redirect(format_args!("/duels/{}", fixture.slug))
}

/// With the field `cancel` it only calls off a duel that has not begun, so that a late click cannot lose one.
pub async fn resign(visit: Visit, slug: Path<String>, fields: Fields) -> Reply {
    let player = visit.known_player()?.id;
    if fields.text("cancel").is_none() {
        visit.live().resign_duel(&slug, player).await?.ok_or_else(no_duel)?;
    } else if visit.live().cancel_duel(&slug, player).await? {
        return visit.redirect("/duel");
    }
    visit.redirect(format_args!("/duels/{slug}"))
}

pub async fn rematch(visit: Visit, slug: Path<String>) -> Reply {
    visit.within(Limit::NewGames)?;
    let rematch = visit.live().rematch(&slug, visit.known_player()?).await?;
    visit.redirect(format_args!("/duels/{}", rematch.ok_or(Problem::bad("problem-no-rematch"))?))
}
