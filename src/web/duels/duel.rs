//! `/duels/{id}`: a duel as one of its players sees it, or its invitation.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use askama::Template;
use serde::Deserialize;

use crate::app::duels::clock;
use crate::app::duels::matchmaking::{self, may_accept};
use crate::app::duels::outcome::finish_of;
use crate::app::work::notifier::Topic;
use crate::app::{App, duels};
use crate::clock::{MINUTE, Millis, SECOND};
use crate::duel::game::{Direction, Side};
use crate::duel::space;
use crate::model::fields;
use crate::model::{DuelSlug, PlayerId};
use crate::store;
use crate::store::duels::{DuelKind, Fighter, Fixture, Phase};
use crate::store::ratings::RatingChange;
use crate::web::http::held::{self, Held};
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, frame, html, redirect};
use crate::web::i18n::{Notice, NoticeQuery, Phrase, complaints};
use crate::web::view::Context;
use crate::web::view::arena::{self, ArenaView};
use crate::web::view::share::Share;

/// How long a waiting page's request is held before it is answered unchanged.
const LONGEST_WAIT: Millis = 15 * SECOND;
/// The command line can end a duel, and announces nothing, so a waiting page looks this often.
pub(super) const LOOK_AGAIN: Duration = Duration::from_secs(2);
/// How long after a duel its result listens for the offer of a rematch.
const REMATCH_TIME: Millis = 5 * MINUTE;
/// A plain page listens through this many waits. Browsers follow 16 redirects or more.
const REMATCH_WAITS: usize = 12;
pub(super) const NOTICES: &[Notice] = &[Notice::TurnTaken, Notice::Declined];

/// It is given the player's own choice alone, so no template can show the rival's.
#[derive(Template)]
#[template(path = "pages/duel.html", blocks = ["table"])]
pub(super) struct DuelPage<'a> {
    v: &'a Context,
    frame: Option<String>,
    fixture: Fixture,
    side: Side,
    own_choice: Option<Direction>,
    names: [Phrase; 2],
    arena: ArenaView,
    notice: Option<Phrase>,
    share: Option<Share>,
    /// The rematch that the rival offers.
    offer: Option<DuelSlug>,
    awaits_offer: bool,
    rating: Option<RatingChange>,
    seconds_left: Option<i64>,
    /// How long a waiting page without scripts pauses before it asks for news.
    pause_seconds: i64,
}

/// What a page shows that can change. While this stays the same, a stream leaves its buttons alone.
#[derive(PartialEq)]
pub(super) struct DuelState {
    phase: Phase,
    turns: usize,
    own_choice: Option<Direction>,
    deadline: Option<Millis>,
    offer: Option<DuelSlug>,
}

impl<'a> DuelPage<'a> {
    pub async fn load(
        visit: &'a Visit,
        app: &App,
        mut fixture: Fixture,
        side: Side,
        notice: Option<Phrase>,
    ) -> Result<Self, Problem> {
        let v = &visit.context;
        let mut offer = None;
        if let Some(rematch) = fixture.successor {
            offer = matchmaking::offer_to(app, rematch, v.player_id()).await?;
        }
        let mut ratings = None;
        if (fixture.phase, fixture.kind) == (Phase::Over, DuelKind::Lobby) {
            let slug = fixture.slug;
            ratings = app.read(move |db| store::duels::rating_changes(db, slug)).await?;
        }
        let restarting = (app.is_stopping() && fixture.phase != Phase::Over).then(|| v.t("duel-restarting"));
        let has_room = AppState::of(&visit.request).holds.has_room_for(visit.caller());
        Ok(Self {
            v,
            frame: None,
            side,
            own_choice: std::mem::take(&mut fixture.choices)[side.index()],
            names: arena::names(&fixture.fighters),
            arena: ArenaView::new(&fixture.duel),
            notice: restarting.or(notice),
            share: (fixture.phase == Phase::Over).then(|| Share::of_duel(&fixture)),
            offer,
            awaits_offer: awaits_offer(app, &fixture),
            rating: ratings.map(|ratings| ratings[side.index()]),
            seconds_left: fixture.deadline.map(|deadline| (deadline - app.clock.now()).max(0) / SECOND),
            // A reload that finds the server down is the last, so one that is stopping gets time to come back.
            pause_seconds: if app.is_stopping() || !has_room { held::RETRY_SECONDS.into() } else { 1 },
            fixture,
        })
    }

    pub fn state(&self) -> DuelState {
        DuelState {
            phase: self.fixture.phase,
            turns: self.fixture.duel.turns().len(),
            own_choice: self.own_choice,
            deadline: self.fixture.deadline,
            offer: self.offer,
        }
    }

    pub fn can_change(&self) -> bool {
        self.fixture.phase != Phase::Over || self.awaits_offer
    }

    pub fn table(&self) -> askama::Result<String> {
        self.as_table().render()
    }

    fn is_choosing(&self) -> bool {
        self.fixture.phase == Phase::Playing && self.own_choice.is_none() && !clock::is_stopped(&self.fixture)
    }

    /// Where a waiting page asks for news. A page with a choice to make never does.
    fn watch_url(&self) -> Option<String> {
        let Fixture { slug, version, phase, .. } = &self.fixture;
        match phase {
            Phase::Over if self.awaits_offer => Some(self.v.url(rematch_news(&self.fixture, REMATCH_WAITS))),
            _ if *phase == Phase::Over || self.is_choosing() => None,
            _ => Some(self.v.url(format_args!("/duels/{slug}?after={version}"))),
        }
    }

