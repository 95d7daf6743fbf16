use sheepstack::tiles::board::Rules;
use sheepstack::tiles::course::{ClosestCall, Escape, closest_call, course};
use sheepstack::tiles::game::Game;
use sheepstack::tiles::layout::TileId;
use sheepstack::tiles::moves::{Move, Prop};

use crate::boards::*;

fn call_after(mut game: Game, picks: &[TileId]) -> Option<ClosestCall> {
    play_picks(&mut game, picks);
    closest_call(&game)
}

#[test]
fn the_course_has_the_bar_and_the_prop_of_every_step() {
    for seed in 0..200 {
        let rng = &mut seeded(seed);
        let mut game = small_game(21, rng);
        (0..30).for_each(|_| play_at_random(&mut game, rng));
        let moments = course(&game);
        assert_eq!(moments.len(), game.log().count() + 1);
        for (played, step) in game.log().iter().zip(1..) {
            let moment = moments[step];
            let bar = game.rewound(step).position().bar().len();
            assert_eq!((moment.bar, moment.prop), (bar, played.prop()));
        }
        if let Some(call) = closest_call(&game) {
            assert_eq!(moments[call.step].bar + call.room, usize::from(game.board().rules().slots));
        }
    }
}

#[test]
fn the_closest_call_is_the_fullest_bar_and_says_what_eased_it() {
    let call = |step, room, escape| Some(ClosestCall { step, room, escape });
    let row = || stacks(Rules::STANDARD, &[&[0], &[0], &[0], &[1], &[1], &[1]]);
    assert_eq!(call_after(row(), &[0, 3]), None);
    assert_eq!(call_after(row(), &[0, 3, 1, 4, 2, 5]), call(4, 3, Escape::FreeMatch));
    let kinds: &[&[u8]] = &[&[0, 0, 0], &[1], &[1], &[1]];
    assert_eq!(call_after(columns(Rules::STANDARD, kinds), &[2, 1, 0, 3, 4, 5]), call(2, 5, Escape::CoveredMatch));
    assert_eq!(call_after(stacks(Rules::STANDARD, kinds), &[2, 1, 0, 3, 4, 5]), call(2, 5, Escape::HiddenMatch));
}

#[test]
fn a_full_bar_that_was_undone_is_the_closest_call() {
    let mut game = stacks(Rules { slots: 3, match_size: 3 }, &[&[0], &[0], &[0], &[1], &[1], &[1]]);
    play_picks(&mut game, &[0, 1, 3]);
    game.play(&Move::Undo).unwrap();
    assert_eq!(
        call_after(game, &[2, 3, 4, 5]),
        Some(ClosestCall { step: 3, room: 0, escape: Escape::Prop(Prop::Undo) })
    );
}
