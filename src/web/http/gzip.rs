//! Gzip for pages. It is the fastest level, on a reused compressor, because every move pays for it.

use std::cell::RefCell;

use actix_web::body::MessageBody;
use actix_web::http::header::{self, AcceptEncoding, Encoding, HeaderValue};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use flate2::{Compress, Compression, FlushCompress, Status};

/// Below this a response fits one packet anyway.
const WORTHWHILE_BYTES: usize = 512;

pub fn is_accepted(request: &HttpRequest) -> bool {
    let accepted = request.get_header::<AcceptEncoding>();
    let gzip = Encoding::gzip();
    accepted.and_then(|accepted| accepted.negotiate([&gzip, &Encoding::identity()].into_iter())) == Some(gzip)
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
        let Some(packed) = (plain.len() >= WORTHWHILE_BYTES).then(|| gzip_fast(&plain)).flatten() else {
            return plain.boxed();
        };
        head.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        packed.boxed()
    })
}

/// `None` if the bytes would not shrink.
fn gzip_fast(bytes: &[u8]) -> Option<Vec<u8>> {
    thread_local!(static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new_gzip(Compression::fast(), 15)));
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        let mut packed = Vec::with_capacity(bytes.len());
        let status = compressor.compress_vec(bytes, &mut packed, FlushCompress::Finish);
        packed.shrink_to_fit();
        matches!(status, Ok(Status::StreamEnd)).then_some(packed)
    })
}
