//! The answers that handlers give.

use std::fmt::Display;

use actix_web::HttpResponse;
use actix_web::http::header::{self, HeaderValue};
use askama::Template;

use super::problem::Problem;
use crate::web::view::Context;

pub type Reply = Result<HttpResponse, Problem>;

pub fn html(page: &impl Template) -> Reply {
    let mut body = String::with_capacity(16 << 10);
    page.render_into(&mut body)?;
    Ok(HttpResponse::Ok().content_type(HeaderValue::from_static("text/html; charset=utf-8")).body(body))
}

/// A refused form, with its values kept, under the status of its problem.
pub fn show_again(form: &impl Template, problem: &Problem) -> Reply {
    Ok(problem.mark(html(form)?))
}

/// Goes to a path within the site. htmx would swap the target of a 303 into the page, so it is told to go there instead.
pub fn redirect(v: &Context, path: impl Display) -> Reply {
    let url = v.url(path);
    // A path may hold a decoded part of the request's own, with bytes that no page has in its address.
    if !url.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(Problem::not_found("problem-no-page"));
    }
    Ok(if v.is_htmx() {
        HttpResponse::Ok().insert_header(("hx-redirect", url)).finish()
    } else {
        HttpResponse::SeeOther().insert_header((header::LOCATION, url)).finish()
    })
}

pub fn download(name: &str, json: &impl serde::Serialize) -> Reply {
    let disposition = format!("attachment; filename=\"sheepstack-{name}.json\"");
    Ok(HttpResponse::Ok().insert_header((header::CONTENT_DISPOSITION, disposition)).json(json))
}
