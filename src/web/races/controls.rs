//! The organiser's posts. Those about a round go to the race that they name, so that sending one again does nothing.

use std::sync::Arc;

use actix_web::web::{Data, Path};
use serde::Deserialize;

use super::view::Showing;
use crate::app::App;
use crate::app::races::organiser::{self, Organiser};
use crate::app::races::room::Room;
use crate::app::races::{self, claims, removal, rounds, setup};
use crate::model::RaceSlug;
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, redirect};

#[derive(Deserialize)]
pub struct ControlForm {
    /// The page that it was sent from, which the answer leads back to.
    view: Option<Showing>,
    /// The round that the page meant.
    round: Option<u16>,
    #[serde(default)]
    locked: bool,
    /// The claim to allow. Without one, all are refused.
    allow: Option<i64>,
}

impl ControlForm {
    fn back_to(&self, visit: &Visit, race: RaceSlug) -> Reply {
        redirect(&visit.context, self.view.unwrap_or(Showing::Plain).path(race))
    }
}

async fn take_charge(visit: &Visit, app: &App, room: Arc<Room>) -> Result<Organiser, Problem> {
    visit.spend(Limit::Edits)?;
    Ok(organiser::take_charge(app, room, visit.require_player()?.id).await?)
}

pub async fn take_over(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, form: Input<ControlForm>) -> Reply {
    take_charge(&visit, &app, races::find_current(&app, *slug).await?).await?;
    form.back_to(&visit, *slug)
}

pub async fn start(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, form: Input<ControlForm>) -> Reply {
    let organiser = take_charge(&visit, &app, races::find(&app, *slug).await?).await?;
    let next = rounds::next(&organiser.room.state().race);
    if let Some(round) = next.filter(|&next| form.round.is_none_or(|meant| meant == u16::from(next))) {
        let games = organiser.room.state().racers.len();
        visit.spend_many(Limit::NewGames, games as i64)?;
        rounds::start(&app, visit.caller(), &organiser, round).await?;
    }
    form.back_to(&visit, *slug)
}

pub async fn end_round(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, form: Input<ControlForm>) -> Reply {
    let organiser = take_charge(&visit, &app, races::find(&app, *slug).await?).await?;
    let round = form.round.unwrap_or(organiser.room.state().race.round.into());
    rounds::end_round(&app, &organiser, round).await?;
    form.back_to(&visit, *slug)
}

pub async fn end_race(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, form: Input<ControlForm>) -> Reply {
    let organiser = take_charge(&visit, &app, races::find(&app, *slug).await?).await?;
    rounds::end_race(&app, &organiser).await?;
    form.back_to(&visit, *slug)
}

/// Between rounds it starts the next one.
pub async fn again(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, form: Input<ControlForm>) -> Reply {
    let room = races::find(&app, *slug).await?;
    let race = room.state().race.clone();
    if let Some(next) = race.successor {
        return form.back_to(&visit, next);
    } else if race.is_between_rounds() {
        return start(visit, app, slug, form).await;
    }
    let organiser = take_charge(&visit, &app, room).await?;
    visit.spend(Limit::NewGames)?;
    form.back_to(&visit, setup::repeat(&app, visit.caller(), &organiser).await?)
}

#[derive(Deserialize)]
pub struct RemoveForm {
    view: Option<Showing>,
    name: String,
    #[serde(default)]
    and_later: bool,
}

pub async fn remove(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, form: Input<RemoveForm>) -> Reply {
    let organiser = take_charge(&visit, &app, races::find_current(&app, *slug).await?).await?;
    removal::remove(&app, &organiser, form.name.clone(), form.and_later).await?;
    redirect(&visit.context, form.view.unwrap_or(Showing::Plain).path(organiser.room.slug()))
}

pub async fn readmit(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, form: Input<ControlForm>) -> Reply {
    let organiser = take_charge(&visit, &app, races::find_current(&app, *slug).await?).await?;
    removal::readmit(&app, &organiser).await?;
    form.back_to(&visit, organiser.room.slug())
}

pub async fn lock(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, form: Input<ControlForm>) -> Reply {
    let organiser = take_charge(&visit, &app, races::find_current(&app, *slug).await?).await?;
    removal::set_locked(&app, &organiser, form.locked).await?;
    form.back_to(&visit, organiser.room.slug())
}

pub async fn answer_claims(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>, form: Input<ControlForm>) -> Reply {
    let organiser = take_charge(&visit, &app, races::find_current(&app, *slug).await?).await?;
    match form.allow {
        Some(claim) => claims::allow(&app, &organiser, claim).await?,
        None => claims::refuse_all(&app, &organiser).await?,
    }
    form.back_to(&visit, organiser.room.slug())
}
