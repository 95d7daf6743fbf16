//! `/games/{id}/live/{token}`: a board whose response stays open, and has each change appended to it.
//! `docs/live-board.md` gives the reasons.

use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::web::{Bytes, Data, Path};
use askama::Template;
use serde::Deserialize;

use super::game::{address, opening_notice};
use super::made::DifferencesQuery;
use super::moves::MoveForm;
use super::pieces::{Extras, FRAMES, Pieces};
use super::rival::RivalLine;
use crate::app::races::course::{self, GameShown, Onward};
use crate::app::races::room::Placing;
use crate::app::work::notifier::Topic;
use crate::app::{Rejection, play};
use crate::clock::{MINUTE, Millis};
use crate::model::{GameSlug, RaceSlug};
use crate::tiles::layout::TileId;
use crate::web::http::frame::{self, Inbox, Opening};
use crate::web::http::held::{self, End, Feed};
use crate::web::http::{AppState, Input, Problem, Reply, Visit};
use crate::web::i18n::{Notice, NoticeQuery, Phrase};
use crate::web::view::Context;
use crate::web::view::changes::Shown;
use crate::web::view::table::{Focus, GameTable, Guard};

/// A racer's place and time change without their moving.
const RACE_PACE: Duration = Duration::from_secs(1);
const LONGEST_IDLE: Millis = 5 * MINUTE;

#[derive(Template)]
#[template(path = "pages/live-board.html")]
struct Beginning<'a> {
    v: &'a Context,
    table: &'a GameTable,
}

/// The open response, and what it has shown so far.
struct BoardFeed {
    visit: Visit,
    app: Data<AppState>,
    game: GameSlug,
    inbox: Arc<Inbox>,
    shown: Shown,
    shows_notice: bool,
    shown_placing: Option<Placing>,
    shown_rival: Option<RivalLine>,
    /// What it shows, as its race sees it.
    stage: GameShown,
    changed_at: Millis,
    /// Set once the game has shown its last change.
    end: Option<End>,
}

impl BoardFeed {
    /// Whether it shows something that changes without a move.
    fn is_timed(&self) -> bool {
        self.shown_placing.is_some() || self.shown_rival.is_some()
    }

    /// A racer's result stays open, to be led to the next round or race.
    async fn end_after(&mut self, table: &GameTable) -> Result<Option<End>, Problem> {
        if table.abandoned {
            self.stage = GameShown::Void;
        } else if table.is_final() && self.stage == GameShown::Board {
            let is_early = self.shown_placing.as_ref().is_some_and(|placing| placing.time_left > 0);
            self.stage = if is_early { GameShown::EarlyResult } else { GameShown::Result };
        }
        Ok(match course::onward(&self.app, table.mode, table.player, table.slug, self.stage).await? {
            Some(Onward::Go(race)) => Some(to_race(race)),
            Some(Onward::Wait) => None,
            None if table.abandoned => Some(End::Resting),
            None => table.is_final().then(|| End::Finished(String::new())),
        })
    }

    /// The pieces that turn what is shown into `table`.
    async fn draw(
        &mut self,
        table: &GameTable,
        pressed: &[TileId],
        notice: Option<Phrase>,
        is_arrival: bool,
    ) -> Result<String, Problem> {
        let v = &self.visit.context;
        let is_first = self.shown.moves().is_none();
        let has_moved = self.shown.moves() != Some(table.moves);
        let mut changes = self.shown.update(table, pressed);
        let notice = notice.or_else(|| table.hint_sentence(v).filter(|_| has_moved));
        changes.notice = notice.is_some() || has_moved && self.shows_notice;
        if changes.notice {
            self.shows_notice = notice.is_some();
        }
        let mut extras = Extras::default();
        if is_first || changes.dialog {
            extras = Box::pin(Extras::load(v, &self.app, table)).await?;
        } else if self.is_timed() {
            extras.placing = course::placing(&self.app, table.mode, table.player).await?;
            extras.rival = RivalLine::load(&self.app, table).await?;
        }
        if std::mem::replace(&mut self.shown_rival, extras.rival.clone()) == extras.rival {
            extras.rival = None;
        }
        if std::mem::replace(&mut self.shown_placing, extras.placing.clone()) == extras.placing {
            extras.placing = None;
        }
        if has_moved {
            self.changed_at = self.app.clock.now();
        }
        let has_lost_dialog = !is_first && changes.dialog && table.can_pick();
        let guard = (is_arrival || has_lost_dialog).then_some(Guard::Board);
        let focus = Focus::Unchanged;
        let html = Pieces { v, table, changes, extras, notice, view: None, focus, guard, offers_live_board: false }
            .render()?;
        self.end = self.end_after(table).await?;
        Ok(html)
    }
}

