//! The posts of a race's page.

use actix_web::web::{Data, Path};
use serde::Deserialize;

use super::page;
use super::pieces::RaceView;
use crate::app::accounts;
use crate::app::races::{self, course, entry, setup};
use crate::model::RaceSlug;
use crate::model::fields::Verbatim;
use crate::name::Name;
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, redirect};

#[derive(Deserialize)]
pub struct JoinForm {
    #[serde(default)]
    name: Verbatim,
}

pub async fn join(mut visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, form: Input<JoinForm>) -> Reply {
    let room = races::find(&app, *slug).await?;
    let joined = async {
        let name: Name = form.name.0.parse()?;
        visit.spend(Limit::NewGames)?;
        accounts::check_name(&app, visit.context.player_id(), &name).await?;
        let is_new = visit.context.player.is_none();
        if is_new {
            entry::check(&app, &room, &name)?;
        }
        let player = visit.enrol().await?.id;
        if is_new {
            accounts::rename(&app, player, name.clone()).await?;
        }
        Ok::<_, Problem>(entry::join(&app, &room, player, name).await?)
    };
    match joined.await {
        Ok(()) => back_to(&visit, *slug),
        Err(problem) => page::refuse_name(RaceView::new(visit, app, room, None), &form.name.0, &problem).await,
    }
}

pub async fn leave(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>) -> Reply {
    let room = races::find(&app, *slug).await?;
    visit.spend(Limit::Edits)?;
    entry::leave(&app, &room, visit.require_player()?.id).await?;
    back_to(&visit, *slug)
}

pub async fn start(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>) -> Reply {
    let room = races::find(&app, *slug).await?;
    visit.spend(Limit::Edits)?;
    course::start(&app, &room, visit.require_player()?.id).await?;
    back_to(&visit, *slug)
}

pub async fn end(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>) -> Reply {
    let room = races::find(&app, *slug).await?;
    visit.spend(Limit::Edits)?;
    course::end_early(&app, &room, visit.require_player()?.id).await?;
    back_to(&visit, *slug)
}

pub async fn again(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>) -> Reply {
    let room = races::find(&app, *slug).await?;
    visit.spend(Limit::NewGames)?;
    back_to(&visit, setup::repeat(&app, visit.caller(), &room, visit.require_player()?.id).await?)
}

fn back_to(visit: &Visit, slug: RaceSlug) -> Reply {
    redirect(&visit.context, format_args!("/races/{slug}"))
}
