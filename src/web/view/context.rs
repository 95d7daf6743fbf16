//! What every template is given: the visitor's language and player, and how to link within the site.

use std::cell::OnceCell;
use std::fmt::Display;

use actix_web::HttpRequest;
use strum::IntoStaticStr;

use super::art::TileSet;
use super::assets;
use super::preferences::{FaceChoice, Preferences};
use super::site::{Site, header_text};
use super::tile_sets::OfferedSet;
use crate::clock::{Millis, SECOND};
use crate::model::deal::Deal;
use crate::model::faces::Faces;
use crate::model::footer::FooterPiece;
use crate::model::mode::Mode;
use crate::model::{PlayerId, secret};
use crate::store::players::Player;
use crate::tiles::board::{Kind, MAX_KINDS};
use crate::web::i18n::{Language, Notice, Phrase, ToArgument};

/// A part of the site, which a route declares. Its name is its path.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Section {
    Play,
    Duel,
    Records,
    Ranking,
    Me,
    Bots,
    Host,
}

impl Section {
    /// The links of the bar at the top.
    pub fn in_bar() -> [&'static str; 4] {
        [Self::Play, Self::Duel, Self::Records, Self::Ranking].map(Into::into)
    }
}

/// The words, links and player of one page. Templates call it `v`, and have no way from it to the database, limits or
/// cookies.
pub struct Context {
    request: HttpRequest,
    pub preferences: Preferences,
    /// `None` is a guest.
    pub player: Option<Player>,
    /// The page is a bare viewer, for another site to frame.
    pub is_embedded: bool,
    /// For a stream in a frame, the path of the page around it.
    pub framed_in: Option<String>,
    once: OnceCell<String>,
    faces: OnceCell<Faces>,
}

impl Context {
    pub fn new(request: &HttpRequest, preferences: Preferences, player: Option<Player>) -> Self {
        Self {
            request: request.clone(),
            preferences,
            player,
            is_embedded: false,
            framed_in: None,
            once: OnceCell::new(),
            faces: OnceCell::new(),
        }
    }

    pub fn player_id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    /// Whether the player has asked to be on no list.
    pub fn is_hidden(&self) -> bool {
        self.player.as_ref().is_some_and(|player| player.hidden)
    }

    pub fn is_framed(&self) -> bool {
        self.framed_in.is_some()
    }

    pub fn is_htmx(&self) -> bool {
        self.request.headers().contains_key("hx-request")
    }

    /// The value of this page's field `once`, which `http::once` explains.
    pub fn once(&self) -> &str {
        self.once.get_or_init(secret::new_secret)
    }

    /// Whether this page could be fetched again. One that answers a post holds what was typed, or a key shown once.
    pub fn can_reload(&self) -> bool {
        self.request.method().is_safe() || self.is_htmx()
    }

    // Faces

    pub fn tile_sets(&self) -> &[OfferedSet] {
        &Site::of(&self.request).tile_sets.all
    }

    /// Has the page draw and name its tiles as this deal does.
    pub fn show_deal(&self, deal: &Deal) {
        if let Some(faces) = &deal.faces {
            self.faces.get_or_init(|| faces.clone());
        }
    }

    pub fn board_faces(&self) -> Option<&Faces> {
        self.faces.get()
    }

    /// The board's faces, unless the visitor prefers their own set.
    pub fn shown_faces(&self) -> Option<&Faces> {
        self.board_faces().filter(|_| self.preferences.faces == FaceChoice::Board)
    }

    /// Those as the properties that `faces.css` reads. Every character is escaped, so a face is never anything but text.
    pub fn faces_style(&self) -> Option<String> {
        let faces = self.shown_faces()?;
        let escaped =
            |kind| String::from_iter(faces.of(kind).chars().map(|letter| format!("\\{:x} ", u32::from(letter))));
        Some((0..MAX_KINDS as Kind).map(|kind| format!("--f{kind}:'{}';", escaped(kind))).collect())
    }

    // Links

    /// The path within the site, without the base path.
    pub fn path(&self) -> &str {
        self.request.path().strip_prefix(&Site::of(&self.request).base_path).unwrap_or_default()
    }

    /// Where a form on this page should come back to.
    pub fn here(&self) -> String {
        if let Some(page) = &self.framed_in {
            return page.clone();
        }
        match self.request.query_string() {
            _ if !self.request.method().is_safe() => format!("/{}", self.section()),
            "" => self.path().into(),
            query => format!("{}?{query}", self.path()),
        }
    }

