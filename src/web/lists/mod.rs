//! The public lists: records and rankings.

mod ranking;
mod records;

use actix_web::web::ServiceConfig;

use super::http::routing::page;

pub fn routes(routes: &mut ServiceConfig) {
    routes.service(page("/records", records::show)).service(page("/ranking", ranking::show));
}
