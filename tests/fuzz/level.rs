//! Whatever a file holds, the reader refuses it or gives a board that can be drawn, stored and written out.

#![no_main]

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sheepstack::tiles::board_file::BoardFile;
use sheepstack::tiles::position::Position;
use sheepstack::tiles::{codec, level, sight};

/// Counted and not timed, so that a failing input fails again.
const DEAL_POLLS: u32 = 8;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut polls = 0..DEAL_POLLS;
    let mut go_on = || polls.next().is_some();
    // Messages quote the file, so writing one can fail too.
    let Ok(level) = level::examine(bytes).map_err(|error| error.to_string()) else { return };
    let Ok(board) = level.deal(&mut ChaCha8Rng::seed_from_u64(0), &mut go_on) else { return };

    assert!(!sight::visible(&board, &Position::start(&board)).is_empty());
    assert_eq!(codec::decode_board(&mut codec::encode_board(&board).as_slice()).unwrap(), board);
    let file = serde_json::to_vec(&BoardFile::from(&board)).unwrap();
    assert_eq!(level::read(&file).unwrap().typed_board(), Some(board));
});
