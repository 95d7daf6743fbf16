//! The one way to keep a response open: as a page that has changes appended to it, or as a wait for news.

use std::any::Any;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use actix_web::http::header::{self, ContentType};
use actix_web::web::{Bytes, Data};
use actix_web::{HttpResponse, HttpResponseBuilder};
use askama::Template;
use futures_util::{StreamExt, stream};
use tokio::time::Instant;

use super::connection::{Connection, WRITE_BYTES};
use super::gzip;
use super::holds::Hold;
use super::middleware::InOwnFrame;
use super::shares::Share;
use super::state::AppState;
use super::visit::Visit;
use crate::app::work::fair_queue::Caller;
use crate::app::work::notifier::{Listener, Topic};
use crate::model::secret::{self, Hash};
use crate::web::view::Context;
use crate::web::view::site::header_text;

/// The stylesheet covers a page that has had no beat for 5 seconds.
pub const BEAT: Duration = Duration::from_secs(2);
/// A frame offers the plain page unless a beat follows its opening within 2 seconds.
const FIRST_BEAT: Duration = Duration::from_millis(300);
/// Replaced pieces stay in the document, so a page is loaded afresh once it has grown by this much.
const MOST_BYTES: usize = 1 << 20;
/// About what one takes, with its connection. It comes out of `--game-memory`.
const MEMORY_BYTES: usize = 32 << 10;
/// Time for a server that is stopping to be back, or for a crowd to thin.
pub const RETRY_SECONDS: u32 = 8;
/// The query with which a frame asks for its stream again.
pub(super) const AGAIN: &str = "again";

/// What a held page shows.
pub trait Feed: 'static {
    /// The message that covers the page when it is cut off.
    const LOST: &str;

    fn context(&self) -> &Context;

    /// The path that opens the page again.
    fn path(&self) -> String;

    /// How soon to look again if nothing is announced.
    fn pace(&self) -> Duration;

    /// The pieces to append. `is_news` says whether the topic was announced since the last look.
    async fn look(&mut self, is_news: bool) -> Result<Vec<Bytes>, End>;
}

/// How a held response ends.
pub enum End {
    /// With these last pieces, as a complete page.
    Finished(String),
    /// It goes to this path at once.
    GoTo(String),
    /// It is covered, and a press opens it again.
    Resting,
    /// Likewise, and it tries again by itself.
    Interrupted,
}

#[derive(Template)]
#[template(path = "parts/held-cover.html")]
struct Cover<'a> {
    v: &'a Context,
    lost: &'static str,
    path: String,
    /// `None` is a beat.
    end: Option<End>,
    /// It is the first to follow the opening, and so shows that no proxy holds the stream back.
    proves_flow: bool,
}

fn cover<F: Feed>(feed: &F, end: Option<End>, proves_flow: bool) -> Bytes {
    Cover { v: feed.context(), lost: F::LOST, path: feed.path(), end, proves_flow }.to_string().into()
}

/// A new address for the stream in a page's frame. `page` may have a query, which the stream is given.
pub fn stream_address(page: &str) -> String {
    let (path, query) = page.split_at(page.find('?').unwrap_or(page.len()));
    format!("{path}/live/{}{query}", &secret::new_secret()[..12])
}

/// Whether this request could show a held page. Programs, link previews and text browsers use a page only once it has
/// ended, so it must be a browser's navigation.
pub fn suits(Visit { request, .. }: &Visit) -> bool {
    let header = |name| header_text(request, name).unwrap_or_default();
    let agent = header("user-agent").to_ascii_lowercase();
    let is_navigation = match header("sec-fetch-mode") {
        // Browsers send it only over HTTPS, and Safari only since 16.4.
        "" => {
            agent.starts_with("mozilla/")
                && header("accept").starts_with("text/html,application/xhtml+xml")
                && !header("accept-language").is_empty()
        }
        mode => mode == "navigate",
    };
    // Some previews are made by a real browser, which says so.
    let is_robot = agent.contains("compatible;") || agent.contains("bot/");
    request.method() == "GET" && is_navigation && !is_robot && AppState::of(request).holds.allows_pages
}

/// A response's place among the held ones. It listens from the moment it is taken, so look at the subject after.
pub struct Held {
    app: Data<AppState>,
    hold: Arc<Hold>,
    caller: Caller,
    listener: Listener,
    token: Option<String>,
    accepts_gzip: bool,
    _share: Share<Arc<Hold>>,
}

impl Held {
    /// For a page that stays open. `None` if the request does not suit one, or there is no room.
    pub fn page(visit: &Visit, topic: Topic) -> Option<Self> {
        suits(visit).then(|| Self::take(visit, visit.session, topic))?
    }

    /// For a complete page that is kept back until there is news. `None` if there is no room.
    pub fn wait(visit: &Visit, topic: Topic) -> Option<Self> {
        Self::take(visit, None, topic)
    }

    fn take(visit: &Visit, browser: Option<Hash>, topic: Topic) -> Option<Self> {
        let app = AppState::of(&visit.request).clone();
        let hold =
            Arc::new(Hold { browser, connection: Connection::of(&visit.request).clone(), ended: Default::default() });
        let caller = visit.caller();
        let _share = app.holds.admit(caller, hold.clone())?;
        hold.connection.stop_counting();
        app.seats.lend(MEMORY_BYTES);
        let accepts_gzip = gzip::is_accepted(&visit.request);
        Some(Self { listener: app.notifier.listen(topic), app, hold, caller, token: None, accepts_gzip, _share })
    }