/// A frame cannot move the page around it, so it shows the race itself.
fn to_race(race: RaceSlug) -> End {
    End::GoTo(held::stream_address(&format!("/races/{race}")))
}

impl Feed for BoardFeed {
    const LOST: &str = "live-lost";

    fn context(&self) -> &Context {
        &self.visit.context
    }

    fn path(&self) -> String {
        address(self.game, None, None)
    }

    fn pace(&self) -> Duration {
        match (&self.end, &self.shown_placing) {
            (Some(_), _) => Duration::ZERO,
            (None, Some(_)) => RACE_PACE,
            (None, None) => held::BEAT,
        }
    }

    async fn look(&mut self, is_news: bool) -> Result<Vec<Bytes>, End> {
        if let Some(end) = self.end.take() {
            return Err(end);
        } else if !is_news && self.shown_placing.is_none() && self.app.clock.now() - self.changed_at >= LONGEST_IDLE {
            return Err(End::Resting);
        } else if !is_news && !self.is_timed() {
            return Ok(Vec::new());
        }
        // These are taken first, so that the game is at least as new as they are.
        let pressed = std::mem::take(&mut *self.inbox.pressed.lock());
        let refusal = self.inbox.refusal.lock().take();
        // The race's page tells a racer who has been banned, or whose place has gone to another browser.
        let race = self.shown_placing.as_ref().map(|placing| placing.race);
        let seat = self.visit.take_seat().await.map_err(|_| race.map_or(End::Resting, to_race))?;
        let table = play::look(&self.app, &seat, self.game, GameTable::new).await;
        let table = table.map_err(|rejection| match (rejection, race) {
            (Rejection::NoGame, Some(race)) => to_race(race),
            _ => End::Interrupted,
        })?;
        let pieces = self.draw(&table, &pressed, refusal, false).await;
        Ok(vec![pieces.map_err(|_| End::Interrupted)?.into()])
    }
}

#[derive(Deserialize)]
pub struct StreamQuery {
    /// A press on another page has just led here.
    #[serde(default)]
    arrived: bool,
}

pub async fn show(
    request: HttpRequest,
    app: Data<AppState>,
    path: Path<(GameSlug, String)>,
    query: Input<StreamQuery>,
    differences: Input<DifferencesQuery>,
    said: Input<NoticeQuery>,
) -> Reply {
    let (game, token) = path.into_inner();
    let page = address(game, None, None);
    let mut visit = Visit::as_guest(&request);
    let Ok(seat) = visit.take_seat().await else { return frame::unavailable(&visit.context, &page) };
    let (held, inbox) = match frame::open(&mut visit, &page, &token, Topic::Games(seat.player)) {
        Opening::Stream(held, inbox) => (held, inbox),
        Opening::Instead(reply) => return reply,
    };
    let v = &visit.context;
    let Ok(table) = play::look(&app, &seat, game, GameTable::new).await else {
        return frame::unavailable(v, &page);
    };
    v.show_deal(&table.deal);
    let notice = opening_notice(v, &table, &said, &differences);
    let beginning = Beginning { v, table: &table }.render()?;
    let shown = Shown::nothing(&table);
    let mut feed = BoardFeed {
        visit,
        app,
        game,
        inbox,
        shown,
        shows_notice: false,
        shown_placing: None,
        shown_rival: None,
        stage: GameShown::Board,
        changed_at: 0,
        end: None,
    };
    let pieces = feed.draw(&table, &[], notice, query.arrived).await?;
    Ok(held.stream(beginning + pieces.as_str(), feed))
}

/// The answer is always empty, and the stream says what happened.
pub async fn play(
    request: HttpRequest,
    app: Data<AppState>,
    path: Path<(GameSlug, String)>,
    form: Input<MoveForm>,
) -> Reply {
    let (game, token) = path.into_inner();
    let mut visit = Visit::as_guest(&request);
    let Some(inbox) = Inbox::find(&visit, &token) else { return Ok(frame::no_content()) };
    let played = match visit.take_seat().await {
        Ok(seat) => form.play(&visit, &seat, &app, game, true, |_| ()).await,
        Err(problem) => Err(problem),
    };
    if let Some(tile) = form.tile.and_then(|tile| TileId::try_from(tile).ok()) {
        inbox.note_press(tile);
    }
    let v = &visit.context;
    // The second tap of a double tap needs no remark.
    let remark = |((), notice): ((), Option<Notice>)| v.notice(notice.filter(|&notice| notice != Notice::Gone));
    if let Some(refusal) = played.map_or_else(|problem| Some(v.say(&problem.phrase)), remark) {
        inbox.refuse(&visit, refusal);
    }
    Ok(frame::no_content())
}
