//! Random secrets, and the hashes under which secrets are stored.

use rand::RngExt;
use sha2::{Digest, Sha256};

/// Lower-case letters and digits, without the ones that are mistaken for each other.
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
const SECRET_LENGTH: usize = 30;

pub type Hash = [u8; 32];

/// Five bits a character.
pub fn spell(bytes: impl IntoIterator<Item = u8>) -> String {
    bytes.into_iter().map(|byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

/// A cookie or a player key: 150 random bits.
pub fn new_secret() -> String {
    spell(rand::rng().random::<[u8; SECRET_LENGTH]>())
}

/// Whether `new_secret` could have made it.
pub fn is_secret(text: &str) -> bool {
    text.len() == SECRET_LENGTH && text.bytes().all(|letter| ALPHABET.contains(&letter))
}

/// Secrets are random and long, so a fast hash is enough.
pub fn hash(bytes: impl AsRef<[u8]>) -> Hash {
    Sha256::digest(bytes).into()
}

/// The hash of a key as someone typed or pasted it: in any case or width, and with anything between its characters.
pub fn hash_typed(key: &str) -> Hash {
    hash(crate::text::key(key).replace(|letter: char| !letter.is_ascii_alphanumeric(), ""))
}
