//! `/duel`: choosing a rival.

use std::sync::LazyLock;

use askama::Template;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::bots;
use crate::duel::arena::Size;
use crate::duel::bout::{self, Contender};
use crate::duel::generate;
use crate::duel::house::HouseBot;
use crate::live::duels::matchmaking::{self, Rival};
use crate::store::duels::{self, Fighter, Fixture, Phase};
use crate::web::Reply;
use crate::web::fields::{Fields, missing};
use crate::web::limits::Limit;
use crate::web::problem::Problem;
use crate::web::view::arena::{self, ArenaView};
use crate::web::visit::Visit;

const RIVALS: [&str; 6] = ["careless", "counting", "searching", "friend", "lobby", "bot"];

/// The page's picture is a real duel, a few turns in.
static SAMPLE: LazyLock<ArenaView> = LazyLock::new(|| {
    let (mut rng, bot) = (ChaCha8Rng::seed_from_u64(2), Contender::House(HouseBot::Counting));
    ArenaView::new(&bout::run(generate::arena(Size::Wide, &mut rng), [&bot, &bot], &mut rng).duel.rewound(12))
});

#[derive(Template)]
#[template(path = "pages/duel-lobby.html")]
struct Page<'a> {
    v: &'a Visit,
    arena: &'a ArenaView,
    open: Vec<Fixture>,
    waiting: usize,
}

fn size_name(size: Size) -> &'static str {
    match size {
        Size::Square => "square",
        Size::Wide => "wide",
    }
}

pub async fn show(visit: Visit) -> Reply {
    let (player, now) = (visit.player_id(), visit.live().clock.now());
    let read = visit.live().store.read(move |db| {
        let open = player.map(|player| duels::unfinished_of(db, player)).transpose()?;
        Ok((open.unwrap_or_default(), matchmaking::waiting(db, now)?.len()))
    });
    let (open, waiting) = read.await?;
    visit.html(&Page { v: &visit, arena: &SAMPLE, open, waiting })
}

pub async fn open(mut visit: Visit, fields: Fields) -> Reply {
    let size = fields.choice("arena", &Size::ALL, size_name)?.unwrap_or(Size::Wide);
    let rival = match fields.choice("rival", &RIVALS, |rival| rival)?.ok_or(missing("rival"))? {
        "friend" => Rival::Friend,
        "lobby" => Rival::Lobby,
        "bot" => {
            bots::require_scripts(&visit)?;
            let id = fields.number("bot")?.ok_or(missing("bot"))?;
            let bot = visit.live().store.read(move |db| crate::store::bots::published(db, id)).await?;
            let bot = bot.ok_or(Problem::not_found("problem-no-bot"))?;
            Rival::Bot(Fighter::Bot(bot.id, bot.name))
        }
        _ => {
            Rival::Bot(Fighter::House(fields.choice("rival", &HouseBot::ALL, HouseBot::name)?.ok_or(missing("rival"))?))
        }
    };
    visit.within(Limit::NewGames)?;
    let player = visit.enrol().await?;
    let slug = visit.live().open_duel(&player, rival, size).await?;
    visit.redirect(format_args!("/duels/{slug}"))
}
