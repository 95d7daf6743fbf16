//! The sockets that the site listens on: its own, and one that systemd holds through restarts.

use std::io;
use std::net::{SocketAddr, TcpListener};

use tokio::net::TcpSocket;

use super::http::connection;
use crate::app::hosting::Finding;
use crate::config::{Config, DEFAULT_LISTEN};

const BACKLOG: u32 = 2048;

/// At least one. A `held` socket takes the place of the default address, but one that the host chose is served too.
pub fn for_site(
    config: &Config,
    held: Option<TcpListener>,
    findings: &mut Vec<Finding>,
) -> io::Result<Vec<TcpListener>> {
    let Some(held) = held else { return Ok(vec![bind(config.listen)?]) };
    let is_chosen = ![DEFAULT_LISTEN, held.local_addr()?].contains(&config.listen) && config.listen.port() != 0;
    let own = if is_chosen { optional(config.listen, "--listen", findings) } else { None };
    held.set_nonblocking(true)?;
    let held = listen(TcpSocket::from_std_stream(socket2::Socket::from(held).into()))?;
    Ok(own.into_iter().chain([held]).collect())
}

/// One that the site can do without.
pub fn optional(address: SocketAddr, flag: &'static str, findings: &mut Vec<Finding>) -> Option<TcpListener> {
    bind(address).map_err(|cause| findings.push(Finding::CannotListen { flag, address, cause: cause.to_string() })).ok()
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    listen(socket)
}

fn listen(socket: TcpSocket) -> io::Result<TcpListener> {
    connection::drop_when_unread(&socket)?;
    socket.listen(BACKLOG)?.into_std()
}
