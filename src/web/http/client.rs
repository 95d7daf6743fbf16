//! The address that a request comes from.

use std::net::{IpAddr, Ipv6Addr};

use actix_web::HttpRequest;

use crate::live::work::fair_queue::Caller;
use crate::web::view::site::Site;

/// Whom limits and queues count a request against.
pub fn caller(request: &HttpRequest) -> Caller {
    Caller(client(request).map(household))
}

/// The nearest address that is not a trusted proxy. Anything further left, its sender could have made up.
fn client(request: &HttpRequest) -> Option<IpAddr> {
    let mut nearest = request.peer_addr()?.ip();
    let lists: Vec<&str> =
        request.headers().get_all("x-forwarded-for").map(|list| list.to_str().unwrap_or_default()).collect();
    for hop in lists.iter().rev().flat_map(|list| list.rsplit(',')) {
        match hop.trim().parse() {
            Ok(address) if Site::of(request).trusts(nearest) => nearest = address,
            _ => break,
        }
    }
    Some(nearest)
}

/// One IPv6 subscriber has a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
