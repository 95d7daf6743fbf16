//! What happens around every handler: the cross-site check, error pages, headers, gzip and metrics.

use std::time::Instant;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{Error, HttpRequest};

use super::metrics::Metrics;
use super::problem::Problem;
use super::{cookies, error_page, gzip, once};
use crate::web::view::site::{Site, header_text, shared};

/// Tiles are placed by style attributes. Nothing else may be inline, and nothing comes from another host. A browser that
/// cannot tell style attributes from style elements (Firefox before 108) reads `style-src` alone.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; style-src-elem 'self'; \
    img-src 'self'; connect-src 'self'; manifest-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; \
    frame-ancestors 'none'";

/// For everything but the assets and images that ask to be cached.
const PAGE_HEADERS: [(HeaderName, HeaderValue); 2] = [
    (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
    (header::REFERRER_POLICY, HeaderValue::from_static("same-origin")),
];

pub async fn around(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    let began = Instant::now();
    let answered = if !request.method().is_safe() && is_cross_site(request.request()) {
        request.error_response(Problem::new(StatusCode::FORBIDDEN, "problem-cross-site"))
    } else {
        once::carry_out(request, next).await?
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
    if !response.headers().contains_key(header::CACHE_CONTROL) {
        // Back can return to a page that answered a post only if the browser kept it.
        let caching = if is_page && !request.method().is_safe() { "private, no-cache" } else { "no-store" };
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    }
    response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    cookies::attach(&request, &mut response);
    let response = gzip::compress(&request, response);
    shared::<Metrics>(&request).count(response.status(), began.elapsed());
    Ok(ServiceResponse::new(request, response))
}

/// Browsers say where a post comes from. Lynx and curl do not, and cannot be tricked into posting either.
fn is_cross_site(request: &HttpRequest) -> bool {
    if let Some(site) = header_text(request, "sec-fetch-site") {
        return !matches!(site, "same-origin" | "none");
    }
    let Some(origin) = header_text(request, "origin") else { return request.headers().contains_key(header::ORIGIN) };
    let is_public = Site::of(request).config.public_url.as_ref().is_some_and(|url| url.origin == origin);
    let hosts = origin.split_once("://").zip(header_text(request, "host"));
    !is_public && !hosts.is_some_and(|((_, from), to)| from.eq_ignore_ascii_case(to))
}
