//! Portable codes: a whole game in a link. `docs/formats.md` gives the format.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use crate::duel::game::Duel;
use crate::tiles::codec::{DecodeError, decode_board, decode_moves};
use crate::tiles::game::{Allowance, Game};
use crate::{duel, tiles};

pub const VERSION: u32 = 1;
/// Just under the longest address that the HTTP server reads.
pub const MAX_CHARS: usize = 60_000;
const CHECKSUM_CHARS: usize = 8;
/// Before each note that follows a code. A reader ignores the notes that it does not know.
pub(crate) const SUFFIX: char = '~';
const PUZZLE: &str = "~puzzle";

pub enum Portable {
    Tiles(Box<Game>),
    Duel(Duel),
}

#[derive(Debug, thiserror::Error)]
pub enum CodeError {
    #[error("the code is longer than {MAX_CHARS} characters")]
    TooLong,
    #[error("the code is of version {0}, which is newer than this program")]
    Newer(u32),
    #[error("the code was cut short or altered")]
    Altered,
    #[error(transparent)]
    Tiles(#[from] DecodeError),
    #[error(transparent)]
    Duel(#[from] duel::codec::DuelDecodeError),
}

/// A game without props is marked as a puzzle. Any other is read back as a casual one.
pub fn of_game(game: &Game) -> String {
    seal('t', &tiles::codec::encode_game(game)) + if game.allowance() == Allowance::NoProps { PUZZLE } else { "" }
}

pub fn of_duel(duel: &Duel) -> String {
    seal('d', &duel::codec::to_bytes(duel))
}

/// The checksum comes last and is alphanumeric, so no chat app takes a code's end for punctuation.
pub fn seal(game: char, bytes: &[u8]) -> String {
    let body = format!("{game}{VERSION}-{}", BASE64_URL_SAFE_NO_PAD.encode(bytes));
    format!("{body}{}", checksum(&body))
}

fn checksum(body: &str) -> String {
    format!("{:0CHECKSUM_CHARS$x}", crc32fast::hash(body.as_bytes()))
}

/// Whether a code ends in its checksum, before any notes.
pub(crate) fn is_whole(code: &str) -> bool {
    let code = code.split(SUFFIX).next().unwrap_or_default();
    let parts = code.split_at_checked(code.len().saturating_sub(CHECKSUM_CHARS));
    parts.is_some_and(|(body, claimed)| claimed == checksum(body))
}

/// Replays the code's moves through the rules.
pub fn decode(code: &str) -> Result<Portable, CodeError> {
    if code.len() > MAX_CHARS {
        return Err(CodeError::TooLong);
    }
    let allowance = if code.contains(PUZZLE) { Allowance::NoProps } else { Allowance::Casual };
    let code = code.split(SUFFIX).next().unwrap_or_default();
    let (label, _) = code.split_once('-').ok_or(CodeError::Altered)?;
    let (game, version) = label.split_at_checked(1).ok_or(CodeError::Altered)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(newer) if newer > VERSION => return Err(CodeError::Newer(newer)),
        _ => return Err(CodeError::Altered),
    }
    let (body, claimed) = code.split_at_checked(code.len().saturating_sub(CHECKSUM_CHARS)).ok_or(CodeError::Altered)?;
    let payload = body.get(label.len() + 1..).filter(|_| claimed == checksum(body)).ok_or(CodeError::Altered)?;
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(payload).map_err(|_| CodeError::Altered)?;
    match game {
        "t" => {
            let moves = &mut bytes.as_slice();
            Ok(Portable::Tiles(Box::new(decode_moves(decode_board(moves)?, allowance, moves)?)))
        }
        "d" => Ok(Portable::Duel(duel::codec::from_bytes(&bytes)?)),
        _ => Err(CodeError::Altered),
    }
}
