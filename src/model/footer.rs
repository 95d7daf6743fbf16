//! The host's own line at the foot of each page: text, with links.

use std::str::FromStr;

const MAX_CHARS: usize = 1000;
const SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];

/// `[Words](https://…)` and bare addresses become links. All else stays text.
#[derive(Clone, Debug)]
pub struct Footer(pub Vec<FooterPiece>);

#[derive(Clone, Debug)]
pub struct FooterPiece {
    pub text: String,
    pub link: Option<String>,
}

impl FromStr for Footer {
    type Err = String;

    fn from_str(mut rest: &str) -> Result<Self, String> {
        if rest.chars().count() > MAX_CHARS {
            return Err(format!("give at most {MAX_CHARS} characters"));
        }
        let mut pieces: Vec<FooterPiece> = Vec::new();
        while let Some(letter) = rest.chars().next() {
            if let Some((text, link, after)) = labelled_link(rest).or_else(|| bare_link(rest)) {
                pieces.push(FooterPiece { text: text.into(), link: Some(link.into()) });
                rest = after;
                continue;
            }
            match pieces.last_mut() {
                Some(FooterPiece { text, link: None }) => text.push(letter),
                _ => pieces.push(FooterPiece { text: letter.into(), link: None }),
            }
            rest = &rest[letter.len_utf8()..];
        }
        Ok(Self(pieces))
    }
}

fn is_address(text: &str) -> bool {
    let has_scheme = SCHEMES.iter().any(|scheme| text.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty()));
    has_scheme && !text.contains(char::is_whitespace)
}

/// The words and address of a link at the start of `text`, and what follows it.
fn labelled_link(text: &str) -> Option<(&str, &str, &str)> {
    let (label, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (address, after) = rest.strip_prefix('(')?.split_once(')')?;
    (is_address(address) && !label.is_empty()).then_some((label, address, after))
}

fn bare_link(text: &str) -> Option<(&str, &str, &str)> {
    let run = text.split(|letter: char| !letter.is_ascii_graphic() || "<>\"".contains(letter)).next()?;
    let address = run.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '\'']);
    is_address(address).then(|| (address.trim_start_matches("mailto:"), address, &text[address.len()..]))
}
