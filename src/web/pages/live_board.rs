//! `/games/{id}?view=live`: a board whose response stays open, and has each change appended to it.
//! `docs/live-board.md` gives the reasons.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use actix_web::http::header::{self, ContentType};
use actix_web::web::{Bytes, Path};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use dashmap::DashMap;
use futures_util::{StreamExt, stream};
use tokio::time::{Interval, MissedTickBehavior};

use super::game::{self, Ending};
use crate::clock::{MINUTE, Millis};
use crate::live::notifier::{Listener, Topic};
use crate::live::play::Refusal;
use crate::store::games::OpenGame;
use crate::store::mode::Mode;
use crate::store::players::PlayerId;
use crate::store::secret::{self, Hash};
use crate::tiles::game::Illegal;
use crate::web::Reply;
use crate::web::connection::{Connection, WRITE_BYTES};
use crate::web::fields::Fields;
use crate::web::phrase::Phrase;
use crate::web::problem::Problem;
use crate::web::view::changes::Changes;
use crate::web::view::table::{Focus, Table};
use crate::web::visit::{Visit, header_text};

/// The stylesheet covers a board that has had no beat for 9 seconds.
const BEAT: Duration = Duration::from_secs(4);
const LONGEST_IDLE: Millis = 10 * MINUTE;
/// A browser has six connections to a site without HTTP/2, and needs some of them to post.
const MOST_FOR_A_PLAYER: usize = 3;
/// A post cancels its frame's pending one, so tiles are spread over several. One more frame serves the props.
const TILE_FRAMES: u16 = 8;
/// These show a page only once it has ended.
const TEXT_BROWSERS: [&str; 4] = ["Lynx", "w3m", "Links", "ELinks"];

/// What a post needs to know of the open board that it came from.
struct OpenBoard {
    session: Option<Hash>,
    player: PlayerId,
    game: String,
    connection: Connection,
    opened: Instant,
    /// Why the last post changed nothing, until the response has said so.
    refusal: Mutex<Option<Phrase>>,
}

/// The boards that are open, by their tokens. One that is taken out ends.
pub struct OpenBoards {
    by_token: Arc<DashMap<String, Arc<OpenBoard>>>,
    pub most: usize,
}

impl OpenBoards {
    pub fn new(most: usize) -> Self {
        Self { by_token: Arc::default(), most }
    }
}

/// One response's place among the open boards, which it gives up when it is dropped.
pub(super) struct Line {
    boards: Arc<DashMap<String, Arc<OpenBoard>>>,
    token: String,
    board: Arc<OpenBoard>,
    listener: Listener,
}

impl Line {
    /// Ends the player's oldest board if they have too many. `None` if the site has too many.
    pub fn open(visit: &Visit, player: PlayerId, game: &str) -> Option<Self> {
        let OpenBoards { by_token: boards, most } = &visit.site().live_boards;
        let own = boards.iter().filter(|board| board.player == player);
        let mut own: Vec<_> =
            own.map(|board| (!board.connection.is_closed(), board.opened, board.key().clone())).collect();
        own.sort_unstable();
        for (.., token) in &own[..own.len().saturating_sub(MOST_FOR_A_PLAYER - 1)] {
            boards.remove(token);
            visit.live().notifier.announce(&Topic::Games(player));
        }
        let connection = Connection::of(&visit.request).filter(|_| boards.len() < *most)?;
        let (session, game, opened) = (visit.session, game.into(), Instant::now());
        let board = Arc::new(OpenBoard { session, player, game, connection, opened, refusal: None.into() });
        let token = secret::new_slug();
        boards.insert(token.clone(), board.clone());
        Some(Self {
            boards: boards.clone(),
            token,
            board,
            listener: visit.live().notifier.listen(Topic::Games(player)),
        })
    }

    fn is_open(&self) -> bool {
        self.boards.contains_key(&self.token)
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.boards.remove(&self.token);
    }
}

/// Whether this request could show a live board.
pub(super) fn suits(visit: &Visit) -> bool {
    let agent = header_text(&visit.request, "user-agent").unwrap_or_default();
    visit.site().live_boards.most > 0
        && visit.request.method() == "GET"
        && !visit.is_htmx()
        && !TEXT_BROWSERS.iter().any(|name| agent.starts_with(name))
}

#[derive(Template)]
#[template(path = "pages/live-board.html")]
struct Opening<'a> {
    v: &'a Visit,
    table: &'a Table,
    put_aside: Option<OpenGame>,
}

#[derive(Template)]
#[template(path = "parts/live-changes.html")]
struct Pieces<'a> {
    v: &'a Visit,
    table: &'a Table,
    changes: Changes<'a>,
    /// Where its buttons post.
    action: String,
    /// The new notice, if it has changed.
    notice: Option<Option<Phrase>>,
    ending: Option<Ending>,
}

#[derive(Template)]
#[template(path = "parts/live-cover.html")]
struct Cover<'a> {
    v: &'a Visit,
    is_last: bool,
}

/// The open response, and what it has shown so far.
struct Feed {
    visit: Visit,
    line: Line,
    shown: Option<Table>,
    shows_notice: bool,
    changed_at: Millis,
    beats: Interval,
}

