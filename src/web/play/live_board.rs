//! `/games/{id}?view=live`: a board whose response stays open, and has each change appended to it.
//! `docs/live-board.md` gives the reasons.

use std::sync::PoisonError;
use std::time::Duration;

use actix_web::http::header::{self};
use actix_web::web::{Bytes, Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use futures_util::{StreamExt, stream};
use tokio::time::{Interval, MissedTickBehavior};

use super::ending::{Ending, put_aside};
use super::moves::MoveForm;
use super::open_boards::{OpenBoards, Registration};
use crate::app::games::play;
use crate::app::races::course;
use crate::app::races::room::Placing;
use crate::app::work::notifier::Topic;
use crate::clock::{MINUTE, Millis};
use crate::model::fields::Fields;
use crate::model::mode::Mode;
use crate::store::games::OpenGame;
use crate::web::http::{AppState, Input, Problem, Reply, Seated, Visit, cookies, open_response};
use crate::web::i18n::{Notice, Phrase};
use crate::web::view::Context;
use crate::web::view::changes::Changes;
use crate::web::view::preferences::BoardStyle;
use crate::web::view::table::{Focus, GameTable};

/// The stylesheet covers a board that has had no beat for 9 seconds.
const BEAT: Duration = Duration::from_secs(4);
const RACE_BEAT: Duration = Duration::from_secs(1);
const LONGEST_IDLE: Millis = 10 * MINUTE;
/// A post cancels its frame's pending one, so tiles are spread over many, by a prime so that rows differ too.
/// One more frame serves the props.
const TILE_FRAMES: u16 = 17;

#[derive(Template)]
#[template(path = "pages/live-board.html")]
struct Opening<'a> {
    v: &'a Context,
    table: &'a GameTable,
    put_aside: Option<OpenGame>,
}

#[derive(Template)]
#[template(path = "parts/live-changes.html")]
struct Pieces<'a> {
    v: &'a Context,
    table: &'a GameTable,
    changes: Changes<'a>,
    /// Where its buttons post.
    action: String,
    /// The new notice, if it has changed.
    notice: Option<Option<Phrase>>,
    ending: Option<Ending>,
    /// A racer's new place, if it has changed.
    placing: Option<Placing>,
}

#[derive(Template)]
#[template(path = "parts/live-cover.html")]
struct Cover<'a> {
    v: &'a Context,
    is_last: bool,
}

/// The open response, and what it has shown so far.
struct Feed {
    visit: Visit,
    app: Data<AppState>,
    registration: Registration,
    shown: Option<GameTable>,
    shows_notice: bool,
    shown_placing: Option<Placing>,
    changed_at: Millis,
    beats: Interval,
}

impl Feed {
    /// The pieces that turn what is shown into `table`.
    async fn draw(&mut self, table: GameTable, notice: Option<Phrase>) -> Result<String, Problem> {
        let v = &self.visit.context;
        let changes = Changes::between(self.shown.as_ref(), &table);
        let has_moved = self.shown.as_ref().is_none_or(|shown| shown.moves != table.moves);
        let notice = notice.or_else(|| table.hint_sentence(v).filter(|_| has_moved));
        let notice = (notice.is_some() || has_moved && self.shows_notice).then_some(notice);
        self.shows_notice = notice.as_ref().map_or(self.shows_notice, Option::is_some);
        let ending = if changes.dialog { Ending::load(v, &self.app, &table).await? } else { None };
        let placing = course::placing(&self.app, table.mode, table.player).await?;
        let has_new_place = std::mem::replace(&mut self.shown_placing, placing.clone()) != placing;
        let placing = placing.filter(|_| has_new_place);
        let action = v.url(format_args!("/live/{}?uses={}", self.registration.token, table.uses()));
        let pieces = Pieces { v, table: &table, changes, action, notice, ending, placing }.render()?;
        if has_moved {
            self.changed_at = self.app.clock.now();
        }
        self.shown = Some(table);
        Ok(pieces)
    }