    /// Lets the page's posts find `value` in `Holds` by this token.
    pub(super) fn attach(&mut self, token: &str, value: Arc<impl Any + Send + Sync>) {
        self.app.holds.used_tokens.insert(token.into(), false);
        self.app.holds.attached.insert(token.into(), (self.hold.clone(), value));
        self.token = Some(token.into());
    }

    /// Notes that the page was ended on purpose, so that its frame does not open it again by itself.
    fn note_end(&self, end: &End) {
        let stays = matches!(end, End::Finished(_) | End::Resting) && !self.hold.connection.is_closed();
        if let Some(token) = self.token.clone().filter(|_| stays) {
            self.app.holds.used_tokens.insert(token, true);
        }
    }

    /// Waits for an announcement, but no longer than `longest`, and says whether there was one.
    pub async fn pause(&mut self, longest: Duration) -> Result<bool, End> {
        let is_news = self.app.is_stopping()
            || tokio::select! {
                () = self.listener.changed() => true,
                _ = self.hold.ended.wait() => false,
                () = tokio::time::sleep(longest) => false,
            };
        if self.app.is_stopping() {
            Err(End::Interrupted)
        } else if self.hold.is_open() {
            Ok(is_news)
        } else {
            Err(End::Resting)
        }
    }

    /// Sends `opening`, and then whatever the feed finds, with a heartbeat.
    pub fn stream(self, opening: String, feed: impl Feed) -> HttpResponse {
        let mut response = unbuffered();
        if feed.context().is_framed() {
            response.insert_header((header::REFRESH, format!("{RETRY_SECONDS}; url=?{AGAIN}")));
            response.extensions_mut().insert(InOwnFrame);
        }
        if self.accepts_gzip {
            // That also keeps a proxy from holding a compressor for each page.
            response.insert_header((header::CONTENT_ENCODING, "gzip"));
        }
        let first = vec![opening.into(), cover(&feed, None, false)];
        let gzip = self.accepts_gzip.then(gzip::Stream::default);
        let mut page =
            OpenPage { held: self, feed, gzip, beat_due: Instant::now() + FIRST_BEAT, has_beaten: false, bytes: 0 };
        let first = page.encode(first, false);
        let rest = stream::unfold(Some(page), async |page| {
            let mut page = page?;
            Some(match page.next().await {
                Ok(pieces) => (page.encode(pieces, false), Some(page)),
                Err(end) => {
                    page.held.note_end(&end);
                    let last = page.cover(Some(end));
                    (page.encode(vec![last], true), None)
                }
            })
        });
        let chunks = stream::iter([first]).chain(rest).flat_map(stream::iter).flat_map(|mut rest| {
            let chunks = std::iter::from_fn(move || Some(rest.split_to(rest.len().min(WRITE_BYTES))));
            stream::iter(chunks.take_while(|chunk| !chunk.is_empty()).map(Ok::<_, Infallible>))
        });
        response.streaming(chunks)
    }
}

/// A page to be streamed. Without these headers, nginx and CDNs would hold its changes back.
pub fn unbuffered() -> HttpResponseBuilder {
    let mut response = HttpResponse::Ok();
    response.content_type(ContentType::html());
    response.insert_header(("x-accel-buffering", "no"));
    response.insert_header((header::CACHE_CONTROL, "no-store, no-transform"));
    response
}

impl Drop for Held {
    fn drop(&mut self) {
        self.hold.connection.count_for(self.caller);
        self.app.seats.take_back(MEMORY_BYTES);
        self.token.iter().for_each(|token| self.app.holds.end(token));
    }
}

struct OpenPage<F> {
    held: Held,
    feed: F,
    gzip: Option<gzip::Stream>,
    beat_due: Instant,
    has_beaten: bool,
    /// How much has been appended.
    bytes: usize,
}

impl<F: Feed> OpenPage<F> {
    fn cover(&mut self, end: Option<End>) -> Bytes {
        let is_first = !std::mem::replace(&mut self.has_beaten, true);
        cover(&self.feed, end, is_first && self.feed.context().is_framed())
    }

    fn encode(&mut self, pieces: Vec<Bytes>, is_last: bool) -> Vec<Bytes> {
        match &mut self.gzip {
            Some(gzip) if pieces.iter().any(|piece| !piece.is_empty()) => {
                vec![gzip.pack(&pieces.concat(), is_last).into()]
            }
            _ => pieces,
        }
    }

    async fn next(&mut self) -> Result<Vec<Bytes>, End> {
        let until_beat = self.beat_due.saturating_duration_since(Instant::now());
        let is_news = self.held.pause(self.feed.pace().min(until_beat)).await?;
        if self.bytes > MOST_BYTES {
            let path = self.feed.path();
            return Err(End::GoTo(if self.feed.context().is_framed() { stream_address(&path) } else { path }));
        }
        // Boxed, so that a page which is only waiting does not hold the memory of a look.
        let mut pieces = Box::pin(self.feed.look(is_news)).await?;
        if Instant::now() >= self.beat_due {
            self.beat_due = Instant::now() + BEAT;
            pieces.push(self.cover(None));
        }
        self.bytes += pieces.iter().map(Bytes::len).sum::<usize>();
        Ok(pieces)
    }
}
