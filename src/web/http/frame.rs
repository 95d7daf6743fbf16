//! A held page inside a frame of a complete one. There it shows no spinner and adds no history.
//!
//! The frame begins as a `srcdoc` that goes on to `{page}/live/{token}`. Its forms post to that address too.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::header;
use askama::Template;
use cookie::time::Duration;
use parking_lot::Mutex;

use super::held::{self, Held, stream_address};
use super::middleware::InOwnFrame;
use super::{AppState, Reply, Visit, cookies, html, redirect};
use crate::app::work::notifier::Topic;
use crate::model::fields::Fields;
use crate::model::secret::Hash;
use crate::tiles::layout::{MAX_TILES, TileId};
use crate::variants::by_name;
use crate::web::i18n::Phrase;
use crate::web::view::Context;
use crate::web::view::preferences::BoardStyle;

/// What kept a stream from arriving may pass, so the choice of the plain page does too.
const REMEMBERED_FOR: Duration = Duration::hours(12);
const LONGEST_TOKEN: usize = 32;

#[derive(Template)]
#[template(path = "pages/frame-wait.html")]
struct Wait<'a> {
    v: &'a Context,
    page: &'a str,
    /// `None` if there can be no stream.
    stream: Option<String>,
}

#[derive(Template)]
#[template(path = "pages/focus.html")]
struct FocusPage;

/// The `srcdoc` of a page's frame, unless the visitor has chosen plain pages or cannot have a stream.
pub fn offer(visit: &Visit, page: &str, query: &str) -> Option<String> {
    let v = &visit.context;
    let asked = Fields::parse(visit.request.query_string().as_bytes());
    let style = asked.text("view").map_or(v.preferences.board, |view| by_name(view).unwrap_or(BoardStyle::Page));
    if asked.is_on("remember") {
        cookies::set_for(&visit.request, "board", style.name(), REMEMBERED_FOR);
    }
    let has_room = || AppState::of(&visit.request).holds.has_room_for(visit.caller());
    let stream = || Some(stream_address(&format!("{page}?{query}")));
    (style == BoardStyle::Live && held::suits(visit) && has_room())
        .then(|| Wait { v, page, stream: stream() }.to_string())
}

/// What a stream's posts have to tell it.
pub struct Inbox {
    session: Option<Hash>,
    topic: Topic,
    /// Tiles whose posts have been dealt with. The page has taken them off the board.
    pub pressed: Mutex<Vec<TileId>>,
    /// Why the last post changed nothing.
    pub refusal: Mutex<Option<Phrase>>,
}

impl Inbox {
    /// `None` if the stream has ended, since its visitor could not see what a post did.
    pub fn find(visit: &Visit, token: &str) -> Option<Arc<Self>> {
        AppState::of(&visit.request).holds.find::<Self>(token).filter(|inbox| inbox.session == visit.session)
    }

    pub fn note_press(&self, tile: TileId) {
        let mut pressed = self.pressed.lock();
        if usize::from(tile) < MAX_TILES && !pressed.contains(&tile) {
            pressed.push(tile);
        }
    }

    pub fn refuse(&self, visit: &Visit, why: Phrase) {
        *self.refusal.lock() = Some(why);
        AppState::of(&visit.request).notifier.announce(&self.topic);
    }
}

pub enum Opening {
    Stream(Held, Arc<Inbox>),
    Instead(Reply),
}

/// Takes a place for a frame's stream, unless the request calls for another answer.
pub fn open(visit: &mut Visit, page: &str, token: &str, topic: Topic) -> Opening {
    visit.context.framed_in = Some(page.into());
    let v = &visit.context;
    let used = &AppState::of(&visit.request).holds.used_tokens;
    match (visit.request.query_string(), used.get(token)) {
        _ if token.len() > LONGEST_TOKEN => Opening::Instead(unavailable(v, page)),
        // The stream's `Refresh` header asks this whenever it ends. After a 204 the browser keeps what it shows.
        (held::AGAIN, Some(true)) => Opening::Instead(Ok(no_content())),
        (held::AGAIN, _) => Opening::Instead(redirect(v, stream_address(page))),
        // After Back or a reload, Firefox asks for the frame's last address, and would spin until it ended.
        (_, Some(_)) => Opening::Instead(framed(&Wait { v, page, stream: Some(stream_address(page)) })),
        (_, None) => {
            let Some(mut held) = Held::page(visit, topic.clone()) else {
                return Opening::Instead(unavailable(v, page));
            };
            let inbox = Arc::new(Inbox { session: visit.session, topic, pressed: vec![].into(), refusal: None.into() });
            held.attach(token, inbox.clone());
            Opening::Stream(held, inbox)
        }
    }
}

/// Leads to the plain page, which also names whatever is wrong.
pub fn unavailable(v: &Context, page: &str) -> Reply {
    framed(&Wait { v, page, stream: None })
}

/// The answer to a post from a stream. Nobody sees the frame that gets it.
pub fn no_content() -> HttpResponse {
    HttpResponse::NoContent().insert_header((header::CACHE_CONTROL, "no-store")).finish()
}

/// A frame that opens this at its fragment takes the keyboard's focus.
pub async fn focus() -> Reply {
    framed(&FocusPage)
}

fn framed(page: &impl Template) -> Reply {
    let mut response = html(page)?;
    response.extensions_mut().insert(InOwnFrame);
    Ok(response)
}