    /// When a plain page reloads, and from where. One with a choice to make waits until its time is up.
    fn refresh(&self) -> Option<(i64, String)> {
        let at_time_up = || Some((self.seconds_left? + 1, self.v.url(format_args!("/duels/{}", self.fixture.slug))));
        self.watch_url().map(|url| (self.pause_seconds, url)).or_else(at_time_up)
    }

    /// Whether a direction leads straight back into the player's own neck.
    fn turns_back(&self, direction: &Direction) -> bool {
        let duel = &self.fixture.duel;
        duel.snake(self.side).get(1) == Some(&duel.head(self.side).step(*direction))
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
    slug: DuelSlug,
    host: Phrase,
    /// It is kept for this visitor, who may therefore decline it.
    is_personal: bool,
    arena: ArenaView,
}

#[derive(Deserialize)]
pub struct WatchQuery {
    /// The version that the page shows. The answer waits for a later one.
    after: Option<i64>,
    /// Given by a result, which must not be replaced without cause: how many more times to wait.
    waits: Option<usize>,
}

pub async fn show(
    visit: Visit,
    app: Data<AppState>,
    slug: Path<DuelSlug>,
    query: Input<WatchQuery>,
    asked: Input<NoticeQuery>,
) -> Reply {
    let v = &visit.context;
    let slug = *slug;
    let Some(player) = v.player_id() else {
        return answer(&visit, &app, duels::find(&app, slug).await?, None).await;
    };
    visit.spend(Limit::Moves)?;
    let fixture = watch(&visit, &app, player, slug, query.after).await?;
    let is_unchanged = query.after == Some(fixture.version);
    if query.after.is_some() && !is_unchanged && duels::is_away(&app, &fixture, player).await? {
        // Only a page that is still open follows this, and so shows that its player is there.
        return redirect(v, format_args!("/duels/{slug}"));
    }
    match query.waits.filter(|_| is_unchanged) {
        // A browser keeps its page through redirects, and after a 204.
        Some(waits @ 1..=REMATCH_WAITS) if !v.is_htmx() => redirect(v, rematch_news(&fixture, waits - 1)),
        Some(_) if !v.is_htmx() || awaits_offer(&app, &fixture) => Ok(HttpResponse::NoContent().finish()),
        _ => answer(&visit, &app, fixture, asked.among(NOTICES)).await,
    }
}

/// Finds the duel, and notes that the player is there. While it is at version `after`, this first waits a while for a
/// change. The end of that wait shows nothing of the player, whose page may have closed meanwhile.
async fn watch(
    visit: &Visit,
    app: &App,
    player: PlayerId,
    slug: DuelSlug,
    after: Option<i64>,
) -> Result<Fixture, Problem> {
    let end = app.clock.now() + LONGEST_WAIT;
    let mut held = after.and_then(|_| Held::wait(visit, Topic::Duel(slug)));
    let find = async || Ok::<_, Problem>(duels::find(app, slug).await?);
    let mut fixture = duels::attend(app, find().await?, player).await?;
    while let Some(held) = &mut held
        && after == Some(fixture.version)
        && app.clock.now() < end
        && held.pause(LOOK_AGAIN).await.is_ok()
    {
        fixture = find().await?;
    }
    Ok(fixture)
}

fn awaits_offer(app: &App, fixture: &Fixture) -> bool {
    let is_between_people = fixture.fighters.iter().all(|fighter| fighter.player().is_some());
    fixture.phase == Phase::Over && is_between_people && app.clock.now() - fixture.seen_at < REMATCH_TIME
}

fn rematch_news(fixture: &Fixture, waits: usize) -> String {
    format!("/duels/{}?after={}&waits={waits}", fixture.slug, fixture.version)
}

/// The duel for its players, the invitation for someone who may accept it, and the replay once there is one.
pub(super) async fn answer(visit: &Visit, app: &App, fixture: Fixture, notice: Option<Notice>) -> Reply {
    let v = &visit.context;
    let path = format!("/duels/{}", fixture.slug);
    if may_accept(&fixture, v.player_id()) {
        if v.is_htmx() {
            return redirect(v, path);
        }
        let [host, _] = arena::names(&fixture.fighters);
        let is_personal = fixture.fighters[Side::B.index()] != Fighter::Nobody;
        return html(&Invitation { v, slug: fixture.slug, host, is_personal, arena: ArenaView::new(&fixture.duel) });
    }
    let Some(side) = v.player_id().and_then(|player| fixture.side_of(player)) else {
        return match fixture.phase {
            Phase::Over => redirect(v, format_args!("/r/{}", fixture.slug)),
            _ if visit.session.is_none() => Err(Problem::new(StatusCode::FORBIDDEN, "problem-duel-cookies")),
            _ => Err(Problem::new(StatusCode::FORBIDDEN, "problem-duel-taken")),
        };
    };
    if let Some(path) = moved_to(&fixture, side) {
        return redirect(v, path);
    }
    let mut page = DuelPage::load(visit, app, fixture, side, v.notice(notice)).await?;
    if v.is_htmx() {
        return html(&page.as_table());
    }
    let query = fields::encode([("notice", notice.map(|notice| notice.name().into()))]);
    page.frame = page.can_change().then(|| frame::offer(visit, &path, &query)).flatten();
    html(&page)
}

/// Where a player goes from a duel that will never begin: to the one they were paired into, or back from a rematch.
pub(super) fn moved_to(fixture: &Fixture, side: Side) -> Option<String> {
    let path = format!("/duels/{}", fixture.successor.filter(|_| fixture.phase == Phase::Waiting)?);
    Some(if fixture.kind == DuelKind::Lobby || side == Side::B { path } else { Notice::Declined.at(path) })
}
