//! Form posts and query strings, read within limits, with errors that name the field.

use std::pin::Pin;
use std::str::FromStr;
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::{FromRequest, HttpRequest};
use futures_util::StreamExt;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::phrase::Phrase;
use super::problem::Problem;
use super::visit::header_text;
use crate::live::pool::Busy;

/// Holds a whole bot script in any language, or the longest portable code.
const FORM_BYTES: usize = 128 << 10;
const BODY_TIME: Duration = Duration::from_secs(10);
/// Bodies up to this size, which is every move, need no share of `BODY_MEMORY`.
const SMALL_BYTES: usize = 2 << 10;
static BODY_MEMORY: Semaphore = Semaphore::const_new(12 << 20);
const MOST_FIELDS: usize = 64;
const QUOTED_CHARS: usize = 40;

pub struct Fields {
    pairs: Vec<(String, String)>,
    _memory: Option<SemaphorePermit<'static>>,
}

pub struct Body {
    pub bytes: Vec<u8>,
    /// Held for as long as the body, or what was read from it, is in memory.
    pub memory: Option<SemaphorePermit<'static>>,
}

impl Body {
    pub async fn read(
        request: &HttpRequest,
        mut payload: Payload,
        limit: usize,
        time: Duration,
    ) -> Result<Self, Problem> {
        let too_large = || {
            Problem::new(StatusCode::PAYLOAD_TOO_LARGE, Phrase::new("problem-too-large").with("kilobytes", limit >> 10))
        };
        let declared = header_text(request, "content-length").and_then(|length| length.parse().ok());
        if declared.is_some_and(|length: usize| length > limit) {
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
                    body.memory = Some(BODY_MEMORY.try_acquire_many(most as u32).map_err(|_| Busy)?);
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

impl FromRequest for Fields {
    type Error = Problem;
    type Future = Pin<Box<dyn Future<Output = Result<Self, Problem>>>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        Box::pin(async move {
            let Body { bytes, memory } = Body::read(&request, payload, FORM_BYTES, BODY_TIME).await?;
            Ok(Self { _memory: memory, ..Self::parse(&bytes) })
        })
    }
}

impl Fields {
    pub fn parse(encoded: &[u8]) -> Self {
        Self { pairs: form_urlencoded::parse(encoded).into_owned().take(MOST_FIELDS).collect(), _memory: None }
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.pairs
    }

    /// Exactly as sent. A missing field is empty.
    pub fn raw(&self, field: &str) -> &str {
        self.pairs.iter().find(|(name, _)| name == field).map_or("", |(_, value)| value)
    }

    /// A blank field is a missing one.
    pub fn text(&self, field: &str) -> Option<&str> {
        Some(self.raw(field).trim()).filter(|text| !text.is_empty())
    }

    pub fn number<T: FromStr>(&self, field: &'static str) -> Result<Option<T>, Problem> {
        self.read(field, "field-not-number", |text| text.parse().ok())
    }

    pub fn day(&self, field: &'static str) -> Result<Option<jiff::civil::Date>, Problem> {
        self.read(field, "field-not-day", |text| text.parse().ok())
    }

    pub fn choice<T: Copy>(
        &self,
        field: &'static str,
        options: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>, Problem> {
        let names = || options.iter().copied().map(name).collect::<Vec<_>>().join(", ");
        self.read(field, "field-not-choice", |text| options.iter().copied().find(|&option| name(option) == text))
            .map_err(|problem| Problem::bad(problem.phrase.with("options", names())))
    }

    pub fn read<T>(
        &self,
        field: &'static str,
        complaint: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let complain = |text: &str| {
            let quoted: String = text.chars().take(QUOTED_CHARS).collect();
            Problem::bad(Phrase::new(complaint).with("field", field).with("value", quoted))
        };
        self.text(field).map(|text| parse(text).ok_or_else(|| complain(text))).transpose()
    }

    /// The field `back`, if it is a path within this site.
    pub fn way_back(&self) -> Option<&str> {
        let is_plain = |path: &str| path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
        self.text("back").filter(|path| path.starts_with('/') && !path.starts_with("//") && is_plain(path))
    }
}

pub fn missing(field: &'static str) -> Problem {
    Problem::bad(Phrase::new("field-missing").with("field", field))
}

/// Encodes fields for a query string, leaving out the absent ones.
pub fn encode(fields: impl IntoIterator<Item = (&'static str, Option<String>)>) -> String {
    let present = fields.into_iter().filter_map(|(name, value)| Some((name, value?)));
    form_urlencoded::Serializer::new(String::new()).extend_pairs(present).finish()
}
