//! The posts by which people join a race, ask for their place back, and leave.

use actix_web::web::{Data, Path};
use serde::Deserialize;

use super::page;
use super::pieces::Typed;
use super::view::{RaceView, Showing};
use crate::app::races::room::Room;
use crate::app::races::{self, claims, entry};
use crate::app::{self, App, accounts};
use crate::model::fields::Verbatim;
use crate::model::{PlayerId, RaceSlug};
use crate::name::Name;
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, redirect};

#[derive(Deserialize)]
pub struct NameForm {
    #[serde(default)]
    name: Verbatim,
}

/// The visitor's player. A newcomer becomes one under this name, if `check` passes.
async fn enrol(
    visit: &mut Visit,
    app: &App,
    name: &Name,
    check: impl FnOnce() -> app::Result<()>,
) -> Result<PlayerId, Problem> {
    if visit.context.player.is_some() {
        return Ok(visit.enrol().await?.id);
    }
    check()?;
    let player = visit.enrol().await?.id;
    accounts::rename(app, player, name.clone()).await?;
    Ok(player)
}

pub async fn join(mut visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, form: Input<NameForm>) -> Reply {
    let room = races::find_current(&app, *slug).await?;
    let joined = async {
        let name: Name = form.name.0.parse()?;
        let gets_a_game = room.state().phase(app.clock.now()).is_under_way();
        visit.spend(if gets_a_game { Limit::NewGames } else { Limit::Edits })?;
        accounts::check_name(&app, visit.context.player_id(), &name).await?;
        let player = enrol(&mut visit, &app, &name, || entry::check(&room, &name)).await?;
        Ok::<_, Problem>(entry::join(&app, &room, player, name).await?)
    };
    let Err(problem) = joined.await else { return back_to(&visit, &room) };
    let is_taken = form.name.0.parse().is_ok_and(|name| claims::check(&room, &name).is_ok());
    let typed = Typed { name: &form.name.0, is_taken };
    page::refuse(RaceView::new(visit, app, room, Showing::Plain, None), typed, &problem).await
}

pub async fn claim(mut visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, form: Input<NameForm>) -> Reply {
    let room = races::find_current(&app, *slug).await?;
    let asked = async {
        let name: Name = form.name.0.parse()?;
        visit.spend(Limit::Edits)?;
        claims::check(&room, &name)?;
        let player = enrol(&mut visit, &app, &name, || app.hosting.blocked_words.check(&name)).await?;
        Ok::<_, Problem>(claims::ask(&app, &room, player, name).await?)
    };
    let Err(problem) = asked.await else { return back_to(&visit, &room) };
    let typed = Typed { name: &form.name.0, is_taken: false };
    page::refuse(RaceView::new(visit, app, room, Showing::Plain, None), typed, &problem).await
}

pub async fn leave(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>) -> Reply {
    let room = races::find_current(&app, *slug).await?;
    visit.spend(Limit::Edits)?;
    entry::leave(&app, &room, visit.require_player()?.id).await?;
    back_to(&visit, &room)
}

fn back_to(visit: &Visit, room: &Room) -> Reply {
    redirect(&visit.context, format_args!("/races/{}", room.slug()))
}