impl Feed {
    /// The pieces that turn what is shown into `table`.
    async fn draw(&mut self, table: Table, notice: Option<Phrase>) -> Result<String, Problem> {
        let (v, changes) = (&self.visit, Changes::between(self.shown.as_ref(), &table));
        let has_moved = self.shown.as_ref().is_none_or(|shown| shown.moves != table.moves);
        let notice = notice.or_else(|| table.hint_name().filter(|_| has_moved).map(|hint| v.named("hint", hint)));
        let notice = (notice.is_some() || has_moved && self.shows_notice).then_some(notice);
        self.shows_notice = notice.as_ref().map_or(self.shows_notice, Option::is_some);
        let ending = if changes.dialog { Ending::load(v, &table).await? } else { None };
        let action = v.url(format_args!("/live/{}?uses={}", self.line.token, table.uses()));
        let pieces = Pieces { v, table: &table, changes, action, notice, ending }.render()?;
        if has_moved {
            self.changed_at = v.live().clock.now();
        }
        self.shown = Some(table);
        Ok(pieces)
    }

    /// Waits for something to append. `None` if the board cannot go on.
    async fn next(&mut self) -> Option<String> {
        tokio::select! {
            () = self.line.listener.changed() => {}
            _ = self.beats.tick() => {
                let is_idle = self.visit.live().clock.now() - self.changed_at >= LONGEST_IDLE;
                let goes_on = !is_idle && self.goes_on() && !self.line.board.connection.is_closed();
                return goes_on.then(|| Cover { v: &self.visit, is_last: false }.to_string());
            }
        }
        let seat = self.visit.seat().await.ok().filter(|_| self.goes_on())?;
        let table = self.visit.live().look(&seat, &self.line.board.game, Table::new).await.ok()??;
        let refusal = self.line.board.refusal.lock().unwrap_or_else(PoisonError::into_inner).take();
        self.draw(Some(table).filter(|table| !table.abandoned)?, refusal).await.ok()
    }

    fn goes_on(&self) -> bool {
        self.line.is_open() && !self.visit.live().is_stopping()
    }
}

pub(super) async fn show(
    visit: Visit,
    line: Line,
    table: Table,
    notice: Option<Phrase>,
    put_aside: Option<OpenGame>,
) -> Reply {
    let mut opening = Opening { v: &visit, table: &table, put_aside }.render()?;
    opening.truncate(opening.rfind("</main>").unwrap_or(opening.len()));
    let mut beats = tokio::time::interval(BEAT);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut feed = Feed { visit, line, shown: None, shows_notice: false, changed_at: 0, beats };
    opening += feed.draw(table, notice).await?.as_str();
    let rest = stream::unfold(Some(feed), async |feed| {
        let mut feed = feed.filter(|feed| !feed.shown.as_ref().is_some_and(Table::is_final))?;
        Some(match feed.next().await {
            Some(pieces) => (pieces, Some(feed)),
            None => (Cover { v: &feed.visit, is_last: true }.to_string(), None),
        })
    });
    let chunks = stream::iter([opening]).chain(rest).flat_map(|text| {
        let mut rest = Bytes::from(text);
        let chunks = std::iter::from_fn(move || Some(rest.split_to(rest.len().min(WRITE_BYTES))));
        stream::iter(chunks.take_while(|chunk| !chunk.is_empty()).map(Ok::<_, Infallible>))
    });
    // Without this header nginx would hold the changes back.
    Ok(HttpResponse::Ok()
        .content_type(ContentType::html())
        .insert_header(("x-accel-buffering", "no"))
        .streaming(chunks))
}

/// Nobody sees the frame that gets the answer, so it is always empty, and the board says what happened.
pub async fn play(request: HttpRequest, token: Path<String>, fields: Fields) -> Reply {
    let mut visit = Visit::without_player(&request);
    let board = visit.site().live_boards.by_token.get(&*token).map(|board| board.clone());
    if let Some(board) = board.filter(|board| !board.connection.is_closed()) {
        let wish = (game::wish(&fields)?, game::seen_uses(&visit.query())?);
        let played = match visit.seat().await {
            Ok(seat) if visit.session == board.session => {
                game::play_wish(&visit, &seat, &board.game, wish, |_| ()).await
            }
            _ => {
                visit.site().live_boards.by_token.remove(&*token);
                Err(Problem::bad("problem-signed-out"))
            }
        };
        let refusal = match played {
            Ok(((), None)) if visit.preferences.board != "live" => {
                visit.set_cookie("board", Some("live"));
                None
            }
            // The second tap of a double tap needs no remark.
            Ok(((), None | Some(Refusal::Illegal(Illegal::Gone)))) => None,
            Ok(((), Some(refusal))) => Some(visit.named("notice", game::notice_name(refusal))),
            Err(problem) => Some(visit.say(&problem.phrase)),
        };
        if refusal.is_some() {
            *board.refusal.lock().unwrap_or_else(PoisonError::into_inner) = refusal;
            visit.live().notifier.announce(&Topic::Games(board.player));
        }
    }
    Ok(HttpResponse::NoContent().insert_header((header::CACHE_CONTROL, "no-store")).finish())
}
