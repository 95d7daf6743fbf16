//! Boards and moves as bytes, for the database and for links. `docs/formats.md` gives the layout.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

use super::board::{Board, BoardError, Rules};
use super::game::{Allowance, Game, IllegalMove};
use super::layout::{Layout, LayoutError, Spot};
use super::moves::{MoveLog, WORD_BITS};

#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("the data ends too early or holds an impossible number")]
    Malformed,
    #[error("the board is impossible: {0}")]
    Layout(#[from] LayoutError),
    #[error("the board is impossible: {0}")]
    Board(#[from] BoardError),
    #[error("move {0} is not a move")]
    UnknownMove(usize),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl From<io::Error> for DecodeError {
    fn from(_: io::Error) -> Self {
        Self::Malformed
    }
}

type Bits = BitWriter<Vec<u8>, BigEndian>;

fn packed(write: impl FnOnce(&mut Bits) -> io::Result<()>) -> Vec<u8> {
    let mut bits = Bits::new(Vec::new());
    write(&mut bits).and_then(|()| bits.byte_align()).expect("checked boards and moves fit their fields");
    bits.into_writer()
}

fn bits_for(largest: u16) -> u32 {
    (u16::BITS - largest.leading_zeros()).max(1)
}

pub fn encode_board(board: &Board) -> Vec<u8> {
    let layout = board.layout();
    let bounds = layout.bounds();
    let place_bits = bits_for(bounds.width.max(bounds.height) - layout.tile_size() as u16);
    let kind_bits = bits_for(board.kinds().iter().copied().max().unwrap_or(0).into());
    packed(|bits| {
        bits.write::<4, _>(board.rules().slots)?;
        bits.write::<4, _>(board.rules().match_size)?;
        bits.write::<16, _>(layout.tile_size())?;
        bits.write::<16, _>(bounds.left)?;
        bits.write::<16, _>(bounds.top)?;
        bits.write::<16, _>(layout.ids().end)?;
        bits.write::<4, _>(place_bits)?;
        bits.write::<4, _>(kind_bits)?;
        for ((tile, spot), &kind) in layout.ids().zip(layout.spots()).zip(board.kinds()) {
            let (x, y) = layout.offset(tile);
            bits.write_var(place_bits, x)?;
            bits.write_var(place_bits, y)?;
            bits.write_var(kind_bits, kind)?;
            bits.write_bit(spot.pile)?;
        }
        Ok(())
    })
}

/// Reads a board off the front of `bytes`.
pub fn decode_board(bytes: &mut &[u8]) -> Result<Board, DecodeError> {
    let mut bits = BitReader::endian(bytes, BigEndian);
    let rules = Rules { slots: bits.read::<4, _>()?, match_size: bits.read::<4, _>()? };
    let tile_size: i16 = bits.read::<16, _>()?;
    let (left, top): (i16, i16) = (bits.read::<16, _>()?, bits.read::<16, _>()?);
    let count: u16 = bits.read::<16, _>()?;
    let (place_bits, kind_bits) = (bits.read::<4, _>()?, bits.read::<4, _>()?);
    let mut spots = Vec::new();
    let mut kinds = Vec::new();
    for _ in 0..count {
        let x = left.checked_add_unsigned(bits.read_var(place_bits)?).ok_or(DecodeError::Malformed)?;
        let y = top.checked_add_unsigned(bits.read_var(place_bits)?).ok_or(DecodeError::Malformed)?;
        kinds.push(bits.read_var(kind_bits)?);
        spots.push(Spot { x, y, pile: bits.read_bit()? });
    }
    Ok(Board::new(rules, Layout::new(tile_size, spots)?, kinds)?)
}

pub fn encode_moves(log: &MoveLog) -> Vec<u8> {
    packed(|bits| log.words().iter().try_for_each(|&word| bits.write::<WORD_BITS, _>(word)))
}

/// Plays the encoded moves through the rules.
pub fn decode_moves(board: Board, allowance: Allowance, bytes: &[u8]) -> Result<Game, DecodeError> {
    let mut bits = BitReader::endian(bytes, BigEndian);
    let count = bytes.len() * 8 / WORD_BITS as usize;
    let words = (0..count).map(|_| bits.read::<WORD_BITS, u16>()).collect::<Result<_, _>>()?;
    let log = MoveLog::from_words(words).map_err(DecodeError::UnknownMove)?;
    Ok(Game::replay(board, allowance, log.iter())?)
}

pub fn encode_game(game: &Game) -> Vec<u8> {
    [encode_board(game.board()), encode_moves(game.log())].concat()
}

pub fn decode_game(mut bytes: &[u8]) -> Result<Game, DecodeError> {
    let board = decode_board(&mut bytes)?;
    decode_moves(board, Allowance::Casual, bytes)
}
