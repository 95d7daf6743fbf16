//! A duel as bytes: its walls, its turns and any forfeit. `docs/duel.md` gives the layout.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

use super::arena::{Arena, ArenaError, Size};
use super::game::{Cause, Direction, Duel, Over};

/// A place in these lists is a two-bit code in stored and linked duels.
const DIRECTIONS: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
const FORFEITS: [Option<Cause>; 4] = [None, Some(Cause::Timeout), Some(Cause::Resigned), Some(Cause::ScriptFault)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DuelDecodeError {
    #[error("the data ends too early")]
    Truncated,
    #[error("there is data after the duel")]
    TrailingData,
    #[error(transparent)]
    Arena(#[from] ArenaError),
    #[error("play goes on after a crash")]
    PlayAfterEnd(#[from] Over),
}

/// Reading from a slice can fail in only one way.
impl From<io::Error> for DuelDecodeError {
    fn from(_: io::Error) -> Self {
        Self::Truncated
    }
}

pub fn to_bytes(duel: &Duel) -> Vec<u8> {
    let mut bits = BitWriter::endian(Vec::new(), BigEndian);
    write_duel(&mut bits, duel).expect("every field fits its width, and a Vec takes any write");
    bits.into_writer()
}

/// Replays the turns through the rules, and accepts only what `to_bytes` could have written.
pub fn from_bytes(bytes: &[u8]) -> Result<Duel, DuelDecodeError> {
    let mut bits = BitReader::endian(bytes, BigEndian);
    let mut duel = Duel::new(read_arena(&mut bits)?);
    for _ in 0..bits.read::<8, u8>()? {
        duel.play(read_pair(&mut bits, DIRECTIONS)?)?;
    }
    let forfeits = read_pair(&mut bits, FORFEITS)?;
    if forfeits != [None; 2] {
        duel.forfeit(forfeits)?;
    }
    while !bits.byte_aligned() {
        if bits.read_bit()? {
            return Err(DuelDecodeError::TrailingData);
        }
    }
    if bits.into_reader().is_empty() { Ok(duel) } else { Err(DuelDecodeError::TrailingData) }
}

fn write_duel(bits: &mut impl BitWrite, duel: &Duel) -> io::Result<()> {
    let arena = duel.arena();
    bits.write_bit(arena.size() == Size::Wide)?;
    for cell in arena.size().first_half() {
        bits.write_bit(arena.is_wall(cell))?;
    }
    bits.write::<8, u32>(duel.turns().len() as u32)?;
    for &directions in duel.turns() {
        write_pair(bits, DIRECTIONS, directions)?;
    }
    let causes = duel.outcome().map_or([None; 2], |outcome| outcome.causes);
    write_pair(bits, FORFEITS, causes.map(|cause| cause.filter(|cause| !cause.is_crash())))?;
    bits.byte_align()
}

fn read_arena(bits: &mut impl BitRead) -> Result<Arena, DuelDecodeError> {
    let size = if bits.read_bit()? { Size::Wide } else { Size::Square };
    let mut walls = Vec::new();
    for cell in size.first_half() {
        if bits.read_bit()? {
            walls.push(cell);
        }
    }
    Ok(Arena::new(size, walls)?)
}

fn write_pair<T: PartialEq>(bits: &mut impl BitWrite, codes: [T; 4], pair: [T; 2]) -> io::Result<()> {
    pair.iter().try_for_each(|value| {
        let code = codes.iter().position(|coded| coded == value).expect("every value has a code");
        bits.write::<2, u8>(code as u8)
    })
}

fn read_pair<T: Copy>(bits: &mut impl BitRead, codes: [T; 4]) -> io::Result<[T; 2]> {
    let pair = [bits.read::<2, u8>()?, bits.read::<2, u8>()?];
    Ok(pair.map(|code| codes[usize::from(code)]))
}

#[doc(hidden)]
pub use DuelDecodeError as DecodeError;
