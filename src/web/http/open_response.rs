//! A page whose response stays open, and has changes appended to it.

use std::convert::Infallible;

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use actix_web::web::Bytes;
use futures_util::{Stream, StreamExt, stream};

use super::connection::WRITE_BYTES;
use super::visit::Visit;
use crate::web::view::site::header_text;

/// Text browsers, and the programs that fetch a link's preview, use a page only once it has ended.
const WHOLE_PAGE_READERS: [&str; 10] =
    ["lynx", "w3m", "links ", "elinks", "bot/", "bot-", "bot (", "facebookexternalhit", "whatsapp/", "preview"];

/// Whether this request could show such a page.
pub fn suits(Visit { request, context, .. }: &Visit) -> bool {
    let agent = header_text(request, "user-agent").unwrap_or_default().to_ascii_lowercase();
    request.method() == "GET" && !context.is_htmx() && !WHOLE_PAGE_READERS.iter().any(|name| agent.contains(name))
}

pub fn html(parts: impl Stream<Item = Bytes> + 'static) -> HttpResponse {
    let chunks = parts.flat_map(|mut rest| {
        let chunks = std::iter::from_fn(move || Some(rest.split_to(rest.len().min(WRITE_BYTES))));
        stream::iter(chunks.take_while(|chunk| !chunk.is_empty()).map(Ok::<_, Infallible>))
    });
    // Without this header nginx would hold the changes back.
    HttpResponse::Ok().content_type(ContentType::html()).insert_header(("x-accel-buffering", "no")).streaming(chunks)
}
