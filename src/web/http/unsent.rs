//! A bound on the memory of responses that visitors have yet to read.
//!
//! Refusing new responses would let those who never read shut everyone out, so it is they who are dropped.

use actix_web::body::{BodySize, MessageBody};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};

use super::client::caller;
use super::connection::Connection;
use super::shares::{Share, Shares};

pub const MOST_BYTES: usize = 16 << 20;
/// A response up to this size is as good as sent, since the kernel takes it whole.
const SMALL_BYTES: u64 = 8 << 10;

/// A response's bytes, which keep their share for as long as they are in memory.
struct CountedBody {
    bytes: Bytes,
    _share: Share<Connection>,
}

impl AsRef<[u8]> for CountedBody {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Counts a whole response until it has been written. A held one has little at a time.
pub fn count(unsent: &Shares<Connection>, request: &HttpRequest, response: HttpResponse) -> HttpResponse {
    let is_large = matches!(response.body().size(), BodySize::Sized(size) if size > SMALL_BYTES);
    let Some(connection) = is_large.then(|| Connection::of(request)).flatten() else { return response };
    response.map_body(|_, body| match body.try_into_bytes() {
        Ok(bytes) => {
            let _share = unsent.take_anyway(caller(request), bytes.len(), connection);
            Bytes::from_owner(CountedBody { bytes, _share }).boxed()
        }
        Err(stream) => stream,
    })
}
