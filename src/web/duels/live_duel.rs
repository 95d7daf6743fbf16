//! `/duels/{id}/live/{token}`: a duel whose response stays open, and has each turn appended to it.

use std::sync::Arc;
use std::time::Duration;

use actix_web::web::{Bytes, Data, Path};
use askama::Template;

use super::actions::TurnForm;
use super::duel::{DuelPage, DuelState, LOOK_AGAIN, NOTICES, moved_to};
use crate::app::duels::{self, turns};
use crate::app::work::notifier::Topic;
use crate::clock::{MINUTE, Millis};
use crate::model::{DuelSlug, PlayerId};
use crate::store::duels::Fixture;
use crate::web::http::frame::{self, Inbox, Opening};
use crate::web::http::held::{End, Feed, stream_address};
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit};
use crate::web::i18n::{NoticeQuery, Phrase};
use crate::web::view::Context;

/// Long enough for a friend to answer an invitation.
const LONGEST_IDLE: Millis = 15 * MINUTE;

#[derive(Template)]
#[template(path = "pages/live-duel.html")]
struct Beginning<'a> {
    v: &'a Context,
}

struct DuelFeed {
    visit: Visit,
    app: Data<AppState>,
    slug: DuelSlug,
    player: PlayerId,
    inbox: Arc<Inbox>,
    shown: Option<DuelState>,
    changed_at: Millis,
}

impl DuelFeed {
    /// The duel, if it differs from what is shown.
    async fn draw(&mut self, fixture: Fixture, notice: Option<Phrase>) -> Result<String, End> {
        let side = fixture.side_of(self.player).ok_or(End::Resting)?;
        if let Some(path) = moved_to(&fixture, side) {
            return Err(End::GoTo(stream_address(&path)));
        }
        let has_notice = notice.is_some();
        let page = DuelPage::load(&self.visit, &self.app, fixture, side, notice).await.map_err(|_| End::Interrupted)?;
        let mut table = String::new();
        if has_notice || self.shown != Some(page.state()) {
            table = page.table().map_err(|_| End::Interrupted)?;
            self.shown = Some(page.state());
            self.changed_at = self.app.clock.now();
        }
        if page.can_change() { Ok(table) } else { Err(End::Finished(table)) }
    }
}

impl Feed for DuelFeed {
    const LOST: &str = "live-duel-lost";

    fn context(&self) -> &Context {
        &self.visit.context
    }

    fn path(&self) -> String {
        format!("/duels/{}", self.slug)
    }

    fn pace(&self) -> Duration {
        if self.shown.is_some() { LOOK_AGAIN } else { Duration::ZERO }
    }

    async fn look(&mut self, is_news: bool) -> Result<Vec<Bytes>, End> {
        if !is_news && self.app.clock.now() - self.changed_at >= LONGEST_IDLE {
            return Err(End::Resting);
        }
        let fixture = duels::find(&self.app, self.slug).await.map_err(|_| End::Resting)?;
        if self.shown.is_some() && duels::is_away(&self.app, &fixture, self.player).await.unwrap_or(false) {
            // A connection can outlast its page. Only one that is still open follows this, and so starts the clock.
            return Err(End::GoTo(stream_address(&self.path())));
        }
        let fixture = duels::attend(&self.app, fixture, self.player).await.map_err(|_| End::Interrupted)?;
        let notice = self.inbox.refusal.lock().take();
        Ok(vec![self.draw(fixture, notice).await?.into()])
    }
}

pub async fn show(
    mut visit: Visit,
    app: Data<AppState>,
    path: Path<(DuelSlug, String)>,
    said: Input<NoticeQuery>,
) -> Reply {
    let (slug, token) = path.into_inner();
    let page = format!("/duels/{slug}");
    let player = visit.context.player_id().filter(|_| visit.spend(Limit::Moves).is_ok());
    let Some(player) = player else { return frame::unavailable(&visit.context, &page) };
    let (held, inbox) = match frame::open(&mut visit, &page, &token, Topic::Duel(slug)) {
        Opening::Stream(held, inbox) => (held, inbox),
        Opening::Instead(reply) => return reply,
    };
    *inbox.refusal.lock() = visit.context.notice(said.among(NOTICES));
    let beginning = Beginning { v: &visit.context }.render()?;
    let changed_at = app.clock.now();
    Ok(held.stream(beginning, DuelFeed { visit, app, slug, player, inbox, shown: None, changed_at }))
}

/// The answer is always empty, and the stream says what happened. A choice that came too late needs no remark.
pub async fn choose(visit: Visit, app: Data<AppState>, path: Path<(DuelSlug, String)>, form: Input<TurnForm>) -> Reply {
    let (slug, token) = path.into_inner();
    let Some(inbox) = Inbox::find(&visit, &token) else { return Ok(frame::no_content()) };
    let chosen = async {
        visit.spend(Limit::Moves)?;
        let player = visit.require_player()?.id;
        Ok::<_, Problem>(turns::choose(&app, visit.caller(), slug, player, form.turn, form.direction).await?)
    };
    if let Err(problem) = chosen.await {
        inbox.refuse(&visit, visit.context.say(&problem.phrase));
    }
    Ok(frame::no_content())
}
