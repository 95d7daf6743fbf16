//! What happens around every handler: the cross-site check, error pages, headers, gzip and metrics.

use std::time::Instant;

use actix_web::Error;
use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::ConnectionType;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::middleware::Next;

use super::client::caller;
use super::connection::Connection;
use super::problem::Problem;
use super::state::AppState;
use super::{cookies, error_page, gzip, input, origin, unsent};

/// Tiles are placed by style attributes. Nothing else may be inline, and nothing comes from another host. A browser that
/// cannot tell style attributes from style elements (Firefox before 108) reads `style-src` alone.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; style-src-elem 'self'; \
    img-src 'self'; connect-src 'self'; manifest-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; \
    frame-ancestors 'none'";

/// Marks the response that other sites may frame.
pub struct Framable;
/// Marks a response that only this site may frame.
pub struct InOwnFrame;

/// For everything but the assets and images that ask to be cached.
const PAGE_HEADERS: [(HeaderName, HeaderValue); 2] = [
    (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
    (header::REFERRER_POLICY, HeaderValue::from_static("same-origin")),
];

pub async fn around(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    let began = Instant::now();
    Connection::of(request.request()).count_for(caller(request.request()));
    let admitted = origin::refuse_cross_site(request.request()).and_then(|()| input::hold_address(request.request()));
    let answered = match admitted {
        Ok(_memory) => next.call(request).await?,
        Err(problem) => request.error_response(problem),
    };
    let (request, mut response) = answered.into_parts();
    if let Some(problem) = response.error().and_then(Error::as_error::<Problem>).cloned() {
        response = error_page::explain(&problem, &request).await;
    }
    let is_page =
        response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if is_page || !response.headers().contains_key(header::CACHE_CONTROL) {
        for (name, value) in PAGE_HEADERS {
            response.headers_mut().insert(name, value);
        }
    }
    if response.extensions().contains::<Framable>() {
        let policy = HeaderValue::from_static(POLICY.trim_end_matches("; frame-ancestors 'none'"));
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    if response.extensions().contains::<InOwnFrame>() {
        let policy = POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'");
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::try_from(policy)?);
    }
    if !response.headers().contains_key(header::CACHE_CONTROL) {
        // Back can return to a page that answered a post only if the browser kept it.
        let caching = if is_page && !request.method().is_safe() { "private, no-cache" } else { "no-store" };
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    }
    response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    cookies::attach(&request, &mut response);
    let app = AppState::of(&request);
    // A kept connection would keep the buffer that it read long headers into, or keep a stopping server waiting.
    if !Connection::of(&request).finish_request() || app.is_stopping() {
        response.head_mut().set_connection_type(ConnectionType::Close);
    }
    let response = unsent::count(&app.unsent, &request, gzip::compress(&request, response));
    app.metrics.count(response.status(), began.elapsed());
    Ok(ServiceResponse::new(request, response))
}
