//! One request as templates see it: who asks, in which language, and how to link within the site.

use std::fmt::Display;
use std::pin::Pin;

use actix_web::dev::Payload;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{FromRequest, HttpRequest, HttpResponse, web};
use askama::Template;

use super::fields::Fields;
use super::language::Language;
use super::phrase::Phrase;
use super::preferences::Preferences;
use super::problem::Problem;
use super::{Reply, Site, assets, identity, limits};
use crate::live::Live;
use crate::store::players::{Player, PlayerId};
use crate::store::secret::Hash;

const SECTIONS: [&str; 5] = ["play", "duel", "records", "ranking", "bots"];

/// Templates know it as `v`.
pub struct Visit {
    pub request: HttpRequest,
    pub preferences: Preferences,
    /// The hash of the player's cookie, whether or not it is anyone's.
    pub session: Option<Hash>,
    pub player: Option<Player>,
}

pub(super) fn site_of(request: &HttpRequest) -> &Site {
    request.app_data::<web::Data<Site>>().expect("the app is built with its site")
}

pub(super) fn header_text<'a>(request: &'a HttpRequest, name: &'static str) -> Option<&'a str> {
    request.headers().get(name)?.to_str().ok()
}

impl FromRequest for Visit {
    type Error = Problem;
    type Future = Pin<Box<dyn Future<Output = Result<Self, Problem>>>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let mut visit = Self::without_player(request);
        Box::pin(async move { visit.load_player().await.map(|()| visit) })
    }
}

impl Visit {
    /// Does not ask the database who the player is.
    pub fn without_player(request: &HttpRequest) -> Self {
        let cookies = identity::cookies(request);
        let preferences = Preferences::read(request, &cookies);
        Self { request: request.clone(), preferences, session: identity::session(&cookies), player: None }
    }

    pub(super) fn site(&self) -> &Site {
        site_of(&self.request)
    }

    pub fn live(&self) -> &Live {
        &self.site().live
    }

    pub fn player_id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    pub fn is_htmx(&self) -> bool {
        self.request.headers().contains_key("hx-request")
    }

    pub fn query(&self) -> Fields {
        Fields::parse(self.request.query_string().as_bytes())
    }

    /// The path within the site, without the base path.
    pub fn path(&self) -> &str {
        self.request.path().strip_prefix(&self.site().base_path).unwrap_or_default()
    }

    /// Where a form on this page should come back to.
    pub fn here(&self) -> String {
        match self.request.query_string() {
            _ if !self.request.method().is_safe() => format!("/{}", self.section()),
            "" => self.path().into(),
            query => format!("{}?{query}", self.path()),
        }
    }

    pub fn sections(&self) -> [&'static str; SECTIONS.len()] {
        SECTIONS
    }

    pub fn section(&self) -> &'static str {
        match self.path().split('/').nth(1).unwrap_or_default() {
            "play" | "games" | "levels" | "c" => "play",
            "duel" | "duels" => "duel",
            "records" | "r" | "p" => "records",
            "ranking" => "ranking",
            "bots" => "bots",
            "me" => "me",
            _ => "",
        }
    }

    /// The one way from a path within the site to a link.
    pub fn url(&self, path: impl Display) -> String {
        format!("{}{path}", self.site().base_path)
    }

    /// A link that works outside the site.
    pub fn absolute(&self, path: impl Display) -> String {
        let origin = self.site().config.public_url.as_ref().map_or_else(
            || {
                let is_https = limits::is_proxied(&self.request)
                    && header_text(&self.request, "x-forwarded-proto") == Some("https");
                let host = header_text(&self.request, "host").unwrap_or(self.request.app_config().host());
                format!("{}://{host}", if is_https { "https" } else { "http" })
            },
            |url| url.origin.clone(),
        );
        origin + self.url(path).as_str()
    }

    pub fn asset(&self, name: &str) -> String {
        self.url(format_args!("/static/{}", assets::hashed_name(name)))
    }

    pub fn language(&self) -> Language {
        self.preferences.language
    }

    pub fn languages(&self) -> [Language; Language::ALL.len()] {
        Language::ALL
    }

    pub fn t(&self, key: &'static str) -> Phrase {
        Phrase::new(key).spoken_in(self.language())
    }

    /// The message `group-name`.
    pub fn named(&self, group: &str, name: impl Display) -> Phrase {
        Phrase::named(group, name).spoken_in(self.language())
    }

    pub fn say(&self, phrase: &Phrase) -> Phrase {
        phrase.clone().spoken_in(self.language())
    }

    /// The notice that a redirect asked for, if it is one of `known`.
    pub fn notice(&self, known: &[&'static str]) -> Option<Phrase> {
        let query = self.query();
        known.iter().find(|&&name| query.text("notice") == Some(name)).map(|name| self.named("notice", name))
    }

    pub fn html(&self, page: &impl Template) -> Reply {
        let mut body = String::with_capacity(16 << 10);
        page.render_into(&mut body)?;
        Ok(HttpResponse::Ok().content_type(HeaderValue::from_static("text/html; charset=utf-8")).body(body))
    }

    /// Shows a form again with the problem that it had, or passes on a success.
    pub fn or_form(&self, reply: Reply, form: impl FnOnce(Phrase) -> Reply) -> Reply {
        reply.or_else(|problem| Ok(problem.mark(form(self.say(&problem.phrase))?)))
    }

    /// htmx would swap the target of a 303 into the page, so it is told to go there instead.
    pub fn redirect(&self, path: impl Display) -> Reply {
        Ok(if self.is_htmx() {
            HttpResponse::Ok().insert_header(("hx-redirect", self.url(path))).finish()
        } else {
            HttpResponse::SeeOther().insert_header((header::LOCATION, self.url(path))).finish()
        })
    }
}
