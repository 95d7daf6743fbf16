use sheepstack::duel::arena::Size::{Square, Wide};
use sheepstack::duel::arena::{Arena, Cell, Size};
use sheepstack::duel::game::Cause::{HeadOn, Resigned, Snake, Timeout, Wall};
use sheepstack::duel::game::Direction::{Down, Left, Right, Up};
use sheepstack::duel::game::{Cause, Direction, Duel, Over, Side};

use crate::fixtures::after;

/// The arena, each side's moves so far, the next turn, and then where the heads are and who is out.
type Row = (Size, [&'static str; 2], [Direction; 2], [(u8, u8); 2], [Option<Cause>; 2]);

fn assert_table(rows: &[Row]) {
    for row @ &(size, [a, b], turn, heads, causes) in rows {
        let mut duel = after(size, a, b);
        duel.play(turn).unwrap();
        assert_eq!(Side::BOTH.map(|side| duel.head(side)), heads.map(|(x, y)| Cell { x, y }), "{row:?}");
        assert_eq!(duel.outcome().map_or([None; 2], |outcome| outcome.causes), causes, "{row:?}");
    }
}

#[test]
fn snakes_grow_on_the_first_ten_turns_and_then_on_every_third() {
    let duel = after(Square, "uuuuuuuuuurdddddddd", "ddddddddddluuuuuuuu");
    for (turn, length) in [(0, 1), (1, 2), (10, 11), (11, 11), (12, 11), (13, 12), (15, 12), (16, 13), (19, 14)] {
        assert_eq!(Side::BOTH.map(|side| duel.rewound(turn).snake(side).len()), [length; 2], "turn {turn}");
    }
}

#[test]
fn a_snake_is_listed_head_first() {
    let cells = [(2, 10), (1, 10), (1, 11)].map(|(x, y)| Cell { x, y });
    assert_eq!(after(Square, "ur", "dl").snake(Side::A), cells);
}

#[test]
fn a_head_on_a_wall_or_a_body_loses() {
    assert_table(&[
        (Square, ["", ""], [Left, Down], [(0, 11), (11, 2)], [Some(Wall), None]),
        (Square, ["u", "d"], [Up, Up], [(1, 9), (11, 1)], [None, Some(Snake)]),
        (Square, ["uuuuuuuuuu", "dlllllllll"], [Right, Left], [(2, 1), (1, 2)], [None, Some(Snake)]),
    ]);
}

#[test]
fn an_inner_wall_is_as_fatal_as_the_border() {
    let mut duel = Duel::new(Arena::new(Square, [Cell { x: 1, y: 10 }]).unwrap());
    duel.play([Up, Left]).unwrap();
    assert_eq!(duel.outcome().unwrap().causes, [Some(Wall), None]);
    assert_eq!(duel.outcome().unwrap().winner(), Some(Side::B));
}

#[test]
fn a_tail_is_safe_only_on_a_turn_when_it_moves() {
    assert_table(&[
        // A ring of twelve closes on turn 14, when the tail moves, and on turn 16, when it stays.
        (Square, ["rruuurrrdddll", "ddddddddddluu"], [Left, Up], [(3, 11), (10, 8)], [None, None]),
        (Square, ["rruuurrrdddlllu", "ddddddddddluuuu"], [Up, Up], [(3, 9), (10, 6)], [Some(Snake), None]),
        (Square, ["urd", "ddd"], [Left, Down], [(1, 11), (11, 5)], [Some(Snake), None]),
        // The other snake's tail: in the wide arena it leaves (8, 1) on turn 17.
        (Wide, ["rrrrrrruuuuuuuuu", "lllllllllllddddd"], [Up, Down], [(8, 1), (1, 7)], [None, None]),
        // In the square one it stays on (7, 1) through turn 16.
        (Square, ["rrrrrruuuuuuuuu", "llllllllllddddd"], [Up, Down], [(7, 1), (1, 7)], [Some(Snake), None]),
    ]);
}

#[test]
fn heads_that_meet_or_swap_cells_draw() {
    assert_table(&[
        (Square, ["uuuuurrrr", "dddddllll"], [Right, Left], [(6, 6), (6, 6)], [Some(HeadOn); 2]),
        (Wide, ["uuuuurrrrr", "dddddlllll"], [Right, Left], [(7, 6), (6, 6)], [Some(HeadOn); 2]),
        // Stepping to where the other head just was is an ordinary crash.
        (Wide, ["uuuuurrrrr", "dddddlllll"], [Right, Up], [(7, 6), (7, 5)], [Some(Snake), None]),
    ]);
}

#[test]
fn two_crashes_draw_whatever_their_causes() {
    assert_table(&[
        (Square, ["", ""], [Down, Up], [(1, 12), (11, 0)], [Some(Wall); 2]),
        (Square, ["u", "d"], [Left, Up], [(0, 10), (11, 1)], [Some(Wall), Some(Snake)]),
    ]);
    assert_eq!(after(Square, "d", "u").outcome().unwrap().winner(), None);
}

#[test]
fn one_forfeit_loses_and_two_draw() {
    for (causes, winner) in [([None, Some(Resigned)], Some(Side::A)), ([Some(Timeout); 2], None)] {
        let mut duel = after(Square, "u", "d");
        duel.forfeit(causes).unwrap();
        assert_eq!(duel.outcome().unwrap().winner(), winner);
    }
}

#[test]
fn a_finished_duel_never_changes() {
    let mut duel = after(Square, "l", "d");
    assert_eq!(duel.play([Up, Down]), Err(Over));
    assert_eq!(duel.forfeit([None, Some(Resigned)]), Err(Over));
    assert_eq!(duel, after(Square, "l", "d"));
}

#[test]
fn rewinding_keeps_a_forfeit_only_at_the_last_turn() {
    let mut duel = after(Square, "uu", "dd");
    duel.forfeit([Some(Timeout), None]).unwrap();
    assert_eq!(duel.rewound(1), after(Square, "u", "d"));
    assert_eq!(duel.rewound(2), duel);
    assert_eq!(duel.rewound(99), duel);
}
