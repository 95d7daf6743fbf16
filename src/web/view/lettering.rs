//! Words as outlines, for pictures. The program has no font, only the characters that `.ci/glyphs` took from one.

use std::fmt::Display;

/// Each line is a character, its width and its SVG path, in thousandths of the font's size with y going up.
const GLYPHS: &str = include_str!("glyphs.txt");
const UNITS: f32 = 1000.0;

/// One line of text.
pub struct Lettering {
    /// Each character's offset from the start, and its path.
    pub glyphs: Vec<(i32, &'static str)>,
    pub width: i32,
}

impl Lettering {
    /// A character that has no outline is left out.
    pub fn of(text: impl Display) -> Self {
        let mut line = Self { glyphs: Vec::new(), width: 0 };
        for (width, path) in text.to_string().chars().filter_map(glyph) {
            line.glyphs.push((line.width, path));
            line.width += width;
        }
        line
    }

    /// The scale that gives it this font size, or less if it would then be wider than `room`.
    pub fn scale(&self, size: u16, room: u16) -> f32 {
        (f32::from(size) / UNITS).min(f32::from(room) / self.width.max(1) as f32)
    }
}

fn glyph(character: char) -> Option<(i32, &'static str)> {
    let line = GLYPHS.lines().find_map(|line| line.strip_prefix(character)?.strip_prefix('\t'))?;
    let (width, path) = line.split_once('\t')?;
    Some((width.parse().ok()?, path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::i18n::{Language, Phrase};

    #[test]
    fn every_character_that_a_card_can_say_has_an_outline() {
        let keys = Language::English.keys();
        let keys: Vec<&str> =
            keys.filter(|key| key.strip_prefix("card").is_some_and(|rest| rest.starts_with('-'))).collect();
        assert!(keys.len() > 10);
        for language in Language::ALL {
            for key in &keys {
                let phrase = Phrase::new(*key).with("time", "0123456789:/%-").with("cleared", 2).with("count", 2);
                let text = phrase.spoken_in(language).to_string();
                assert_eq!(Lettering::of(&text).glyphs.len(), text.chars().count(), "{text}");
            }
        }
    }
}
