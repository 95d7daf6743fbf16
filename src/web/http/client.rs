//! The address that a request comes from.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Once;

use actix_web::HttpRequest;

use crate::app::work::fair_queue::Caller;
use crate::web::view::site::Site;

/// Whom limits and queues count a request against.
pub fn caller(request: &HttpRequest) -> Caller {
    Caller(client(request).map(household))
}

/// The nearest address that is not a trusted proxy. Anything further left, its sender could have made up.
fn client(request: &HttpRequest) -> Option<IpAddr> {
    let site = Site::of(request);
    let mut nearest = request.peer_addr()?.ip();
    let lists: Vec<_> =
        request.headers().get_all("x-forwarded-for").map(|list| String::from_utf8_lossy(list.as_bytes())).collect();
    if !lists.is_empty() && !site.trusts(nearest) {
        static WARNING: Once = Once::new();
        WARNING.call_once(|| {
            tracing::warn!(
                "X-Forwarded-For came from an address that is not a --trusted-proxy. If that is your proxy, name it \
                 there: until then all its visitors share one address's limits"
            );
        });
    }
    for hop in lists.iter().rev().flat_map(|list| list.rsplit(',')) {
        match read_hop(hop.trim()) {
            Some(address) if site.trusts(nearest) => nearest = address,
            _ => break,
        }
    }
    Some(nearest)
}

/// Some proxies add the port, and put an IPv6 address in brackets with or without one.
fn read_hop(hop: &str) -> Option<IpAddr> {
    let with_port = hop.parse().ok().map(|socket: SocketAddr| socket.ip());
    with_port.or_else(|| hop.trim_start_matches('[').trim_end_matches(']').parse().ok())
}

/// One IPv6 subscriber has a whole /64.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
