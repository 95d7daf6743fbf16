//! A form that is sent twice happens once.
//!
//! A double tap sends two posts, and the browser shows only the second one's answer. Each page gives its forms a random
//! field `once`, so the second post is known by being the same as the first, and gets the first one's answer and cookies.
//! Moves need none of this: each says what its page had seen. A post without the field is always carried out.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{Payload, ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::HeaderMap;
use actix_web::middleware::Next;
use actix_web::web::Bytes;
use actix_web::{Error, HttpMessage, HttpRequest, HttpResponse, rt};
use cookie::Cookie;
use futures_util::StreamExt;

use super::cookies::{self, Jar};
use super::input::Body;
use super::problem::Problem;
use crate::clock::{Millis, SECOND};
use crate::model::fields::Fields;
use crate::model::secret::{self, Hash};
use crate::web::view::site::{Site, header_text, shared};

/// How long an answer is kept. It may hold a cookie or a key, so no longer than a slow second tap needs.
const KEPT_FOR: Millis = 30 * SECOND;
const MOST_KEPT: usize = 1000;
/// A key's page fits. Larger answers only show something, and are worked out again.
const LARGEST_BODY: usize = 6 << 10;

/// A post's successful answer, once there is one. It is locked while the post is being carried out.
type Slot = Arc<tokio::sync::Mutex<Option<Answer>>>;

/// Fingerprints with their times, oldest first.
type Ages = VecDeque<(Millis, Hash)>;

/// The latest posts by their fingerprints.
#[derive(Default)]
pub struct RecentPosts(Mutex<(HashMap<Hash, Slot>, Ages)>);

impl RecentPosts {
    fn slot(&self, fingerprint: Hash, now: Millis) -> Slot {
        let (slots, ages) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        while let Some((_, old)) =
            ages.pop_front_if(|(sent, _)| now.abs_diff(*sent) > KEPT_FOR as u64 || slots.len() > MOST_KEPT)
        {
            slots.remove(&old);
        }
        let new = || {
            ages.push_back((now, fingerprint));
            Slot::default()
        };
        slots.entry(fingerprint).or_insert_with(new).clone()
    }
}

struct Answer {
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

pub(super) async fn carry_out(mut request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    let path = request.path().strip_prefix(&Site::of(request.request()).base_path).unwrap_or_default();
    let is_move = path.ends_with("/moves") || path.starts_with("/live/");
    if request.method().is_safe() || is_move {
        return next.call(request).await;
    }
    let fingerprint = match fingerprint(&mut request).await {
        Ok(Some(fingerprint)) => fingerprint,
        Ok(None) => return next.call(request).await,
        Err(problem) => return Ok(request.error_response(problem)),
    };
    let session = Jar::of(request.request()).session(request.request()).map(secret::hash);
    let now = Site::of(request.request()).clock.now();
    let mut slot = shared::<RecentPosts>(request.request()).slot(fingerprint, now).lock_owned().await;
    if let Some(answer) = slot.as_ref().filter(|answer| answer.sessions.contains(&session)) {
        let response = answer.repeat(request.request());
        return Ok(request.into_response(response));
    }
    // The second tap closes the first one's connection, which must not stop the work half-way.
    let work = rt::spawn(async move {
        let (request, response) = next.call(request).await?.into_parts();
        let response = response.map_body(|head, body| match body.try_into_bytes() {
            Ok(body) if head.status.as_u16() < 400 && body.len() <= LARGEST_BODY => {
                let cookies = cookies::outgoing(&request);
                let given = cookies.iter().rfind(|cookie| cookies::is_session(cookie)).map(Cookie::value);
                let sessions =
                    [session, given.map_or(session, |given| (!given.is_empty()).then(|| secret::hash(given)))];
                let status = head.status;
                let headers = head.headers.clone();
                *slot = Some(Answer { sessions, status, headers, cookies, body: Bytes::copy_from_slice(&body) });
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
async fn fingerprint(request: &mut ServiceRequest) -> Result<Option<Hash>, Problem> {
    let (http, payload) = request.parts_mut();
    let sent = if http.path().ends_with("/levels") {
        upload_token(http, payload).await
    } else {
        let body = Body::read_form(http, payload.take()).await?;
        let sent = Fields::parse(&body.bytes).text("once").map(|_| secret::hash(&body.bytes));
        http.extensions_mut().insert(body);
        sent
    };
    Ok(sent.map(|sent| secret::hash([http.path().as_bytes(), &sent].concat())))
}

/// An upload is large, and its handler decides how much of it to read. It is known by its length and its first field.
async fn upload_token(request: &HttpRequest, payload: &mut Payload) -> Option<Hash> {
    let Payload::H1 { payload } = payload else { return None };
    let start = tokio::time::timeout(Duration::from_secs(1), payload.next()).await.ok()??.ok()?;
    payload.unread_data(start.clone());
    let start = String::from_utf8_lossy(&start[..start.len().min(400)]).into_owned();
    let token = start.split_once("name=\"once\"\r\n\r\n").or(start.split_once("once="))?.1.split(['\r', '&']).next()?;
    Some(secret::hash([token, header_text(request, "content-length")?].join(" ")))
}
