//! The viewer for a duel, and its JSON.

use askama::Template;
use serde_json::json;

use super::replay::{Format, Link, download};
use crate::duel::bout::Note;
use crate::duel::game::{Direction, Duel, Side};
use crate::store::bots::{self, BotId};
use crate::store::duels::{Fighter, Fixture, Kind};
use crate::web::phrase::Phrase;
use crate::web::view::arena::{self, ArenaView, Snake};
use crate::web::view::film::Cel;
use crate::web::view::playhead::Playhead;
use crate::web::view::share::Share;
use crate::web::visit::Visit;
use crate::web::{Reply, preview};

#[derive(Template)]
#[template(path = "pages/duel-replay.html")]
struct Page<'a> {
    v: &'a Visit,
    link: &'a Link,
    duel: &'a Duel,
    names: [Phrase; 2],
    notes: &'a [Note],
    /// The visitor's own bot, if this was a trial of it.
    own_bot: Option<BotId>,
    share: Option<Share>,
    playhead: Playhead,
    arena: ArenaView,
    /// Empty unless it plays by itself.
    film: Vec<Cel<[Snake; 2]>>,
}

impl Page<'_> {
    fn notes_on(&self, turn: &usize) -> impl Iterator<Item = &Note> {
        self.notes.iter().filter(move |note| note.turn == *turn)
    }
}

pub(super) async fn show(visit: &Visit, link: &Link, duel: &Duel, stored: Option<&Fixture>) -> Reply {
    match link.format {
        Format::Png => return preview::of_duel(visit, duel).await,
        Format::Json => return as_json(duel),
        Format::Page => {}
    }
    let playhead = Playhead::read(visit, duel.turns().len())?;
    let cel = |step| Cel { picture: arena::snakes(&duel.rewound(step)), from: step, until: step + 1 };
    let mut own_bot = None;
    if let Some(tried) = stored.filter(|fixture| fixture.kind == Kind::Trial).and_then(|trial| trial.fighters[0].bot())
    {
        let player = visit.player_id();
        own_bot = visit.live().store.read(move |db| bots::owned(db, tried, player)).await?.map(|bot| bot.id);
    }
    visit.html(&Page {
        own_bot,
        v: visit,
        link,
        duel,
        names: arena::names(stored.map_or(&[Fighter::Nobody, Fighter::Nobody], |fixture| &fixture.fighters)),
        notes: stored.map_or(&[], |fixture| &fixture.notes),
        share: stored.map(Share::of_duel),
        playhead,
        arena: ArenaView::new(&duel.rewound(playhead.step)),
        film: (playhead.step..=playhead.last).filter(|_| playhead.autoplay).map(cel).collect(),
    })
}

fn as_json(duel: &Duel) -> Reply {
    let arena = duel.arena().to_string();
    let turns: Vec<[&str; 2]> = duel.turns().iter().map(|turn| turn.map(Direction::name)).collect();
    let losses = Side::BOTH.map(|side| duel.outcome()?.causes[side.index()].map(|cause| cause.name()));
    download("duel", &json!({"arena": arena.lines().collect::<Vec<_>>(), "moves": turns, "losses": losses}))
}
