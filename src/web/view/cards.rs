//! The cards that chat apps show for links: the board, how the game ended, and the dare.

use askama::Template;
use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::arena::{self, ArenaView};
use super::art;
use super::caption::{Caption, letter};
use super::emblem::Emblem;
use super::lettering::Lettering;
use super::raster;
use super::scene::{Scene, Tile};
use super::tile_sets::Pictures;
use crate::clock::Millis;
use crate::duel::game::Duel;
use crate::model::contest::Score;
use crate::tiles::board::Board;
use crate::tiles::game::Game;
use crate::tiles::recipe::{Recipe, Shape};
use crate::web::i18n::{Language, Phrase};

/// So that the last few tiles are not drawn huge.
const FEWEST_TILES_ACROSS: f32 = 5.0;

/// What lies in the middle of a card.
enum Subject {
    Tiles { scene: Scene, with_bar: bool },
    Arena(ArenaView),
}

/// A number, and under it what it counts.
type Figure = [Lettering; 2];

pub struct Card {
    caption: Caption,
    subject: Subject,
    figures: Vec<Figure>,
}

#[derive(Template)]
#[template(path = "art/card.svg")]
struct CardPicture {
    caption: Caption,
    subject: Subject,
    figures: Vec<Figure>,
    drawings: Pictures,
}

impl Card {
    /// It shows the opening, where the board is fullest and nothing is given away, unless the link names a step.
    pub fn of_game(game: &Game, millis: Option<Millis>, step: Option<usize>, language: Language) -> Self {
        let shown = game.rewound(step.unwrap_or(0));
        let subject = Subject::Tiles { scene: Scene::new(shown.board(), shown.position()), with_bar: step.is_some() };
        Self::of_score(subject, Score::of(game, millis), game.board(), game.status().is_over(), language)
    }

    /// A finished game on a deal that must stay face down.
    pub fn of_shielded(blank: &Board, score: Score, language: Language) -> Self {
        Self::of_score(opening(blank, true), score, blank, true, language)
    }

    fn of_score(subject: Subject, score: Score, board: &Board, is_over: bool, language: Language) -> Self {
        let total = board.kinds().len();
        let tiles = if score.is_won || !is_over { total.to_string() } else { format!("{}/{total}", score.cleared) };
        let figures = vec![
            [Lettering::of(tiles), letter("card-tiles", language)],
            [Lettering::of(score.props), letter(Phrase::new("card-props").with("count", score.props), language)],
        ];
        Self { caption: Caption::of_game(score, total, is_over, language), subject, figures }
    }

    pub fn of_deal(board: &Board, face_down: bool, language: Language) -> Self {
        Self {
            caption: Caption::new(Emblem::Challenge, "card-your-turn", language),
            subject: opening(board, face_down),
            figures: vec![[Lettering::of(board.kinds().len()), letter("card-tiles", language)]],
        }
    }

    pub fn of_duel(duel: &Duel, step: Option<usize>, language: Language) -> Self {
        let turns = duel.turns().len();
        Self {
            caption: Caption::of_duel(duel, "card-watch", language),
            subject: Subject::Arena(ArenaView::new(&step.map_or_else(|| duel.clone(), |step| duel.rewound(step)))),
            figures: vec![[Lettering::of(turns), letter(Phrase::new("card-turns").with("count", turns), language)]],
        }
    }

    pub fn of_lobby(language: Language) -> Self {
        Self::of_page(Caption::new(Emblem::Play, "card-play", language), sample())
    }

    /// Its board is no day's own.
    pub fn of_daily(day: Option<Date>, language: Language) -> Self {
        let date = day.map(|day| Lettering::of(day.strftime("%m-%d")));
        let result = [letter("card-daily", language)].into_iter().chain(date).collect();
        Self::of_page(Caption { result, ..Caption::new(Emblem::Daily, "card-your-turn", language) }, sample())
    }

    pub fn of_race(language: Language) -> Self {
        Self::of_page(Caption::new(Emblem::Race, "card-race", language), sample())
    }

    pub fn of_invitation(language: Language) -> Self {
        Self::of_page(Caption::new(Emblem::Duel, "card-duel", language), Subject::Arena(arena::sample()))
    }

    fn of_page(caption: Caption, subject: Subject) -> Self {
        Self { caption, subject, figures: Vec::new() }
    }

    pub fn png(self, drawings: Pictures) -> Option<Vec<u8>> {
        let Self { caption, subject, figures } = self;
        raster::of_svg(&CardPicture { caption, subject, figures, drawings }.render().ok()?, None)
    }
}

fn opening(board: &Board, face_down: bool) -> Subject {
    Subject::Tiles { scene: Scene::start(board, face_down), with_bar: false }
}

fn sample() -> Subject {
    opening(&Recipe::standard_plan(Shape::Classic).deal(&mut ChaCha8Rng::seed_from_u64(3)).board, false)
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

/// The room that shelved tiles take beside the bar, where a tile is 50 units wide.
fn shelf_width(scene: &Scene) -> usize {
    scene.shelf.last().map_or(0, |last| (last.place + 1) * 50 + 20)
}
