//! Text as people really type it, made comparable and safe to show. The tables are Unicode's, from ICU4X.

use std::borrow::Cow;

use icu_casemap::CaseMapper;
use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};

/// Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not UTF-8 text. Save the file as UTF-8")]
pub struct NotText {
    pub line: usize,
}

/// The text of a file: UTF-8, unless a byte order mark says UTF-16. No text holds a NUL.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let is_flaw = |letter| letter == '\0' || is_malformed && letter == char::REPLACEMENT_CHARACTER;
    match text.find(is_flaw) {
        Some(flaw) => Err(NotText { line: text[..flaw].split('\n').count() }),
        None => Ok(text),
    }
}

/// Marks that come along unseen when text is copied: a BOM, soft breaks, and those that only hint at a direction.
pub fn is_stray(letter: char) -> bool {
    matches!(letter, '\u{FEFF}' | '\u{AD}' | '\u{200B}' | '\u{2060}')
        || matches!(letter, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202D}' | '\u{2066}'..='\u{2069}')
}

/// Without space or stray marks at either end.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || is_stray(letter))
}

/// Compatibility forms as their plain ones, such as the full-width digits of a Chinese keyboard (NFKC). Stray marks at
/// either end are left out.
pub fn plain(text: &str) -> Cow<'_, str> {
    ComposingNormalizer::new_nfkc().normalize(text.trim_matches(is_stray))
}

/// What text is searched and compared by: the plain form, without case or invisible characters.
pub fn key(text: &str) -> String {
    let visible: String = plain(text).chars().filter(|&letter| !is_ignorable(letter)).collect();
    plain(&CaseMapper::new().fold_string(&visible)).into()
}

/// Its `key`, without accents.
pub fn bare(text: &str) -> String {
    let is_accent = |letter| matches!(letter, '\u{300}'..='\u{36F}');
    plain(&DecomposingNormalizer::new_nfd().normalize(&key(text)).replace(is_accent, "")).into()
}

/// What lies between words: spaces, punctuation, and ASCII's symbols.
pub fn is_gap(letter: char) -> bool {
    letter.is_whitespace()
        || letter.is_ascii_punctuation()
        || GeneralCategoryGroup::Punctuation.contains(CodePointMapData::<GeneralCategory>::new().get(letter))
}

/// With U+FFFD in place of whatever could steer a terminal, or the text around it.
pub fn harmless(text: &str) -> String {
    text.replace(steers, "\u{FFFD}")
}

/// Control characters, direction marks, and the line and paragraph separators.
pub fn steers(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{2028}' | '\u{2029}')
        || CodePointSetData::new::<BidiControl>().contains(letter)
}

/// Joiners, selectors, fillers and tags, which draw nothing by themselves.
pub fn is_ignorable(letter: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter)
}
