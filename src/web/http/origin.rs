//! Where the visitor's browser believes the site to be, and what follows when the host's settings disagree.

use actix_web::HttpRequest;
use actix_web::http::{StatusCode, header};

use super::problem::Problem;
use crate::web::i18n::Phrase;
use crate::web::view::site::{Site, header_text};

/// Browsers say where a post comes from. Lynx and curl do not, and cannot be tricked into posting either.
pub(super) fn refuse_cross_site(request: &HttpRequest) -> Result<(), Problem> {
    let refuse = |phrase| Err(Problem::new(StatusCode::FORBIDDEN, phrase));
    match header_text(request, "sec-fetch-site") {
        _ if request.method().is_safe() => return Ok(()),
        Some("same-origin" | "none") => return Ok(()),
        Some(_) => return refuse(Phrase::new("problem-cross-site")),
        None if !request.headers().contains_key(header::ORIGIN) => return Ok(()),
        None => {}
    }
    let origin = header_text(request, "origin").unwrap_or_default();
    let is_host = |name: &str| header_text(request, "host").is_some_and(|host| host.eq_ignore_ascii_case(name));
    let is_public = Site::of(request).config.public_url.as_ref().is_some_and(|url| url.origin == origin);
    match origin.split_once("://") {
        Some((_, from)) if is_public || is_host(from) => Ok(()),
        Some((_, from)) if split_port(from).is_some_and(|(name, _)| is_host(name)) => {
            refuse(Phrase::new("problem-proxy-port").with("origin", origin.to_owned()))
        }
        _ => refuse(Phrase::new("problem-cross-site")),
    }
}

/// Why no cookie came, if it is that cookies are `Secure` and this visit is not.
pub(super) fn lack_of_https(request: &HttpRequest) -> Option<Phrase> {
    let site = Site::of(request);
    let public = site.config.public_url.as_ref().filter(|_| site.config.is_https())?;
    let is_plain = match (header_text(request, "x-forwarded-proto"), header_text(request, "referer")) {
        (Some(scheme), _) => scheme == "http",
        (None, Some(referrer)) => referrer.starts_with("http://"),
        (None, None) => !request.headers().contains_key("x-forwarded-for"),
    };
    is_plain.then(|| Phrase::new("problem-needs-https").with("url", format!("{}{}", public.origin, site.base_path)))
}

/// The port in the visitor's address bar, unless it is the scheme's own.
pub(super) fn port(request: &HttpRequest) -> Option<u16> {
    let public = Site::of(request).config.public_url.as_ref().map(|url| url.origin.as_str());
    [header_text(request, "host"), public].into_iter().find_map(|address| Some(split_port(address?)?.1))
}

fn split_port(address: &str) -> Option<(&str, u16)> {
    let (rest, port) = address.rsplit_once(':')?;
    Some((rest, port.parse().ok()?))
}
