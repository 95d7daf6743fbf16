//! `/me/settings`: looks, flock, visibility and export.

use askama::Template;

use super::replay::download;
use crate::name::{MAX_CHARS, Name};
use crate::store::export::{self, Export};
use crate::store::players;
use crate::web::Reply;
use crate::web::art::TileSet;
use crate::web::fields::Fields;
use crate::web::limits::Limit;
use crate::web::phrase::Phrase;
use crate::web::preferences::{SOUNDS, THEMES};
use crate::web::visit::Visit;

const SAVED: &str = "/me/settings?notice=saved";

#[derive(Template)]
#[template(path = "pages/settings.html")]
struct Page<'a> {
    v: &'a Visit,
    flock: &'a str,
    notice: Option<Phrase>,
    complaint: Option<Phrase>,
}

pub async fn show(visit: Visit) -> Reply {
    let flock = visit.player.as_ref().and_then(|player| player.flock.as_ref()).map_or("", |flock| &flock.name);
    visit.html(&Page { v: &visit, flock, notice: visit.notice(&["saved", "key-made", "deleted"]), complaint: None })
}

/// A blank name leaves the flock.
pub async fn join_flock(visit: Visit, fields: Fields) -> Reply {
    let player = visit.known_player()?.id;
    let joined = async {
        let flock: Option<Name> = fields.text("flock").map(str::parse).transpose()?;
        visit.within(Limit::Edits)?;
        visit.live().store.write(move |db| players::set_flock(db, player, flock.as_ref())).await?;
        visit.redirect(SAVED)
    };
    visit.or_form(joined.await, |complaint| {
        visit.html(&Page { v: &visit, flock: fields.raw("flock"), notice: None, complaint: Some(complaint) })
    })
}

pub async fn set_visibility(visit: Visit, fields: Fields) -> Reply {
    let (player, hidden) = (visit.known_player()?.id, fields.text("hidden").is_some());
    visit.within(Limit::Edits)?;
    visit.live().store.write(move |db| players::set_hidden(db, player, hidden)).await?;
    visit.redirect(SAVED)
}

pub async fn export(visit: Visit) -> Reply {
    let (player, before) = (visit.known_player()?.id, visit.query().number("before")?.unwrap_or(i64::MAX));
    visit.within(Limit::Edits)?;
    let prefix = visit.absolute("/r/");
    let Export { mut data, older_than } =
        visit.live().store.read(move |db| export::of(db, player, before, &prefix)).await?;
    data.insert(
        "older_records".into(),
        older_than.map(|id| visit.absolute(format_args!("/me/export?before={id}"))).into(),
    );
    download("player", &data)
}
