//! The settings that pages and links depend on.

use std::net::IpAddr;

use actix_web::HttpRequest;
use actix_web::web::Data;

use super::tile_sets::TileSets;
use crate::clock::Clock;
use crate::config::Config;

pub struct Site {
    pub config: Config,
    /// Empty, or a path with a slash before it and none after.
    pub base_path: String,
    pub clock: Clock,
    pub tile_sets: TileSets,
}

impl Site {
    pub fn of(request: &HttpRequest) -> &Self {
        request.app_data::<Data<Self>>().expect("the server gives every request its site")
    }

    /// Whether this address is a proxy whose forwarding headers are believed.
    pub fn trusts(&self, address: IpAddr) -> bool {
        self.config.trusted_proxy.iter().any(|network| network.contains(&address.to_canonical()))
    }
}

pub fn header_text<'a>(request: &'a HttpRequest, name: &'static str) -> Option<&'a str> {
    request.headers().get(name)?.to_str().ok()
}
