//! Whatever a link holds, the decoder refuses it or gives a game that can be drawn and shared again.

#![no_main]

use sheepstack::portable::{self, Portable};
use sheepstack::tiles::game::Game;
use sheepstack::tiles::sight::{self, Face};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // No mutation gets past the checksum, so the bytes are also tried as the payload of a sound code.
    for code in [String::from_utf8_lossy(bytes).into(), portable::seal('t', bytes), portable::seal('d', bytes)] {
        match portable::decode(&code) {
            Ok(Portable::Tiles(game)) => {
                draw(&game);
                draw(&game.rewound(game.log().count() / 2));
                share_again(&game);
            }
            Ok(Portable::Duel(duel)) => {
                let Ok(Portable::Duel(again)) = portable::decode(&portable::of_duel(&duel)) else {
                    panic!("the duel's own code is refused")
                };
                assert_eq!((again.turns(), again.outcome()), (duel.turns(), duel.outcome()));
            }
            Err(_) => {}
        }
    }
});

fn draw(game: &Game) {
    for seen in sight::visible(game.board(), game.position()) {
        assert!(game.position().is_on_board(seen.tile));
        if matches!(seen.face, Face::Free(_)) {
            assert!(sight::pile_height(game.board(), game.position(), seen.tile) <= game.board().kinds().len());
        }
    }
}

fn share_again(game: &Game) {
    let code = portable::of_game(game);
    let Ok(Portable::Tiles(again)) = portable::decode(&code) else { panic!("the game's own code is refused") };
    assert!(again.board() == game.board());
    assert!(again.position() == game.position());
    assert!(again.status() == game.status());
    assert_eq!(portable::of_game(&again), code);
}
