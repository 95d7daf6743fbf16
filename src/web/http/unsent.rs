//! A bound on the memory of responses that visitors have yet to read.
//!
//! Refusing new responses would let those who never read shut everyone out, so it is they who are dropped.

use actix_web::body::{BodySize, MessageBody};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};

use super::client::caller;
use super::connection::{Closer, Connection};
use super::shares::{Share, Shares};

/// A response up to this size is as good as sent, since the kernel takes it whole.
const SMALL_BYTES: u64 = 8 << 10;

/// A response's bytes, which keep their share for as long as they are in memory.
struct CountedBody {
    bytes: Bytes,
    _share: Share<Closer>,
}

impl AsRef<[u8]> for CountedBody {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Counts a whole response until it has been written. A held one has little at a time.
pub fn count(unsent: &Shares<Closer>, request: &HttpRequest, response: HttpResponse) -> HttpResponse {
    let is_large = matches!(response.body().size(), BodySize::Sized(size) if size > SMALL_BYTES);
    if !is_large {
        return response;
    }
    response.map_body(|_, body| match body.try_into_bytes() {
        Ok(bytes) => {
            let _share = unsent.take_anyway(caller(request), bytes.len(), Connection::of(request).closer(false));
            Bytes::from_owner(CountedBody { bytes, _share }).boxed()
        }
        Err(stream) => stream,
    })
}
