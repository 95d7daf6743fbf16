//! Handing a prepared game to the visitor, however it was asked for.

use super::made::DifferencesQuery;
use crate::app::App;
use crate::app::start::{self, Prepared};
use crate::model::fields;
use crate::web::http::{AppState, Reply, Visit, redirect};

/// The visitor becomes a player if need be. They are led to the game's address, with `page` after it and `field` in its query.
pub async fn launch(
    visit: &mut Visit,
    app: &App,
    prepared: Prepared,
    page: &str,
    field: Option<(&'static str, &str)>,
) -> Reply {
    let made =
        if let Prepared::Game(_, differences) = &prepared { Some(DifferencesQuery::fields(differences)) } else { None };
    let query = fields::encode(made.into_iter().flatten().chain(field.map(|(name, value)| (name, Some(value.into())))));
    visit.enrol().await?;
    let begun = start::begin(app, &*visit.take_seat().await?, prepared).await?;
    if !begun.is_resumed {
        AppState::of(&visit.request).metrics.games.inc();
    }
    let mark = if query.is_empty() { "" } else { "?" };
    redirect(&visit.context, format_args!("/games/{}{page}{mark}{query}", begun.slug))
}
