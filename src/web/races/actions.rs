//! The posts of a race's page.

use actix_web::web::{Data, Path};
use serde::Deserialize;

use super::page;
use super::pieces::Viewing;
use crate::live::races::{self, course, entry, setup};
use crate::live::{Live, accounts};
use crate::model::fields::Verbatim;
use crate::name::Name;
use crate::web::http::{Input, Limit, Problem, Reply, Visit, redirect};

#[derive(Deserialize)]
pub struct JoinForm {
    #[serde(default)]
    name: Verbatim,
}

pub async fn join(mut visit: Visit, live: Data<Live>, slug: Path<String>, form: Input<JoinForm>) -> Reply {
    let room = races::find(&live, &slug).await?;
    let joined = async {
        let name: Name = form.name.0.parse()?;
        visit.spend(Limit::NewGames)?;
        accounts::check_name(&live, visit.context.player_id(), &name).await?;
        let is_new = visit.context.player.is_none();
        if is_new {
            entry::check(&live, &room, &name).await?;
        }
        let player = visit.enrol().await?.id;
        if is_new {
            accounts::rename(&live, player, name.clone()).await?;
        }
        Ok::<_, Problem>(entry::join(&live, &room, player, name).await?)
    };
    match joined.await {
        Ok(()) => back_to(&visit, &slug),
        Err(problem) => page::refuse_name(Viewing::new(visit, live, room, None), &form.name.0, &problem).await,
    }
}

pub async fn leave(visit: Visit, live: Data<Live>, slug: Path<String>) -> Reply {
    let room = races::find(&live, &slug).await?;
    visit.spend(Limit::Edits)?;
    entry::leave(&live, &room, visit.require_player()?.id).await?;
    back_to(&visit, &slug)
}

pub async fn start(visit: Visit, live: Data<Live>, slug: Path<String>) -> Reply {
    let room = races::find(&live, &slug).await?;
    visit.spend(Limit::Edits)?;
    course::start(&live, &room, visit.require_player()?.id).await?;
    back_to(&visit, &slug)
}

pub async fn end(visit: Visit, live: Data<Live>, slug: Path<String>) -> Reply {
    let room = races::find(&live, &slug).await?;
    visit.spend(Limit::Edits)?;
    course::end_early(&live, &room, visit.require_player()?.id).await?;
    back_to(&visit, &slug)
}

pub async fn again(visit: Visit, live: Data<Live>, slug: Path<String>) -> Reply {
    let room = races::find(&live, &slug).await?;
    visit.spend(Limit::NewGames)?;
    back_to(&visit, &setup::repeat(&live, visit.caller(), &room, visit.require_player()?.id).await?)
}

fn back_to(visit: &Visit, slug: &str) -> Reply {
    redirect(&visit.context, format_args!("/races/{slug}"))
}
