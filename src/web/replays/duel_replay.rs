//! The viewer for a duel, and its JSON.

use askama::Template;
use serde::Serialize;

use super::link::{Format, Link};
use crate::app::App;
use crate::app::duels::outcome::without_secrets;
use crate::duel::bout::Note;
use crate::duel::game::{Cause, Direction, Duel};
use crate::model::BotId;
use crate::store::bots;
use crate::store::duels::{DuelKind, Fighter, Fixture};
use crate::web::http::{Reply, Visit, download, html, images};
use crate::web::i18n::{Phrase, complaints};
use crate::web::view::arena::{self, ArenaView, Snake};
use crate::web::view::cards::Card;
use crate::web::view::film::Cel;
use crate::web::view::playhead::{Playhead, StepQuery};
use crate::web::view::share::Share;
use crate::web::view::{Context, animation};

#[derive(Template)]
#[template(path = "pages/duel-replay.html")]
struct DuelReplayPage<'a> {
    v: &'a Context,
    link: &'a Link,
    duel: &'a Duel,
    names: [Phrase; 2],
    notes: Vec<Note>,
    /// The visitor's own bot, if this was a trial of it.
    own_bot: Option<BotId>,
    share: Share,
    playhead: Playhead,
    arena: ArenaView,
    /// Empty unless it plays by itself.
    film: Vec<Cel<[Snake; 2]>>,
}

impl DuelReplayPage<'_> {
    fn notes_on(&self, turn: &usize) -> impl Iterator<Item = &Note> {
        self.notes.iter().filter(move |note| note.turn == *turn)
    }
}

pub(super) async fn show(
    visit: &Visit,
    app: &App,
    link: &Link,
    query: &StepQuery,
    duel: &Duel,
    stored: Option<&Fixture>,
) -> Reply {
    let playhead = Playhead::new(query, duel.turns().len());
    match link.format {
        Format::Png => {
            let make = move |duel: &Duel, language| Card::of_duel(duel, playhead.named, language);
            return images::card(visit, link.path.clone() + playhead.query().as_str(), duel, make).await;
        }
        Format::Gif => {
            let draw = |duel: &Duel, _, language| animation::of_duel(duel, language);
            return images::animation(visit, &link.path, duel, draw).await;
        }
        Format::Json => return download("duel", &DuelJson::from(duel)),
        Format::Page | Format::Solution => {}
    }
    let cel = |step| Cel { picture: arena::snakes(&duel.rewound(step)), from: step, until: step + 1 };
    let mut own_bot = None;
    if let Some(tried) =
        stored.filter(|fixture| fixture.kind == DuelKind::Trial).and_then(|trial| trial.fighters[0].bot())
    {
        let player = visit.context.player_id();
        own_bot = app.read(move |db| bots::owned(db, tried, player)).await?.map(|bot| bot.id);
    }
    let notes = stored.map(|fixture| fixture.notes.clone()).unwrap_or_default();
    let share = match stored {
        Some(fixture) => Share::of_duel(fixture),
        None => Share::of_portable(app, &link.path, None).await?,
    };
    html(&DuelReplayPage {
        own_bot,
        v: &visit.context,
        link,
        duel,
        names: arena::names(stored.map_or(&[Fighter::Nobody, Fighter::Nobody], |fixture| &fixture.fighters)),
        notes: if own_bot.is_some() { notes } else { without_secrets(notes) },
        share,
        playhead,
        arena: ArenaView::new(&duel.rewound(playhead.step)),
        film: (playhead.step..=playhead.last).filter(|_| playhead.autoplay).map(cel).collect(),
    })
}

/// A stable format, given in `docs/formats.md`.
#[derive(Serialize)]
struct DuelJson {
    arena: Vec<String>,
    losses: [Option<&'static str>; 2],
    moves: Vec<[&'static str; 2]>,
}

impl From<&Duel> for DuelJson {
    fn from(duel: &Duel) -> Self {
        Self {
            arena: duel.arena().to_string().lines().map(Into::into).collect(),
            losses: duel.outcome().map_or([None; 2], |outcome| outcome.causes.map(|cause| cause.map(Cause::name))),
            moves: duel.turns().iter().map(|turn| turn.map(Direction::name)).collect(),
        }
    }
}
