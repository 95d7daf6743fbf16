//! Gzip for pages. It uses low levels, on reused compressors, because every move pays for it.

use std::cell::RefCell;

use actix_web::body::MessageBody;
use actix_web::http::header::{self, AcceptEncoding, Encoding, HeaderValue};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use flate2::{Compress, Compression, Crc, FlushCompress, Status};

/// Below this a response fits one packet anyway.
const WORTHWHILE_BYTES: usize = 512;
/// The lowest level that fits its codes to the text, which makes a board a quarter smaller than the fastest does.
const PAGE_LEVEL: Compression = Compression::new(2);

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
    thread_local!(static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new_gzip(PAGE_LEVEL, 15)));
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        let mut packed = Vec::with_capacity(bytes.len());
        let status = compressor.compress_vec(bytes, &mut packed, FlushCompress::Finish);
        packed.shrink_to_fit();
        matches!(status, Ok(Status::StreamEnd)).then_some(packed)
    })
}

/// Gzip for a held response. Each piece is packed on its own, so a connection keeps no compressor between them.
#[derive(Default)]
pub(super) struct Stream {
    has_begun: bool,
    checksum: Crc,
}

impl Stream {
    pub fn pack(&mut self, piece: &[u8], is_last: bool) -> Vec<u8> {
        const HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
        thread_local!(static DEFLATER: RefCell<Compress> = RefCell::new(Compress::new(Compression::fast(), false)));
        // At this level a byte takes nine bits at worst.
        let mut packed = Vec::with_capacity(piece.len() + piece.len() / 4 + 64);
        if !std::mem::replace(&mut self.has_begun, true) {
            packed.extend(HEADER);
        }
        DEFLATER.with_borrow_mut(|deflater| {
            deflater.reset();
            let flush = if is_last { FlushCompress::Finish } else { FlushCompress::Sync };
            deflater.compress_vec(piece, &mut packed, flush).expect("writing to memory cannot fail");
        });
        self.checksum.update(piece);
        if is_last {
            packed.extend([self.checksum.sum(), self.checksum.amount()].into_iter().flat_map(u32::to_le_bytes));
        }
        packed
    }
}
