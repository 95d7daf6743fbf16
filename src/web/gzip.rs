//! Gzip for pages. It is the fastest level, on a reused compressor, because every move pays for it.

use std::cell::RefCell;
use std::io::Write;

use actix_web::body::MessageBody;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse};
use flate2::write::GzEncoder;
use flate2::{Compress, Compression, FlushCompress, Status};

use super::visit::header_text;

/// Below this a response fits one packet anyway.
const WORTHWHILE_BYTES: usize = 512;

pub(super) fn is_accepted(request: &HttpRequest) -> bool {
    let is_zero = |quality: &str| quality.trim().strip_prefix("q=").and_then(|q| q.parse().ok()) == Some(0.0);
    header_text(request, "accept-encoding").unwrap_or_default().split(',').any(|offer| {
        let (coding, quality) = offer.split_once(';').unwrap_or((offer, ""));
        coding.trim() == "gzip" && !is_zero(quality)
    })
}

/// For assets, which are compressed once.
pub(super) fn tightly(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

/// Compresses pages and JSON. Assets bring their own encoding.
pub(super) fn compress(request: &HttpRequest, response: HttpResponse) -> HttpResponse {
    let is_page = |kind: &HeaderValue| kind.as_bytes().starts_with(b"text/html") || kind == "application/json";
    if !response.headers().get(header::CONTENT_TYPE).is_some_and(is_page) || !is_accepted(request) {
        return response;
    }
    response.map_body(|head, body| {
        let plain = match body.try_into_bytes() {
            Ok(plain) => plain,
            Err(stream) => return stream,
        };
        let Some(packed) = (plain.len() >= WORTHWHILE_BYTES).then(|| quickly(&plain)).flatten() else {
            return plain.boxed();
        };
        head.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        packed.boxed()
    })
}

/// `None` if the bytes would not shrink.
fn quickly(bytes: &[u8]) -> Option<Vec<u8>> {
    thread_local!(static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new_gzip(Compression::fast(), 15)));
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        let mut packed = Vec::with_capacity(bytes.len());
        let status = compressor.compress_vec(bytes, &mut packed, FlushCompress::Finish);
        matches!(status, Ok(Status::StreamEnd)).then_some(packed)
    })
}
