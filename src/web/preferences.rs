//! Language, theme, tile set, sound and kind of board: a cookie each, changed by a form.

use actix_web::HttpRequest;
use cookie::Cookie;

use super::Reply;
use super::art::TileSet;
use super::fields::Fields;
use super::language::Language;
use super::visit::{Visit, header_text};

pub const THEMES: [&str; 3] = ["system", "light", "dark"];
pub const SOUNDS: [&str; 2] = ["off", "on"];
const BOARDS: [&str; 2] = ["page", "live"];

pub struct Preferences {
    pub language: Language,
    pub theme: &'static str,
    pub tiles: TileSet,
    pub sound: &'static str,
    pub board: &'static str,
}

impl Preferences {
    pub(super) fn read(request: &HttpRequest, cookies: &[Cookie]) -> Self {
        fn stored<T: Copy>(cookies: &[Cookie], key: &str, options: &[T], name: fn(T) -> &'static str) -> Option<T> {
            let value = cookies.iter().find(|cookie| cookie.name() == key)?.value();
            options.iter().copied().find(|&option| name(option) == value)
        }
        let negotiated = || header_text(request, "accept-language").map(Language::negotiate);
        Self {
            language: stored(cookies, "language", &Language::ALL, Language::code)
                .or_else(negotiated)
                .unwrap_or_default(),
            theme: stored(cookies, "theme", &THEMES, |theme| theme).unwrap_or(THEMES[0]),
            tiles: stored(cookies, "tiles", &TileSet::ALL, TileSet::name).unwrap_or(TileSet::Animals),
            sound: stored(cookies, "sound", &SOUNDS, |sound| sound).unwrap_or(SOUNDS[0]),
            board: stored(cookies, "board", &BOARDS, |board| board).unwrap_or(BOARDS[0]),
        }
    }
}

pub async fn change(request: HttpRequest, fields: Fields) -> Reply {
    let visit = Visit::without_player(&request);
    let choices: [(&str, &[&str]); 5] = [
        ("language", &Language::ALL.map(Language::code)),
        ("theme", &THEMES),
        ("tiles", &TileSet::ALL.map(TileSet::name)),
        ("sound", &SOUNDS),
        ("board", &BOARDS),
    ];
    for (key, options) in choices {
        if let Some(value) = fields.choice(key, options, |option| option)? {
            visit.set_cookie(key, Some(value));
        }
    }
    visit.redirect(fields.way_back().unwrap_or("/play"))
}
