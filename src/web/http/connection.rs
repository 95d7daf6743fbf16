//! TCP connections: how many there may be, how much of their requests they may hold, and noticing when a visitor has gone.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use actix_web::HttpRequest;
use parking_lot::Mutex;
use socket2::SockRef;

use super::shares::{GivesWay, Share, Shares};
use crate::app::work::fair_queue::Caller;

/// Connections besides held responses. Each holds buffers, so this bounds memory.
const MOST_ORDINARY: usize = 900;
/// Newcomers are accepted up to this many, while others are closed for them. More wait in the kernel's queue.
pub const MOST_ACCEPTED: usize = MOST_ORDINARY + 300;
/// A connection is left alone for this long after it opens, and has this long to finish once it is asked to close.
const GRACE: Duration = Duration::from_secs(1);
const THIN_EVERY: Duration = Duration::from_millis(100);
/// A held response is written in pieces of this size, so that it touches little of its connection's buffer.
pub const WRITE_BYTES: usize = 4 << 10;
/// What the HTTP server may hold of all requests' headers, whole or half-sent, and of bodies that no handler has taken.
const MOST_BUFFERED_BYTES: usize = 8 << 20;
/// Every connection has a buffer of this size anyway.
const SMALL_BYTES: usize = 8 << 10;

/// All the site's connections.
pub struct Connections {
    open: Shares<Closer>,
    buffered: Shares<Closer>,
}

/// Ends a connection that must give way.
pub struct Closer {
    socket: Weak<TcpStream>,
    opened: Instant,
    is_gentle: bool,
}

impl GivesWay for Closer {
    fn give_way(&self) {
        let Some(socket) = self.socket.upgrade() else { return };
        // These fail only if the connection is gone already.
        if self.is_gentle {
            let _ = socket.shutdown(Shutdown::Read);
        } else {
            let _ = SockRef::from(&*socket).set_linger(Some(Duration::ZERO));
            let _ = socket.shutdown(Shutdown::Both);
        }
    }
}

impl Connections {
    /// Starts a task on the current runtime, which ends with them.
    pub fn start() -> Arc<Self> {
        let connections = Arc::new(Self { open: Shares::new(usize::MAX), buffered: Shares::new(MOST_BUFFERED_BYTES) });
        actix_web::rt::spawn(thin_out(Arc::downgrade(&connections)));
        connections
    }

    /// Does not count those whose responses are held.
    pub fn are_open(&self) -> bool {
        !self.open.is_unused()
    }
}

/// While there are too many, the address with the most loses those that have gone longest without a request.
async fn thin_out(connections: Weak<Connections>) {
    let mut closing = VecDeque::new();
    while let Some(surplus) =
        connections.upgrade().map(|all| all.open.trim(MOST_ORDINARY, |closer| closer.opened.elapsed() > GRACE))
    {
        closing.extend(surplus.into_iter().map(|closer| (Instant::now(), closer)));
        while let Some((_, closer)) = closing.pop_front_if(|(asked, _)| asked.elapsed() > GRACE) {
            Closer { is_gentle: false, ..closer }.give_way();
        }
        tokio::time::sleep(THIN_EVERY).await;
    }
}

pub struct Connection {
    /// A second handle on the socket. The HTTP server notices a closed one only when a later write fails.
    socket: Arc<TcpStream>,
    opened: Instant,
    all: Arc<Connections>,
    usage: Mutex<Usage>,
}

struct Usage {
    /// Behind a proxy, whoever sent the latest request.
    caller: Caller,
    place: Option<Share<Closer>>,
    buffered_bytes: usize,
    buffer: Option<Share<Closer>>,
}

impl Connection {
    pub fn new(all: Arc<Connections>, stream: &tokio::net::TcpStream, caller: Caller) -> io::Result<Arc<Self>> {
        let socket = Arc::new(SockRef::from(stream).try_clone()?.into());
        let usage = Usage { caller, place: None, buffered_bytes: 0, buffer: None }.into();
        let connection = Self { socket, opened: Instant::now(), all, usage };
        connection.count_for(caller);
        Ok(Arc::new(connection))
    }

