//! What a player posts to a duel.

use actix_web::web::{Data, Path};
use serde::Deserialize;

use super::duel::answer;
use crate::app::duels;
use crate::app::duels::{matchmaking, turns};
use crate::duel::game::Direction;
use crate::model::DuelSlug;
use crate::store::duels::Phase;
use crate::web::http::{AppState, Input, Limit, Reply, Visit, redirect};
use crate::web::i18n::Notice;

#[derive(Deserialize)]
pub struct TurnForm {
    pub direction: Direction,
    /// How many turns the page had seen played.
    pub turn: usize,
}

pub async fn choose(visit: Visit, app: Data<AppState>, slug: Path<DuelSlug>, form: Input<TurnForm>) -> Reply {
    let player = visit.require_player()?.id;
    visit.spend(Limit::Moves)?;
    let (fixture, taken) = turns::choose(&app, visit.caller(), *slug, player, form.turn, form.direction).await?;
    let address = format!("/duels/{}", fixture.slug);
    match (!taken && fixture.phase != Phase::Over).then_some(Notice::TurnTaken) {
        notice if visit.context.is_htmx() => answer(&visit, &app, fixture, notice).await,
        Some(notice) => redirect(&visit.context, notice.at(address)),
        None => redirect(&visit.context, address),
    }
}

pub async fn accept(mut visit: Visit, app: Data<AppState>, slug: Path<DuelSlug>) -> Reply {
    let fixture = duels::find(&app, *slug).await?;
    if visit.context.player.is_some() || matchmaking::may_accept(&fixture, None) {
        matchmaking::accept(&app, *slug, &visit.enrol().await?).await?;
    }
    redirect(&visit.context, format_args!("/duels/{}", fixture.slug))
}

#[derive(Deserialize)]
pub struct ResignForm {
    /// Only decline or call off a duel that is waiting, so that a late click cannot lose one.
    #[serde(default)]
    cancel: bool,
}

pub async fn resign(visit: Visit, app: Data<AppState>, slug: Path<DuelSlug>, form: Input<ResignForm>) -> Reply {
    let player = visit.require_player()?.id;
    if !form.cancel {
        turns::resign(&app, *slug, player).await?;
    } else if matchmaking::cancel(&app, *slug, player).await? {
        return redirect(&visit.context, "/duel");
    }
    redirect(&visit.context, format_args!("/duels/{slug}"))
}

pub async fn rematch(visit: Visit, app: Data<AppState>, slug: Path<DuelSlug>) -> Reply {
    visit.spend(Limit::NewGames)?;
    let rematch = matchmaking::rematch(&app, *slug, visit.require_player()?).await?;
    redirect(&visit.context, format_args!("/duels/{rematch}"))
}
