//! What a request sends, read within limits.

use std::ops::Deref;
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::error::PayloadError;
use actix_web::http::StatusCode;
use actix_web::web::Bytes;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use futures_util::future::LocalBoxFuture;
use futures_util::{Stream, StreamExt, TryStreamExt};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::client::caller;
use super::connection::{Closer, Connection};
use super::problem::Problem;
use super::shares::{Share, Shares};
use super::state::AppState;
use crate::app::work::pool::Busy;
use crate::model::fields::{FieldError, Fields};
use crate::web::i18n::Phrase;
use crate::web::view::site::{Site, header_text};

/// Holds a whole bot script in any language, or the longest portable code.
const FORM: BodyLimit = BodyLimit { bytes: 128 << 10, time: Duration::from_secs(10) };
/// A photo that was chosen by mistake fits.
const MOST_DISCARDED_BYTES: usize = 16 << 20;
/// Bodies up to this size, which is every move, need no share of memory.
const SMALL_BYTES: usize = 2 << 10;
/// Nor do addresses up to this length, which is the portable link of any ordinary game.
const SHORT_ADDRESS_BYTES: usize = 8 << 10;
/// Only a portable link has a longer path. Matching any other against every route would take tens of milliseconds.
const LONGEST_PATH_BYTES: usize = 2 << 10;

/// A long address's share of memory, to be held until it is answered.
pub(super) fn hold_address(request: &HttpRequest) -> Result<Option<Share<Closer>>, Problem> {
    let is_portable = |path: &str| path.starts_with("/p/");
    if request.path().len() > LONGEST_PATH_BYTES
        && !request.path().strip_prefix(&Site::of(request).base_path).is_some_and(is_portable)
    {
        let phrase = Phrase::new("problem-long-address").with("kilobytes", LONGEST_PATH_BYTES >> 10);
        return Err(Problem::new(StatusCode::URI_TOO_LONG, phrase));
    }
    let bytes = request.path().len() + request.query_string().len();
    (bytes > SHORT_ADDRESS_BYTES).then(|| hold(&AppState::of(request).addresses, request, bytes)).transpose()
}

fn hold(memory: &Shares<Closer>, request: &HttpRequest, bytes: usize) -> Result<Share<Closer>, Problem> {
    Ok(memory.take(caller(request), bytes, Connection::of(request).closer(true)).ok_or(Busy)?)
}

/// A post's form, or any other request's query, as a `Deserialize` struct or as bare `Fields`.
pub struct Input<T> {
    value: T,
    _memory: Option<Share<Closer>>,
}

/// How much a route lets a post send, and within what time.
pub struct BodyLimit {
    pub bytes: usize,
    pub time: Duration,
}

/// A request's whole body.
pub struct Body {
    pub bytes: Vec<u8>,
    /// Held for as long as the body, or what was read from it, is in memory.
    pub memory: Option<Share<Closer>>,
}

impl Body {
    /// The body, within its route's limits. `once` may have read it already, and have put the outcome back.
    pub async fn read(request: &HttpRequest, payload: Payload) -> Result<Self, Problem> {
        let kept = request.extensions_mut().remove();
        if let Some(outcome) = kept { outcome } else { Self::receive(request, payload).await }
    }

    async fn receive(request: &HttpRequest, payload: Payload) -> Result<Self, Problem> {
        let connection = Connection::of(request);
        let mut payload = payload.inspect_ok(|chunk| connection.note_buffered(-(chunk.len() as isize)));
        let &BodyLimit { bytes: limit, time } = request.app_data().unwrap_or(&FORM);
        let too_large = || {
            Problem::new(StatusCode::PAYLOAD_TOO_LARGE, Phrase::new("problem-too-large").with("kilobytes", limit >> 10))
        };
        let declared = header_text(request, "content-length").and_then(|length| length.parse().ok());
        if declared.is_some_and(|length: usize| length > limit) {
            discard(payload, time).await;
            return Err(too_large());
        }
        let mut body = Self { bytes: Vec::new(), memory: None };
        let read = async {
            while let Some(chunk) = payload.next().await {
                body.bytes.extend(chunk.map_err(|_| Problem::bad("problem-body"))?);
                if body.bytes.len() > limit {
                    return Err(too_large());
                }
                if body.bytes.len() > SMALL_BYTES && body.memory.is_none() {
                    let most = declared.unwrap_or(limit);
                    body.memory = Some(hold(&AppState::of(request).bodies, request, most)?);
                    body.bytes.reserve_exact(most.saturating_sub(body.bytes.len()));
                }
            }
            Ok(())
        };
        let too_slow = |_| {
            Problem::new(StatusCode::REQUEST_TIMEOUT, Phrase::new("problem-too-slow").with("seconds", time.as_secs()))
        };
        tokio::time::timeout(time, read).await.map_err(too_slow)??;
        Ok(body)
    }
}

/// Reads a body that is too large while it keeps coming, and keeps none of it. A proxy that is still sending the body
/// would cut off the page that explains the limit.
async fn discard(mut payload: impl Stream<Item = Result<Bytes, PayloadError>> + Unpin, time: Duration) {
    let mut discarded = 0;
    let read = async {
        while discarded < MOST_DISCARDED_BYTES
            && let Ok(Some(Ok(chunk))) = tokio::time::timeout(Duration::from_secs(1), payload.next()).await
        {
            discarded += chunk.len();
        }
    };
    // The body is refused whether or not it ends in time.
    let _ = tokio::time::timeout(time, read).await;
}

pub trait FromFields: Sized + 'static {
    fn from_fields(fields: Fields) -> Result<Self, FieldError>;
}

impl<T: DeserializeOwned + 'static> FromFields for T {
    fn from_fields(fields: Fields) -> Result<Self, FieldError> {
        fields.read()
    }
}

impl FromFields for Fields {
    fn from_fields(fields: Fields) -> Result<Self, FieldError> {
        Ok(fields)
    }
}

impl<T: FromFields> FromRequest for Input<T> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let request = request.clone();
        let payload = payload.take();
        Box::pin(async move {
            let body = match request.method().is_safe() {
                true => Body { bytes: request.query_string().into(), memory: None },
                false => Body::read(&request, payload).await?,
            };
            Ok(Self { value: T::from_fields(Fields::parse(&body.bytes))?, _memory: body.memory })
        })
    }
}

impl<T> Deref for Input<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// The field `back`: the page to return to.
#[derive(Default, Deserialize)]
pub struct WayBack(pub String);

impl WayBack {
    /// The path, if it is within this site.
    pub fn or<'a>(&'a self, default: &'a str) -> &'a str {
        let is_plain = self.0.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
        if self.0.starts_with('/') && !self.0.starts_with("//") && is_plain { &self.0 } else { default }
    }
}