    /// Waits for something to append. `None` if the board cannot go on.
    async fn next(&mut self) -> Option<String> {
        tokio::select! {
            () = self.registration.listener.changed() => {}
            _ = self.beats.tick() => {
                let is_idle = self.app.clock.now() - self.changed_at >= LONGEST_IDLE;
                let goes_on = !is_idle && self.goes_on() && !self.registration.board.connection.is_closed();
                let beat = goes_on.then(|| Cover { v: &self.visit.context, is_last: false }.to_string())?;
                // A racer's place and time change without their moving.
                return if self.shown_placing.is_some() { Some(beat + self.look().await?.as_str()) } else { Some(beat) };
            }
        }
        self.look().await
    }

    /// The pieces that have changed. `None` if the board cannot go on.
    async fn look(&mut self) -> Option<String> {
        let seat = self.visit.take_seat().await.ok().filter(|_| self.goes_on())?;
        let table = play::look(&self.app, &seat, &self.registration.board.game, |stored| GameTable::new(&seat, stored))
            .await
            .ok()??;
        let refusal = self.registration.board.refusal.lock().unwrap_or_else(PoisonError::into_inner).take();
        self.draw(Some(table).filter(|table| !table.abandoned)?, refusal).await.ok()
    }

    fn goes_on(&self) -> bool {
        self.registration.is_open() && !self.app.is_stopping()
    }
}

pub(super) async fn show(
    visit: Visit,
    app: Data<AppState>,
    registration: Registration,
    table: GameTable,
    notice: Option<Phrase>,
) -> Reply {
    let mut opening =
        Opening { v: &visit.context, table: &table, put_aside: put_aside(&app, &table).await? }.render()?;
    let mut beats = tokio::time::interval(if matches!(table.mode, Mode::Race(_)) { RACE_BEAT } else { BEAT });
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut feed =
        Feed { visit, app, registration, shown: None, shows_notice: false, shown_placing: None, changed_at: 0, beats };
    opening += feed.draw(table, notice).await?.as_str();
    let rest = stream::unfold(Some(feed), async |feed| {
        let mut feed = feed.filter(|feed| !feed.shown.as_ref().is_some_and(GameTable::is_final))?;
        Some(match feed.next().await {
            Some(pieces) => (pieces, Some(feed)),
            None => (Cover { v: &feed.visit.context, is_last: true }.to_string(), None),
        })
    });
    Ok(open_response::html(stream::iter([opening]).chain(rest).map(Bytes::from)))
}

/// Nobody sees the frame that gets the answer, so it is always empty, and the board says what happened.
pub async fn play(
    request: HttpRequest,
    app: Data<AppState>,
    boards: Data<OpenBoards>,
    token: Path<String>,
    form: Input<MoveForm>,
) -> Reply {
    let done = HttpResponse::NoContent().insert_header((header::CACHE_CONTROL, "no-store")).finish();
    let board = boards.by_token.get(&*token).map(|board| board.clone());
    let Some(board) = board.filter(|board| !board.connection.is_closed()) else { return Ok(done) };
    let mut visit = Visit::as_guest(&request);
    let Some(seat) = visit.take_seat().await.ok().filter(|_| visit.session == board.session) else {
        // Its player has signed out since, so the board ends.
        boards.by_token.remove(&*token);
        app.notifier.announce(&Topic::Games(board.player));
        return Ok(done);
    };
    let seated = Seated { visit, seat };
    let mut form = *form;
    form.uses = Fields::parse(request.query_string().as_bytes()).read::<MoveForm>()?.uses;
    let v = &seated.visit.context;
    let played = form.play(&seated, &app, &board.game, |_| ()).await;
    if matches!(played, Ok(((), None))) && v.preferences.board != BoardStyle::Live {
        cookies::set(&request, "board", Some(BoardStyle::Live.name()));
    }
    // The second tap of a double tap needs no remark.
    let remark = |((), notice): ((), Option<Notice>)| v.notice(notice.filter(|&notice| notice != Notice::Gone));
    if let Some(refusal) = played.map_or_else(|problem| Some(v.say(&problem.phrase)), remark) {
        *board.refusal.lock().unwrap_or_else(PoisonError::into_inner) = Some(refusal);
        app.notifier.announce(&Topic::Games(board.player));
    }
    Ok(done)
}