    /// The name of the `Section` that this page is in, or nothing.
    pub fn section(&self) -> &'static str {
        self.request.app_data::<Section>().map_or("", Into::into)
    }

    /// The one way from a path within the site to a link.
    pub fn url(&self, path: impl Display) -> String {
        format!("{}{path}", Site::of(&self.request).base_path)
    }

    /// A link that works outside the site.
    pub fn absolute(&self, path: impl Display) -> String {
        let request = &self.request;
        let site = Site::of(&self.request);
        if let Some(public) = &site.config.public_url {
            return format!("{}{}", public.origin, self.url(path));
        }
        let is_proxied = request.peer_addr().is_some_and(|peer| site.trusts(peer.ip()));
        let is_https = is_proxied && header_text(request, "x-forwarded-proto") == Some("https");
        let host = header_text(request, "host").map_or_else(|| site.config.listen.to_string(), Into::into);
        format!("{}://{host}{}", if is_https { "https" } else { "http" }, self.url(path))
    }

    /// Whether such links name this very machine, so that no other device can open them.
    pub fn is_loopback(&self) -> bool {
        let Ok(link) = self.absolute("/").parse::<actix_web::http::Uri>() else { return false };
        let host = link.host().unwrap_or_default().trim_matches(['[', ']']).to_ascii_lowercase();
        let is_own = |address: std::net::IpAddr| address.is_loopback() || address.is_unspecified();
        host.parse().is_ok_and(is_own) || host == "localhost" || host.ends_with(".localhost")
    }

    /// A link to send to others. A chat app asks for its preview in no language, so the link names the sender's.
    pub fn shared(&self, path: impl Display) -> String {
        self.link_in(self.language(), path)
    }

    /// A link that keeps the language which this page's own link named.
    pub fn as_opened(&self, path: impl Display, query: impl Display) -> String {
        self.link_in(self.link_language(), format_args!("{path}{query}"))
    }

    /// The address of a card, in the language that this page's own link named.
    pub fn card(&self, path: impl Display, query: impl Display) -> String {
        self.as_opened(format_args!("{path}.png"), query)
    }

    /// The language that this request's link names, or else the site's. An image is the same for all, so it goes by this.
    pub fn link_language(&self) -> Language {
        self.senders_language().unwrap_or(self.site_language())
    }

    pub fn site_language(&self) -> Language {
        Site::of(&self.request).config.language
    }

    fn link_in(&self, language: Language, path: impl Display) -> String {
        let link = self.absolute(path);
        if language == self.site_language() {
            return link;
        }
        format!("{link}{}lang={}", if link.contains('?') { '&' } else { '?' }, language.name())
    }

    fn senders_language(&self) -> Option<Language> {
        let mut named = self.request.query_string().split('&').filter_map(|field| field.strip_prefix("lang="));
        // A chat app may have run words into the link's end.
        named.find_map(|text| Language::ALL.into_iter().find(|language| text.starts_with(language.name())))
    }

    pub fn asset(&self, name: &str) -> String {
        self.url(format_args!("/static/{}", assets::hashed_name(name)))
    }

    // Words

    pub fn language(&self) -> Language {
        self.preferences.language
    }

    pub fn t(&self, key: &'static str) -> Phrase {
        Phrase::new(key).spoken_in(self.language())
    }

    pub fn site_name(&self) -> Phrase {
        let own = Site::of(&self.request).config.site_name.as_deref();
        own.map_or_else(|| self.t("site-name"), |name| self.t("as-is").with("text", name))
    }

    pub fn footer(&self) -> &[FooterPiece] {
        Site::of(&self.request).config.footer.as_ref().map_or(&[], |footer| &footer.0)
    }

    /// The message `group-name`.
    pub fn named(&self, group: &str, name: impl Display) -> Phrase {
        Phrase::named(group, name).spoken_in(self.language())
    }

    pub fn say(&self, phrase: &Phrase) -> Phrase {
        phrase.clone().spoken_in(self.language())
    }

    /// Words for a link's preview, in the language of whoever sent the link.
    pub fn as_sent(&self, words: impl ToArgument) -> Phrase {
        Phrase::new("as-is").with("text", words).spoken_in(self.senders_language().unwrap_or(self.language()))
    }

    pub fn notice(&self, notice: Option<Notice>) -> Option<Phrase> {
        notice.map(|notice| self.named("notice", notice.name()))
    }

    pub fn kind(&self, kind: &Kind) -> Phrase {
        if let Some(faces) = self.shown_faces() {
            return self.t("faces-face").with("face", faces.of(*kind));
        }
        match &self.preferences.tiles {
            OfferedSet::BuiltIn(set) => self.t(set.message_for(*kind)),
            OfferedSet::Hosted(set) => match set.kind_names.get(usize::from(*kind)) {
                Some(name) => self.t("faces-face").with("face", name),
                None => self.t(TileSet::Animals.message_for(*kind)),
            },
        }
    }

    pub fn mode(&self, mode: &Mode) -> Phrase {
        match mode {
            Mode::Classic(level) => self.t("title-classic").with("detail", Phrase::named("difficulty", level.name())),
            Mode::Daily(day) => self.t("title-daily").with("detail", day),
            Mode::DailyPuzzle(day) => self.t("title-daily-puzzle").with("detail", day),
            Mode::Practice(day) => self.t("title-practice").with("detail", day),
            Mode::Campaign(level) => self.t("title-campaign").with("detail", level),
            Mode::Puzzle(grade) => self.t("title-puzzle").with("detail", grade.number()),
            _ => self.named("mode", mode.name()),
        }
    }

    pub fn duration(&self, millis: &Millis) -> String {
        duration(*millis)
    }

    pub fn when(&self, time: &Millis) -> String {
        Site::of(&self.request).clock.local(*time).strftime("%Y-%m-%d %H:%M").to_string()
    }
}

/// As a stopwatch shows it.
pub fn duration(millis: Millis) -> String {
    let seconds = millis / SECOND;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
