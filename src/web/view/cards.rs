//! The cards that chat apps show for links: how a game ended, its figures, and a position that tells of it.

use askama::Template;
use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::arena::{self, ArenaView};
use super::art;
use super::context::duration;
use super::emblem::Emblem;
use super::raster;
use super::scene::{Scene, Tile};
use super::tile_sets::Pictures;
use crate::clock::Millis;
use crate::duel::game::{Duel, Side};
use crate::tiles::board::Board;
use crate::tiles::course::closest_call;
use crate::tiles::game::Game;
use crate::tiles::recipe::{Recipe, Shape};

/// So that the last few tiles are not drawn huge.
const FEWEST_TILES_ACROSS: f32 = 5.0;

/// What lies in the middle of a card.
enum Subject {
    Tiles { scene: Scene, with_bar: bool },
    Arena(ArenaView),
}

pub struct Card {
    emblem: Emblem,
    subject: Subject,
    /// Each is digits, under a symbol that says what they count.
    figures: Vec<(Emblem, String)>,
}

#[derive(Template)]
#[template(path = "art/card.svg")]
struct CardPicture {
    emblem: Emblem,
    subject: Subject,
    figures: Vec<(Emblem, String)>,
    drawings: Pictures,
}

/// The step that tells a game's story: a win's closest call, or else where it ended.
pub fn telling_step(game: &Game) -> usize {
    if game.position().is_won() { closest_call(game).map_or(0, |call| call.step) } else { game.log().count() }
}

impl Card {
    fn new(emblem: Emblem, subject: Subject, figures: Vec<(Emblem, String)>) -> Self {
        Self { emblem, subject, figures }
    }

    /// A portable link holds no time.
    pub fn of_game(game: &Game, millis: Option<Millis>, step: Option<usize>) -> Self {
        let shown = game.rewound(step.unwrap_or_else(|| telling_step(game)));
        let cleared = format!("{}/{}", game.position().cleared(), game.board().kinds().len());
        let figures = [
            Some((Emblem::Cleared, cleared)),
            millis.map(|millis| (Emblem::Time, duration(millis))),
            Some((Emblem::Props, game.total_uses().to_string())),
        ];
        let subject = Subject::Tiles { scene: Scene::new(shown.board(), shown.position()), with_bar: true };
        Self::new(Emblem::of_game(game), subject, figures.into_iter().flatten().collect())
    }

    /// A board face down, which gives nothing away.
    pub fn of_layout(board: &Board) -> Self {
        Self::new(Emblem::Challenge, Subject::Tiles { scene: Scene::start(board, true), with_bar: false }, Vec::new())
    }

    pub fn of_duel(duel: &Duel, step: Option<usize>) -> Self {
        let emblem = match duel.outcome().and_then(|outcome| outcome.winner()) {
            Some(Side::A) => Emblem::WonByA,
            Some(Side::B) => Emblem::WonByB,
            None => Emblem::Duel,
        };
        let arena = ArenaView::new(&step.map_or_else(|| duel.clone(), |step| duel.rewound(step)));
        Self::new(emblem, Subject::Arena(arena), vec![(Emblem::Turns, duel.turns().len().to_string())])
    }

    pub fn of_lobby() -> Self {
        Self::new(Emblem::Play, sample(false), Vec::new())
    }

    /// Its board is no day's own.
    pub fn of_daily(day: Date) -> Self {
        Self::new(Emblem::Daily, sample(true), vec![(Emblem::Day, day.to_string())])
    }

    pub fn of_race() -> Self {
        Self::new(Emblem::Race, sample(true), Vec::new())
    }

    pub fn of_invitation() -> Self {
        Self::new(Emblem::Duel, Subject::Arena(arena::sample()), Vec::new())
    }

    pub fn png(self, drawings: Pictures) -> Option<Vec<u8>> {
        let Self { emblem, subject, figures } = self;
        raster::of_svg(&CardPicture { emblem, subject, figures, drawings }.render().ok()?, None)
    }
}

fn sample(face_down: bool) -> Subject {
    let deal = Recipe::standard_plan(Shape::Classic).deal(&mut ChaCha8Rng::seed_from_u64(3));
    Subject::Tiles { scene: Scene::start(&deal.board, face_down), with_bar: !face_down }
}

/// The part of the board that still holds tiles, as an SVG's `viewBox`. Late in a game the whole would be bare lawn.
fn window(scene: &Scene) -> String {
    let span = |place: fn(&Tile) -> u16| {
        let places = || scene.tiles.iter().map(place).map(f32::from);
        let low = places().reduce(f32::min).unwrap_or(0.0);
        let high = places().reduce(f32::max).unwrap_or(0.0);
        let tile = f32::from(scene.tile_size);
        let size = (high - low + tile).max(FEWEST_TILES_ACROSS * tile);
        ((low + high + tile - size) / 2.0, size)
    };
    let (x, width) = span(|tile| tile.x);
    let (y, height) = span(|tile| tile.y);
    format!("{x} {y} {width} {height}")
}
