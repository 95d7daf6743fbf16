//! The two kinds of route, and the answers to a wrong address or method.

use actix_web::http::{Method, StatusCode};
use actix_web::web::{self, post, resource};
use actix_web::{FromRequest, Handler, Resource, Responder, Route, guard};

use super::problem::Problem;
use super::reply::Reply;

/// A route to read. Chat apps ask with HEAD before they fetch a link.
pub fn page<F: Handler<Args, Output: Responder>, Args: FromRequest + 'static>(path: &str, handler: F) -> Resource {
    let reading = guard::fn_guard(|request| matches!(request.head().method, Method::GET | Method::HEAD));
    resource(path).route(Route::new().guard(reading).to(handler)).default_service(web::to(wrong_method))
}

/// A route to post to.
pub fn action<F: Handler<Args, Output: Responder>, Args: FromRequest + 'static>(path: &str, handler: F) -> Resource {
    resource(path).route(post().to(handler)).default_service(web::to(wrong_method))
}

pub async fn not_found() -> Reply {
    Err(Problem::not_found("problem-no-page"))
}

async fn wrong_method() -> Reply {
    Err(Problem::new(StatusCode::METHOD_NOT_ALLOWED, "problem-method"))
}

/// A link's last part, without the punctuation or words that a chat app ran into it.
pub fn trim_link(segment: &str) -> &str {
    let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && !"-_.".contains(letter);
    segment.split(is_foreign).next().unwrap_or_default().trim_end_matches(['-', '_', '.'])
}
