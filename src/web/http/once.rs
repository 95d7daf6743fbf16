//! A form that is sent twice happens once.
//!
//! A double tap sends two posts, and the browser shows only the second one's answer. Each page gives its forms a random
//! field `once`, so the second post is known by being the same as the first, and gets the first one's answer and cookies.
//! A repeatable route needs none of this. A post without the field is always carried out.

use std::sync::Arc;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::HeaderMap;
use actix_web::web::Bytes;
use actix_web::{Error, HttpRequest, HttpResponse, rt};
use cookie::Cookie;
use quick_cache::UnitWeighter;
use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};

use super::caches;
use super::cookies::{self, Jar};
use super::problem::Problem;
use crate::clock::{Millis, SECOND};
use crate::model::fields::Fields;
use crate::model::secret::{self, Hash};
use crate::web::view::site::{Site, header_text};

/// How long an answer is repeated. It may hold a cookie or a key, so no longer than a slow second tap needs.
const KEPT_FOR: Millis = 30 * SECOND;
const MOST_KEPT: u64 = 1000;
/// A key's page fits. Larger answers only show something, and are worked out again.
const LARGEST_BODY: usize = 6 << 10;

/// A post's successful answer, once there is one. It is locked while the post is being carried out.
type Slot = Arc<tokio::sync::Mutex<Option<Answer>>>;

/// The latest posts by their fingerprints.
pub struct RecentPosts(Cache<Hash, Slot>);

impl Default for RecentPosts {
    fn default() -> Self {
        Self(caches::of_latest(MOST_KEPT, UnitWeighter))
    }
}

struct Answer {
    given_at: Millis,
    /// The session cookie that the post came with, and the one that its answer left. A second tap has either.
    sessions: [Option<Hash>; 2],
    status: StatusCode,
    headers: HeaderMap,
    cookies: Vec<Cookie<'static>>,
    body: Bytes,
}

impl Answer {
    fn repeat(&self, request: &HttpRequest) -> HttpResponse {
        self.cookies.iter().for_each(|cookie| cookies::send(request, cookie.clone()));
        let mut response = HttpResponse::with_body(self.status, self.body.clone().boxed());
        *response.headers_mut() = self.headers.clone();
        response
    }
}

/// Calls `handle`, unless a post with this fingerprint has just been answered.
pub async fn carry_out(
    posts: &RecentPosts,
    fingerprint: Hash,
    request: ServiceRequest,
    handle: impl AsyncFnOnce(ServiceRequest) -> Result<ServiceResponse, Error> + 'static,
) -> Result<ServiceResponse, Error> {
    let session = Jar::of(request.request()).session(request.request()).map(secret::hash);
    let now = Site::of(request.request()).clock.now();
    let Ok(slot) = posts.0.get_or_insert_with(&fingerprint, || Ok::<_, std::convert::Infallible>(Slot::default()));
    let mut slot = slot.lock_owned().await;
    let fits = |answer: &&Answer| answer.sessions.contains(&session) && (now - answer.given_at).abs() <= KEPT_FOR;
    if let Some(answer) = slot.as_ref().filter(fits) {
        let response = answer.repeat(request.request());
        return Ok(request.into_response(response));
    }
    // The second tap closes the first one's connection, which must not stop the work half-way.
    let work = rt::spawn(async move {
        let (request, response) = handle(request).await?.into_parts();
        let response = response.map_body(|head, body| match body.try_into_bytes() {
            Ok(body) if head.status.as_u16() < 400 && body.len() <= LARGEST_BODY => {
                let cookies = cookies::outgoing(&request);
                let given = cookies.iter().rfind(|cookie| cookies::is_session(cookie)).map(Cookie::value);
                let sessions =
                    [session, given.map_or(session, |given| (!given.is_empty()).then(|| secret::hash(given)))];
                let status = head.status;
                let headers = head.headers.clone();
                *slot = Some(Answer {
                    given_at: now,
                    sessions,
                    status,
                    headers,
                    cookies,
                    body: Bytes::copy_from_slice(&body),
                });
                body.boxed()
            }
            Ok(body) => body.boxed(),
            Err(stream) => stream,
        });
        Ok(ServiceResponse::new(request, response))
    });
    work.await.map_err(|_| Problem::internal())?
}

/// What tells this post from any other. `None` if it has no field `once`.
pub fn fingerprint(request: &HttpRequest, body: &[u8]) -> Option<Hash> {
    let mut hasher = Sha256::new_with_prefix([request.path(), " "].concat());
    let has_field = match multer::parse_boundary(header_text(request, "content-type").unwrap_or_default()) {
        // An upload's boundary is new each time that it is sent.
        Ok(boundary) => {
            let boundary = format!("--{boundary}");
            let lines = body.split_inclusive(|&byte| byte == b'\n');
            lines.clone().filter(|line| !line.starts_with(boundary.as_bytes())).for_each(|line| hasher.update(line));
            lines.take(2).any(|line| line.ends_with(b"name=\"once\"\r\n"))
        }
        Err(_) => {
            hasher.update(body);
            Fields::parse(body).text("once").is_some()
        }
    };
    has_field.then(|| secret::hash(hasher.finalize()))
}
