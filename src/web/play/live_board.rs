//! `/games/{id}?view=live`: a board whose response stays open, and has each change appended to it.
//! `docs/live-board.md` gives the reasons.

use std::sync::Arc;
use std::time::Duration;

use actix_web::http::header;
use actix_web::web::{Bytes, Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use parking_lot::Mutex;

use super::ending::{Ending, put_aside};
use super::moves::MoveForm;
use crate::app::races::course;
use crate::app::races::room::Placing;
use crate::app::work::notifier::Topic;
use crate::app::{Rejection, play};
use crate::clock::{MINUTE, Millis};
use crate::model::GameSlug;
use crate::model::PlayerId;
use crate::model::fields::Fields;
use crate::model::mode::Mode;
use crate::model::secret::Hash;
use crate::store::games::OpenGame;
use crate::web::http::held::{self, End, Feed, Held};
use crate::web::http::{AppState, Input, Problem, Reply, Seated, Visit, cookies};
use crate::web::i18n::{Notice, Phrase};
use crate::web::view::Context;
use crate::web::view::changes::Changes;
use crate::web::view::preferences::BoardStyle;
use crate::web::view::table::{Focus, GameTable};

/// A racer's place and time change without their moving.
const RACE_PACE: Duration = Duration::from_secs(1);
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

/// What a post needs to know of the board that it came from.
struct OpenBoard {
    session: Option<Hash>,
    player: PlayerId,
    game: GameSlug,
    /// Why the last post changed nothing, until the response has said so.
    refusal: Mutex<Option<Phrase>>,
}

/// The open response, and what it has shown so far.
struct BoardFeed {
    visit: Visit,
    app: Data<AppState>,
    board: Arc<OpenBoard>,
    token: String,
    shown: Option<GameTable>,
    shows_notice: bool,
    shown_placing: Option<Placing>,
    changed_at: Millis,
}

impl BoardFeed {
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
        let action = v.url(format_args!("/live/{}?uses={}", self.token, table.uses()));
        let pieces = Pieces { v, table: &table, changes, action, notice, ending, placing }.render()?;
        if has_moved {
            self.changed_at = self.app.clock.now();
        }
        self.shown = Some(table);
        Ok(pieces)
    }
}

impl Feed for BoardFeed {
    const LOST: &str = "live-lost";

    fn context(&self) -> &Context {
        &self.visit.context
    }

    fn path(&self) -> String {
        format!("/games/{}?view=live", self.board.game)
    }

    fn pace(&self) -> Duration {
        if self.shown_placing.is_some() { RACE_PACE } else { held::BEAT }
    }

    async fn look(&mut self, is_news: bool) -> Result<Vec<Bytes>, End> {
        if self.app.clock.now() - self.changed_at >= LONGEST_IDLE {
            return Err(End::Resting);
        } else if !is_news && self.shown_placing.is_none() {
            return Ok(Vec::new());
        }
        let seat = self.visit.take_seat().await.map_err(|_| End::Resting)?;
        let table = play::look(&self.app, &seat, self.board.game, |stored| GameTable::new(&seat, stored)).await;
        let table = match table {
            Ok(table) if !table.abandoned => table,
            Ok(_) | Err(Rejection::NoGame) => return Err(End::Resting),
            Err(_) => return Err(End::Interrupted),
        };
        let is_final = table.is_final();
        let refusal = self.board.refusal.lock().take();
        let pieces = self.draw(table, refusal).await.map_err(|_| End::Interrupted)?;
        if is_final { Err(End::Finished(pieces)) } else { Ok(vec![pieces.into()]) }
    }
}

pub(super) async fn show(
    visit: Visit,
    app: Data<AppState>,
    mut held: Held,
    table: GameTable,
    notice: Option<Phrase>,
) -> Reply {
    let mut opening =
        Opening { v: &visit.context, table: &table, put_aside: put_aside(&app, &table).await? }.render()?;
    let game = table.slug;
    let board = Arc::new(OpenBoard { session: visit.session, player: table.player, game, refusal: None.into() });
    let token = held.attach(board.clone());
    let mut feed =
        BoardFeed { visit, app, board, token, shown: None, shows_notice: false, shown_placing: None, changed_at: 0 };
    opening += feed.draw(table, notice).await?.as_str();
    Ok(held.stream(opening, feed))
}

/// Nobody sees the frame that gets the answer, so it is always empty, and the board says what happened.
pub async fn play(request: HttpRequest, app: Data<AppState>, token: Path<String>, form: Input<MoveForm>) -> Reply {
    let done = HttpResponse::NoContent().insert_header((header::CACHE_CONTROL, "no-store")).finish();
    let Some(board) = app.holds.find::<OpenBoard>(&token) else { return Ok(done) };
    let mut visit = Visit::as_guest(&request);
    let Some(seat) = visit.take_seat().await.ok().filter(|_| visit.session == board.session) else {
        // Its player has signed out since, so the board ends.
        app.holds.end(&token);
        return Ok(done);
    };
    let seated = Seated { visit, seat };
    let mut form = *form;
    form.uses = Fields::parse(request.query_string().as_bytes()).read::<MoveForm>()?.uses;
    let v = &seated.visit.context;
    let played = form.play(&seated, &app, board.game, |_| ()).await;
    if matches!(played, Ok(((), None))) && v.preferences.board != BoardStyle::Live {
        cookies::set(&request, "board", Some(BoardStyle::Live.name()));
    }
    // The second tap of a double tap needs no remark.
    let remark = |((), notice): ((), Option<Notice>)| v.notice(notice.filter(|&notice| notice != Notice::Gone));
    if let Some(refusal) = played.map_or_else(|problem| Some(v.say(&problem.phrase)), remark) {
        *board.refusal.lock() = Some(refusal);
        app.notifier.announce(&Topic::Games(board.player));
    }
    Ok(done)
}