    pub fn of(request: &HttpRequest) -> &Arc<Self> {
        request.conn_data().expect("the server gives every request its connection")
    }

    /// Whether the visitor, or a proxy on their behalf, has hung up.
    pub fn is_closed(&self) -> bool {
        self.socket.peek(&mut [0]).map_or_else(|error| error.kind() != ErrorKind::WouldBlock, |waiting| waiting == 0)
    }

    /// A gentle one stops reading, so a request that has arrived is still answered. Any other drops what is unsent.
    pub fn closer(&self, is_gentle: bool) -> Closer {
        Closer { socket: Arc::downgrade(&self.socket), opened: self.opened, is_gentle }
    }

    /// Counts it as the newest of a caller's connections.
    pub fn count_for(&self, caller: Caller) {
        let mut usage = self.usage.lock();
        usage.caller = caller;
        usage.place = self.all.open.take(caller, 1, self.closer(true));
    }

    /// While its response is held, it is counted there instead.
    pub fn stop_counting(&self) {
        self.usage.lock().place = None;
    }

    /// Notes bytes that the HTTP server has read, or with a negative number that it has handed on.
    pub fn note_buffered(&self, bytes: isize) {
        let mut usage = self.usage.lock();
        usage.buffered_bytes = usage.buffered_bytes.saturating_add_signed(bytes);
        usage.buffer = None;
        if usage.buffered_bytes > SMALL_BYTES {
            usage.buffer = Some(self.all.buffered.take_anyway(usage.caller, usage.buffered_bytes, self.closer(false)));
        }
    }

    /// At the end of a request. Says whether the connection may be kept, which it may not if its buffer has grown.
    pub fn finish_request(&self) -> bool {
        let mut usage = self.usage.lock();
        if usage.buffer.is_none() {
            usage.buffered_bytes = 0;
        }
        usage.buffer.is_none()
    }
}

/// Has the kernel drop a listener's connections once they take none of what is sent to them for 30 seconds. It holds
/// little for each meanwhile, where it would otherwise take megabytes that `unsent` cannot count.
pub fn drop_when_unread(listener: &tokio::net::TcpSocket) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        SockRef::from(listener).set_tcp_user_timeout(Some(Duration::from_secs(30)))?;
        SockRef::from(listener).set_tcp_notsent_lowat(32 << 10)?;
    }
    #[cfg(not(target_os = "linux"))]
    let _ = listener;
    Ok(())
}

/// Raises the limit on open files as far as is allowed, and returns how many of the `wanted` live boards then fit.
pub fn room_for_live_boards(wanted: usize) -> usize {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        const OTHER_FILES: usize = 100;
        let maximum = getrlimit(Resource::Nofile).maximum;
        // If it is refused, the limit that stays is the one that is read next.
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
        let files = getrlimit(Resource::Nofile).current.map_or(usize::MAX, |files| files as usize);
        let room = (files.saturating_sub(OTHER_FILES) / 2).saturating_sub(MOST_ACCEPTED);
        if room < wanted {
            tracing::warn!(room, "the limit on open files leaves room for fewer live boards than --live-boards");
            return room;
        }
    }
    wanted
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[actix_web::test]
    async fn the_kernel_is_told_to_drop_a_connection_that_reads_nothing_for_half_a_minute() {
        let socket = tokio::net::TcpSocket::new_v4().unwrap();
        drop_when_unread(&socket).unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let listener = socket.listen(1).unwrap();
        let _visitor = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let (accepted, _) = listener.accept().await.unwrap();
        assert_eq!(SockRef::from(&accepted).tcp_user_timeout().unwrap(), Some(Duration::from_secs(30)));
    }
}
