use std::collections::HashSet;

use sheepstack::duel::arena::{Arena, ArenaError, Cell, Size};
use sheepstack::duel::game::{Direction, Side};
use sheepstack::duel::generate;

use crate::fixtures::rng;

const SEEDS: u64 = 2_000;

fn arenas() -> impl Iterator<Item = Arena> {
    (0..SEEDS).flat_map(|seed| Size::ALL.map(|size| generate::arena(size, &mut rng(seed))))
}

#[test]
fn the_border_is_closed_around_exactly_twenty_walls() {
    for arena in arenas() {
        let on_border =
            |cell: &Cell| [0, arena.width() - 1].contains(&cell.x) || [0, arena.height() - 1].contains(&cell.y);
        let (border, inner): (Vec<_>, Vec<_>) = arena.cells().partition(on_border);
        assert!(border.into_iter().all(|cell| arena.is_wall(cell)), "{arena}");
        assert_eq!(inner.into_iter().filter(|&cell| arena.is_wall(cell)).count(), 20, "{arena}");
    }
}

#[test]
fn walls_are_symmetric_about_the_centre() {
    for arena in arenas() {
        let walls: Vec<_> = arena.cells().map(|cell| arena.is_wall(cell)).collect();
        assert!(walls.iter().eq(walls.iter().rev()), "{arena}");
    }
}

#[test]
fn the_starts_are_open_and_connected() {
    for arena in arenas() {
        let mut reached = HashSet::new();
        let mut pending = vec![arena.start(Side::A)];
        while let Some(cell) = pending.pop() {
            if !arena.is_wall(cell) && reached.insert(cell) {
                pending.extend(Direction::ALL.map(|direction| cell.step(direction)));
            }
        }
        assert!(reached.contains(&arena.start(Side::B)), "{arena}");
    }
}

#[test]
fn each_seed_has_its_own_arena() {
    assert_eq!(arenas().map(|arena| arena.to_string()).collect::<HashSet<_>>().len() as u64, 2 * SEEDS);
    assert_eq!(generate::arena(Size::Square, &mut rng(1)), generate::arena(Size::Square, &mut rng(1)));
}

#[test]
fn an_arena_prints_a_row_a_line() {
    let printed = Arena::new(Size::Wide, [Cell { x: 3, y: 1 }]).unwrap().to_string();
    let rows: Vec<_> = printed.lines().collect();
    assert_eq!(rows.len(), 13);
    assert_eq!(rows[..3], ["##############", "#..#........B#", "#............#"]);
    assert_eq!(rows[11..], ["#A........#..#", "##############"]);
}

#[test]
fn impossible_walls_are_refused() {
    let refusal = |walls: &[(u8, u8)]| Arena::new(Size::Square, walls.iter().map(|&(x, y)| Cell { x, y })).unwrap_err();
    assert_eq!(refusal(&[(200, 3)]), ArenaError::WallOutside(Cell { x: 200, y: 3 }));
    assert_eq!(refusal(&[(1, 11)]), ArenaError::WallOnStart);
    assert_eq!(refusal(&[(1, 10), (2, 11)]), ArenaError::StartsApart);
}
