//! A duel's frames.

use askama::Template;

use super::PLATE;
use super::sheet::{Sheet, Stamp};
use crate::duel::game::Duel;
use crate::web::i18n::Language;
use crate::web::view::arena::{self, ArenaView};
use crate::web::view::caption::Caption;

/// In pixels.
const CELL: usize = 26;

/// Under the arena each snake has two rows of cells: a stretch across, a stretch down, and its head in four directions,
/// with the crashed ones below. Under those lies the plate.
#[derive(Template)]
#[template(path = "art/duel-sheet.svg")]
struct DuelSheet<'a> {
    arena: &'a ArenaView,
    caption: Caption,
}

pub fn of_duel(duel: &Duel, language: Language) -> Option<Vec<u8>> {
    let arena = &ArenaView::new(duel);
    let height = usize::from(arena.height);
    let caption = Caption::of_duel(duel, "card-your-turn", language);
    let sheet = Sheet::draw(&DuelSheet { arena, caption }.render().ok()?, height * CELL)?;
    let cells =
        |x, y, across, down| Stamp { x: x * CELL, y: (height + y) * CELL, width: across * CELL, height: down * CELL };
    let pixels = |x: u8, y: u8| (usize::from(x) * CELL, usize::from(y) * CELL);
    let plate = Stamp { width: PLATE[0], height: PLATE[1], ..cells(0, 4, 0, 0) };
    let last = duel.turns().len();
    super::encode(&sheet, [last, last], plate, |step, canvas| {
        let snakes = arena::snakes(&duel.rewound(step));
        for (snake, row) in snakes.iter().zip([0, 2]) {
            for [from, to] in snake.cells.array_windows() {
                let stretch = if from.y == to.y { cells(0, row, 2, 1) } else { cells(2, row, 1, 2) };
                sheet.stamp(stretch, canvas, pixels(from.x.min(to.x), from.y.min(to.y)));
            }
        }
        for (snake, row) in snakes.iter().zip([0, 2]) {
            let head = cells(3 + usize::from(snake.degrees / 90), row + usize::from(snake.crashed), 1, 1);
            snake.cells.iter().take(1).for_each(|cell| sheet.stamp(head, canvas, pixels(cell.x, cell.y)));
        }
    })
}
