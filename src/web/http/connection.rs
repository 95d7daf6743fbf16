//! TCP connections: how many there may be, and noticing when a visitor has gone.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::dev::Extensions;
use socket2::SockRef;

use super::shares::GivesWay;

/// Connections besides held responses. More wait in the kernel's queue. Each holds buffers, so this bounds memory.
pub const MOST_ORDINARY: usize = 900;
/// An open response is written in pieces of this size, so that it touches little of its connection's buffer.
pub const WRITE_BYTES: usize = 4 << 10;

/// A second handle on a request's socket. The HTTP server notices a closed one only when a later write fails.
#[derive(Clone)]
pub struct Connection(Arc<TcpStream>);

impl Connection {
    pub fn of(request: &HttpRequest) -> Option<Self> {
        request.conn_data().cloned()
    }

    /// Whether the visitor, or a proxy on their behalf, has hung up.
    pub fn is_closed(&self) -> bool {
        self.0.peek(&mut [0]).map_or_else(|error| error.kind() != ErrorKind::WouldBlock, |waiting| waiting == 0)
    }
}

impl GivesWay for Connection {
    /// Makes the HTTP server's next write fail, so that it lets go of the connection, and the kernel of what is unsent.
    fn give_way(&self) {
        // Either fails only if the connection is gone already.
        let _ = SockRef::from(&*self.0).set_linger(Some(Duration::ZERO));
        let _ = self.0.shutdown(Shutdown::Both);
    }
}

/// For the HTTP server to call on each new connection.
pub fn remember(stream: &dyn Any, data: &mut Extensions) {
    if let Some(Ok(socket)) = stream.downcast_ref::<tokio::net::TcpStream>().map(|own| SockRef::from(own).try_clone()) {
        data.insert(Connection(Arc::new(socket.into())));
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
        let room = (files.saturating_sub(OTHER_FILES) / 2).saturating_sub(MOST_ORDINARY);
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
