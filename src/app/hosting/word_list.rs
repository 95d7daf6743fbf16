//! A list of blocked words as people write one, and whether a name holds any of them.

use unicode_security::skeleton;

use crate::text;

/// Between the words of one line.
const SEPARATORS: [char; 7] = [',', ';', '|', '\t', '，', '；', '、'];
const QUOTES: [char; 4] = ['"', '“', '”', '＂'];
/// Marks that join or end a word. Other symbols stand for letters, as in `a$$`.
const JOINERS: &str = "-_.'’·*!?。";
/// With its marks taken out, a shorter word would be a common fragment: `s.m` would refuse Jasmine.
const LEAST_BYTES: usize = 4;

#[derive(Default)]
pub struct WordList(Vec<Word>);

/// Each is in the form of `text::bare`.
enum Word {
    /// Its letters alone.
    Anywhere(String),
    /// With a space before and after.
    Whole(String),
    /// With its symbols, and no spaces.
    Spelt(String),
}

impl WordList {
    pub fn parse(list: &str) -> Self {
        Self(list.split(['\n', '\r']).flat_map(entries).filter_map(Word::parse).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn refuses(&self, name: &str) -> bool {
        let bare = text::bare(name);
        // A Cyrillic о passes for an o. ASCII stays as it is, or m would count as rn.
        let unmasked = bare.chars().map(|letter| match String::from(letter) {
            ascii if letter.is_ascii() => ascii,
            other => skeleton(&other).collect(),
        });
        let unmasked = text::bare(&String::from_iter(unmasked));
        self.holds_any(&bare) || unmasked != bare && self.holds_any(&unmasked)
    }

    fn holds_any(&self, name: &str) -> bool {
        let words = words(name);
        let letters = words.concat();
        let spaced = format!(" {} {letters} ", words.join(" "));
        let spelt = name.replace(char::is_whitespace, "");
        self.0.iter().any(|word| match word {
            Word::Anywhere(word) => letters.contains(word),
            Word::Whole(word) => spaced.contains(word),
            Word::Spelt(word) => spelt.contains(word),
        })
    }
}

/// The parts of a line before any comment. Nothing ends a part within quotes.
fn entries(line: &str) -> impl Iterator<Item = &str> {
    let line = text::trim(line);
    let is_comment = |&(at, _): &(usize, &str)| at == 0 || line[..at].ends_with(char::is_whitespace);
    let end = line.match_indices(['#', '＃']).find(is_comment).map_or(line.len(), |(at, _)| at);
    let mut is_quoted = false;
    line[..end].split(move |letter| {
        is_quoted ^= QUOTES.contains(&letter);
        !is_quoted && SEPARATORS.contains(&letter)
    })
}

fn words(bare: &str) -> Vec<&str> {
    bare.split(text::is_gap).filter(|word| !word.is_empty()).collect()
}

impl Word {
    fn parse(entry: &str) -> Option<Self> {
        let entry = text::trim(entry);
        let bare = text::bare(entry.trim_matches(QUOTES));
        // A full stop or a wildcard is no part of the word, unless little else is left, as of `f***`.
        let inner = bare.trim_matches(['.', '。', '*']);
        let bare = if inner.len() < 3 { &bare } else { inner };
        let words = words(bare);
        let letters = words.concat();
        let spelt = bare.replace(char::is_whitespace, "");
        let is_short = letters.len() < LEAST_BYTES;
        let has_symbol = spelt.contains(|letter| text::is_gap(letter) && (is_short || !JOINERS.contains(letter)));
        if letters.is_empty() {
            None
        } else if has_symbol {
            Some(Self::Spelt(spelt))
        } else if entry.starts_with(QUOTES) || is_short && words.len() > 1 {
            Some(Self::Whole(format!(" {} ", words.join(" "))))
        } else {
            Some(Self::Anywhere(letters))
        }
    }
}
