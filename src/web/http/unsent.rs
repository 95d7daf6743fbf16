//! A bound on the memory of responses that visitors have yet to read.
//!
//! Refusing new responses would let those who never read shut everyone out, so it is they who are dropped.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use actix_web::body::{BodySize, MessageBody};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};

use super::client::caller;
use super::connection::Connection;
use crate::app::work::fair_queue::Caller;
use crate::web::view::site::shared;

const MOST_BYTES: usize = 16 << 20;
/// A response up to this size is as good as sent, since the kernel takes it whole.
const SMALL_BYTES: u64 = 8 << 10;

#[derive(Clone, Default)]
pub struct Unsent(Arc<Mutex<Backlog>>);

#[derive(Default)]
struct Backlog {
    /// By number, so the oldest is first.
    responses: BTreeMap<u64, (Caller, Connection, usize)>,
    latest: u64,
    bytes: usize,
}

/// A response's bytes, which are in the backlog for as long as they are in memory.
struct CountedBody {
    bytes: Bytes,
    number: u64,
    unsent: Unsent,
}

/// Counts a whole response until it has been written. An open one, such as a live board, holds little at a time.
pub(super) fn count(request: &HttpRequest, response: HttpResponse) -> HttpResponse {
    let is_large = matches!(response.body().size(), BodySize::Sized(size) if size > SMALL_BYTES);
    let Some(connection) = is_large.then(|| Connection::of(request)).flatten() else { return response };
    response.map_body(|_, body| match body.try_into_bytes() {
        Ok(bytes) => {
            let unsent = shared::<Unsent>(request).clone();
            let number = unsent.lock().admit(caller(request), connection, bytes.len());
            Bytes::from_owner(CountedBody { bytes, number, unsent }).boxed()
        }
        Err(stream) => stream,
    })
}

impl Unsent {
    fn lock(&self) -> MutexGuard<'_, Backlog> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Backlog {
    fn admit(&mut self, caller: Caller, connection: Connection, bytes: usize) -> u64 {
        while self.bytes + bytes > MOST_BYTES
            && let Some(dropped) = self.most_in_the_way().and_then(|number| self.remove(number))
        {
            dropped.cut();
        }
        (self.latest, self.bytes) = (self.latest + 1, self.bytes + bytes);
        self.responses.insert(self.latest, (caller, connection, bytes));
        self.latest
    }

    /// The oldest response of the address that holds the most.
    fn most_in_the_way(&self) -> Option<u64> {
        let mut holdings = HashMap::new();
        for (&number, &(caller, _, bytes)) in &self.responses {
            holdings.entry(caller).or_insert((0, number)).0 += bytes;
        }
        holdings.into_values().max().map(|(_, oldest)| oldest)
    }

    fn remove(&mut self, number: u64) -> Option<Connection> {
        let (_, connection, bytes) = self.responses.remove(&number)?;
        self.bytes -= bytes;
        Some(connection)
    }
}

impl AsRef<[u8]> for CountedBody {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for CountedBody {
    fn drop(&mut self) {
        self.unsent.lock().remove(self.number);
    }
}
