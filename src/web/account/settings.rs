//! `/me/settings`: looks, flock, visibility and export.

use actix_web::HttpRequest;
use actix_web::web::Data;
use askama::Template;
use serde::Deserialize;

use crate::app::accounts;
use crate::model::fields;
use crate::name::{MAX_CHARS, Name};
use crate::store::export::{self, Export};
use crate::store::players;
use crate::web::http::input::WayBack;
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, cookies, download, html, redirect, show_again};
use crate::web::i18n::{Language, Notice, NoticeQuery, Phrase};
use crate::web::view::Context;
use crate::web::view::preferences::{BoardStyle, FaceChoice, Sound, Theme};
use crate::web::view::site::Site;
use crate::web::view::tile_sets::OfferedSet;

pub(super) const PATH: &str = "/me/settings";

#[derive(Template)]
#[template(path = "pages/settings.html")]
struct SettingsPage<'a> {
    v: &'a Context,
    flock: &'a str,
    notice: Option<Phrase>,
    complaint: Option<Phrase>,
}

pub async fn show(Visit { context: v, .. }: Visit, asked: Input<NoticeQuery>) -> Reply {
    let flock = v.player.as_ref().and_then(|player| player.flock.as_ref()).map_or("", |flock| &flock.name);
    let notice = v.notice(asked.among(&[Notice::Saved, Notice::KeyMade, Notice::Deleted]));
    html(&SettingsPage { v: &v, flock, notice, complaint: None })
}

#[derive(Deserialize)]
pub struct PreferencesForm {
    language: Option<Language>,
    theme: Option<Theme>,
    tiles: Option<String>,
    faces: Option<FaceChoice>,
    sound: Option<Sound>,
    board: Option<BoardStyle>,
    #[serde(default)]
    back: WayBack,
}

pub async fn set_preferences(request: HttpRequest, form: Input<PreferencesForm>) -> Reply {
    let sets = &Site::of(&request).tile_sets;
    if let Some(unknown) = form.tiles.as_ref().filter(|id| sets.find(id).is_none()) {
        let options = Vec::from_iter(sets.all.iter().map(OfferedSet::id)).join(", ");
        let phrase = Phrase::new("field-not-choice").with("field", "tiles").with("options", options);
        return Err(Problem::bad(phrase.with("value", fields::quote(unknown))));
    }
    let choices = [
        ("language", form.language.map(Language::name)),
        ("theme", form.theme.map(Theme::name)),
        ("tiles", form.tiles.as_deref()),
        ("faces", form.faces.map(FaceChoice::name)),
        ("sound", form.sound.map(Sound::name)),
        ("board", form.board.map(BoardStyle::name)),
    ];
    for (cookie, choice) in choices.into_iter().filter(|(_, choice)| choice.is_some()) {
        cookies::set(&request, cookie, choice);
    }
    redirect(&Visit::as_guest(&request).context, form.back.or("/play"))
}

#[derive(Deserialize)]
pub struct FlockForm {
    /// Without one, the player leaves their flock.
    flock: Option<String>,
    /// For someone who is no player yet.
    name: Option<String>,
}

/// It leads to the flock's page, which has the link for friends. A newcomer becomes a player.
pub async fn join_flock(mut visit: Visit, app: Data<AppState>, form: Input<FlockForm>) -> Reply {
    let joined = async {
        let flock: Option<Name> = form.flock.as_deref().map(str::parse).transpose()?;
        visit.spend(Limit::Edits)?;
        let is_new = visit.context.player.is_none();
        if let Some(flock) = flock.as_ref().filter(|_| is_new) {
            let name: Option<Name> = form.name.as_deref().map(str::parse).transpose()?;
            name.iter().chain([flock]).try_for_each(|name| app.hosting.blocked_words.check(name))?;
            let player = visit.enrol().await?.id;
            if let Some(name) = name {
                accounts::rename(&app, player, name).await?;
            }
        }
        accounts::join_flock(&app, visit.require_player()?.id, flock).await?;
        let session = visit.session.unwrap_or_default();
        let flock = app.read(move |db| players::by_session(db, session)).await?.and_then(|player| player.flock);
        Ok::<_, Problem>(flock.map_or(Notice::Saved.at(PATH), |flock| format!("/flocks/{}", flock.id)))
    };
    let joined = joined.await;
    let v = &visit.context;
    joined.and_then(|path| redirect(v, path)).or_else(|problem| {
        let flock = form.flock.as_deref().unwrap_or_default();
        let complaint = Some(v.say(&problem.phrase));
        show_again(&SettingsPage { v, flock, notice: None, complaint }, &problem)
    })
}

#[derive(Deserialize)]
pub struct VisibilityForm {
    #[serde(default)]
    hidden: bool,
}

pub async fn set_visibility(visit: Visit, app: Data<AppState>, form: Input<VisibilityForm>) -> Reply {
    let player = visit.require_player()?.id;
    visit.spend(Limit::Edits)?;
    accounts::set_hidden(&app, player, form.hidden).await?;
    redirect(&visit.context, Notice::Saved.at(PATH))
}

#[derive(Deserialize)]
pub struct ExportQuery {
    before: Option<i64>,
}

pub async fn export(visit: Visit, app: Data<AppState>, query: Input<ExportQuery>) -> Reply {
    let v = &visit.context;
    let player = visit.require_player()?.id;
    let before = query.before.unwrap_or(i64::MAX);
    visit.spend(Limit::Edits)?;
    let prefix = v.absolute("/r/");
    let Export { mut data, older_than } = app.read(move |db| export::of(db, player, before, &prefix)).await?;
    data.insert("older_records".into(), older_than.map(|id| v.absolute(format_args!("/me/export?before={id}"))).into());
    download("player", &data)
}
