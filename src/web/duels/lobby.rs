//! `/duel`: choosing a rival.

use std::sync::LazyLock;

use actix_web::web::Data;
use askama::Template;
use serde::Deserialize;

use crate::app::duels::matchmaking::{self, Rival};
use crate::duel::arena::Size;
use crate::duel::house::HouseBot;
use crate::model::BotId;
use crate::model::fields::FieldError;
use crate::store::duels::{self, DuelKind, Fighter, Fixture, Phase};
use crate::web::http::{AppState, Input, Limit, Reply, Visit, html, redirect};
use crate::web::view::Context;
use crate::web::view::arena::{self, ArenaView};

static SAMPLE: LazyLock<ArenaView> = LazyLock::new(arena::sample);

#[derive(Template)]
#[template(path = "pages/duel-lobby.html")]
struct DuelLobbyPage<'a> {
    v: &'a Context,
    arena: &'a ArenaView,
    open: Vec<Fixture>,
    waiting: usize,
}

pub async fn show(visit: Visit, app: Data<AppState>) -> Reply {
    let player = visit.context.player_id();
    let now = app.clock.now();
    let read = app.read(move |db| {
        let open = player.map(|player| duels::unfinished_of(db, player)).transpose()?;
        Ok((open.unwrap_or_default(), matchmaking::waiting(db, now)?.len()))
    });
    let (open, waiting) = read.await?;
    html(&DuelLobbyPage { v: &visit.context, arena: &SAMPLE, open, waiting })
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RivalName {
    Careless,
    Counting,
    Searching,
    Friend,
    Lobby,
    Bot,
}

#[derive(Deserialize)]
pub struct DuelForm {
    rival: RivalName,
    arena: Option<Size>,
    bot: Option<BotId>,
}

pub async fn open(mut visit: Visit, app: Data<AppState>, form: Input<DuelForm>) -> Reply {
    let rival = match form.rival {
        RivalName::Careless => Rival::Bot(Fighter::House(HouseBot::Careless)),
        RivalName::Counting => Rival::Bot(Fighter::House(HouseBot::Counting)),
        RivalName::Searching => Rival::Bot(Fighter::House(HouseBot::Searching)),
        RivalName::Friend => Rival::Friend,
        RivalName::Lobby => Rival::Lobby,
        RivalName::Bot => matchmaking::bot_rival(&app, form.bot.ok_or(FieldError::missing("bot"))?).await?,
    };
    visit.spend(Limit::NewGames)?;
    let slug = matchmaking::open(&app, &visit.enrol().await?, rival, form.arena.unwrap_or(Size::Wide)).await?;
    redirect(&visit.context, format_args!("/duels/{slug}"))
}
