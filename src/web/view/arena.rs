//! A duel, ready to draw and to describe.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::duel::arena::{Cell, Size};
use crate::duel::bout::{self, Contender};
use crate::duel::game::{Cause, Direction, Duel, Side};
use crate::duel::generate;
use crate::duel::house::HouseBot;
use crate::store::duels::Fighter;
use crate::web::i18n::Phrase;

pub struct Snake {
    /// "a" or "b".
    pub side: &'static str,
    /// Head first.
    pub cells: Vec<Cell>,
    /// Clockwise from facing up.
    pub degrees: u16,
    pub crashed: bool,
}

/// A straight stretch of a snake: its top left cell, and its size in cells.
pub(crate) struct Run {
    pub x: u8,
    pub y: u8,
    pub across: u8,
    pub down: u8,
}

impl Snake {
    /// Neighbours share the cell where the snake turns.
    pub(crate) fn runs(&self) -> Vec<Run> {
        let Some((&head, &tail)) = self.cells.first().zip(self.cells.last()) else { return Vec::new() };
        let bends = self.cells.array_windows().filter(|[before, _, after]| before.x != after.x && before.y != after.y);
        let ends: Vec<Cell> = [head].into_iter().chain(bends.map(|&[_, bend, _]| bend)).chain([tail]).collect();
        let between = |[from, to]: &[Cell; 2]| Run {
            x: from.x.min(to.x),
            y: from.y.min(to.y),
            across: from.x.abs_diff(to.x) + 1,
            down: from.y.abs_diff(to.y) + 1,
        };
        ends.array_windows().map(between).collect()
    }
}

pub struct ArenaView {
    pub width: u8,
    pub height: u8,
    pub walls: Vec<Cell>,
    pub snakes: [Snake; 2],
}

pub fn snakes(duel: &Duel) -> [Snake; 2] {
    Side::BOTH.map(|side| {
        let degrees = match duel.heading(side) {
            Direction::Up => 0,
            Direction::Right => 90,
            Direction::Down => 180,
            Direction::Left => 270,
        };
        let cause = duel.outcome().and_then(|outcome| outcome.causes[side.index()]);
        let crashed = cause.is_some_and(Cause::is_crash);
        Snake { side: side.name(), cells: duel.snake(side).to_vec(), degrees, crashed }
    })
}

impl ArenaView {
    pub fn new(duel: &Duel) -> Self {
        let arena = duel.arena();
        let width = arena.width();
        let height = arena.height();
        Self { width, height, walls: arena.cells().filter(|&cell| arena.is_wall(cell)).collect(), snakes: snakes(duel) }
    }

    /// A row a line: `#` wall, `.` open, a capital for a head and a small letter for its body.
    pub fn as_text(&self) -> String {
        let letter = |cell: Cell| {
            let on_snake = self.snakes.iter().find_map(|snake| {
                let index = snake.cells.iter().position(|&part| part == cell)?;
                Some(if index == 0 { snake.side.to_uppercase() } else { snake.side.into() })
            });
            on_snake.unwrap_or_else(|| if self.walls.contains(&cell) { "#" } else { "." }.into())
        };
        let row = |y| (0..self.width).map(|x| letter(Cell { x, y })).collect::<Vec<_>>().join(" ");
        (0..self.height).map(row).collect::<Vec<_>>().join("\n")
    }
}

/// Who is on each side. A portable code holds no names, so its snakes go by their looks.
pub fn names(fighters: &[Fighter; 2]) -> [Phrase; 2] {
    Side::BOTH.map(|side| match &fighters[side.index()] {
        Fighter::Nobody => Phrase::named("snake", side.name()),
        Fighter::Person(_, name) => Phrase::new("fighter-person").with("name", name),
        Fighter::Bot(_, name) => Phrase::new("fighter-bot").with("name", name),
        Fighter::House(bot) => Phrase::named("house", bot.name()),
    })
}

pub fn versus([a, b]: &[Phrase; 2]) -> Phrase {
    Phrase::new("duel-versus").with("a", a).with("b", b)
}

/// A sentence for each snake that lost, saying how.
pub fn causes(duel: &Duel, names: &[Phrase; 2]) -> Vec<Phrase> {
    let causes = duel.outcome().map(|outcome| outcome.causes).unwrap_or_default();
    causes
        .iter()
        .zip(names)
        .filter_map(|(cause, name)| Some(Phrase::named("cause", (*cause)?.name()).with("name", name)))
        .collect()
}

/// Who won, or that nobody did, or that the duel is not over.
pub fn verdict(duel: &Duel, names: &[Phrase; 2]) -> Phrase {
    match duel.outcome().map(|outcome| outcome.winner()) {
        None => Phrase::new("result-unfinished"),
        Some(None) => Phrase::new("duel-draw"),
        Some(Some(side)) => Phrase::new("duel-winner").with("name", &names[side.index()]),
    }
}

/// A picture of the game: a real duel, a few turns in.
pub fn sample() -> ArenaView {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let bot = Contender::House(HouseBot::Counting);
    ArenaView::new(&bout::run(generate::arena(Size::Wide, &mut rng), [&bot, &bot], &mut rng).duel.rewound(12))
}
