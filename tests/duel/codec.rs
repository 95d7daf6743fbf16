use rand::RngExt;
use sheepstack::duel::arena::{ArenaError, Size};
use sheepstack::duel::bout::Contender;
use sheepstack::duel::codec::{DecodeError, from_bytes, to_bytes};
use sheepstack::duel::game::{Cause, Duel, Over};
use sheepstack::duel::house::HouseBot;

use crate::fixtures::{after, rng, seeded_bout};

fn finished_duels() -> impl Iterator<Item = Duel> {
    (0..100).map(|seed| seeded_bout(seed, [&Contender::House(HouseBot::Counting); 2]).duel)
}

#[test]
fn a_duel_survives_the_round_trip_at_every_turn() {
    for finished in finished_duels() {
        for duel in (0..=finished.turns().len()).map(|turns| finished.rewound(turns)) {
            assert_eq!(from_bytes(&to_bytes(&duel)), Ok(duel));
        }
    }
}

#[test]
fn every_forfeit_survives_the_round_trip() {
    let causes = [None, Some(Cause::Timeout), Some(Cause::Resigned), Some(Cause::ScriptFault)];
    for pair in causes.into_iter().flat_map(|a| causes.map(|b| [a, b])) {
        let mut duel = after(Size::Wide, "ur", "dl");
        duel.forfeit(pair).unwrap();
        assert_eq!(from_bytes(&to_bytes(&duel)), Ok(duel));
    }
}

#[test]
fn stored_bytes_keep_their_meaning() {
    let mut duel = after(Size::Square, "ur", "dl");
    duel.forfeit([None, Some(Cause::Resigned)]).unwrap();
    assert_eq!(to_bytes(&duel), [0, 0, 0, 0, 0, 0, 0, 0, 0x08, 0x9c, 0x80]);
}

#[test]
fn each_kind_of_bad_data_is_named() {
    let with_walls = |first_bytes: [u8; 3]| from_bytes(&[&first_bytes[..], &[0; 7]].concat());
    assert_eq!(from_bytes(&[]), Err(DecodeError::Truncated));
    assert_eq!(from_bytes(&[0; 11]), Err(DecodeError::TrailingData));
    assert_eq!(with_walls([0, 0x10, 0]), Err(ArenaError::WallOnStart.into()));
    assert_eq!(with_walls([0, 0x20, 0x02]), Err(ArenaError::StartsApart.into()));
    // B goes up into the border on the first of two turns.
    assert_eq!(from_bytes(&[0, 0, 0, 0, 0, 0, 0, 0, 0x08, 0, 0]), Err(Over.into()));
}

#[test]
fn damaged_bytes_are_refused_or_are_exactly_another_duel() {
    let mut rng = rng(0);
    for bytes in finished_duels().map(|duel| to_bytes(&duel)) {
        for end in 0..bytes.len() {
            assert!(from_bytes(&bytes[..end]).is_err());
            let mut damaged = bytes.clone();
            damaged[end] = rng.random();
            if let Ok(duel) = from_bytes(&damaged) {
                assert_eq!(to_bytes(&duel), damaged);
            }
        }
    }
}
