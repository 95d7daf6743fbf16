//! A parser's error as a place in the file, and what is wrong there.

use json5::{ErrorCode, Position};

use super::error::LevelError;
use super::fields::shorten;
use super::finding::{Finding, Unreadable};
use super::tree::{MAX_DEPTH, TOO_DEEP, TOO_MANY};

pub const LINE_ENDS: [char; 4] = ['\n', '\r', '\u{2028}', '\u{2029}'];

/// The parser was given `file[start..]`.
pub fn explain(error: &json5::Error, file: &str, start: usize) -> Unreadable {
    use ErrorCode::*;

    let json = &file[start..];
    let message = error.to_string();
    let syntax = |offset: usize| {
        let (line, column) = line_and_column(file, start + offset);
        LevelError::Syntax { line, column }
    };
    let found = |offset: usize| shorten(json[offset..].split(LINE_ENDS).next().unwrap_or_default().trim_end());
    if !json.is_empty() && !json.starts_with(['{', '[']) {
        return Finding::Foreign.explains(syntax(0), found(0));
    }
    let at = offset(error, json);
    let finding = match error.code() {
        None if message.starts_with(TOO_MANY) => return LevelError::TooManyValues.into(),
        None if message.starts_with(TOO_DEEP) => return Finding::Depth.explains(syntax(at), MAX_DEPTH.to_string()),
        Some(
            EofParsingArray
            | EofParsingBool
            | EofParsingComment
            | EofParsingEscapeSequence
            | EofParsingIdentifier
            | EofParsingNull
            | EofParsingNumber
            | EofParsingObject
            | EofParsingString
            | EofParsingValue,
        ) => {
            let last = file.trim_end().char_indices().last().map_or(0, |(last, _)| last);
            let (line, column) = line_and_column(file, last);
            return LevelError::CutShort { line, column }.into();
        }
        None | Some(InvalidEscapeSequence) if json[at..].starts_with('\\') => {
            return Finding::Escape.explains(syntax(at), found(at + 1));
        }
        None | Some(LeadingZero | OverflowParsingNumber) => Finding::Number,
        Some(ExpectedComma | ExpectedClosingBrace | ExpectedClosingBracket) => Finding::Comma,
        Some(ExpectedColon) => Finding::Colon,
        Some(ExpectedIdentifier | InvalidKey) => Finding::Key,
        Some(InvalidEscapeSequence) => Finding::Escape,
        Some(LineTerminatorInString) => Finding::OpenQuote,
        Some(TrailingCharacters) => Finding::Trailing,
        Some(_) => Finding::Value,
    };
    if let Some(mark) = json[at..].chars().next().filter(|&mark| is_typeset(mark)) {
        return Finding::Punctuation.explains(syntax(at), mark.into());
    }
    if finding != Finding::Value {
        return finding.explains(syntax(at), found(at));
    }
    // The parser may have taken the start of a word for that of `NaN` or `null`.
    let at = json[..at].trim_end_matches(|letter: char| letter.is_ascii_alphabetic()).len();
    match ["None", "True", "False"].into_iter().find(|word| json[at..].starts_with(word)) {
        Some(word) => Finding::Python.explains(syntax(at), word.into()),
        None => Finding::Value.explains(syntax(at), found(at)),
    }
}

/// Where in `json` the parser stopped, in bytes.
pub fn offset(error: &json5::Error, json: &str) -> usize {
    let Some(Position { line, column }) = error.position() else { return json.len() };
    let ends = json.match_indices(LINE_ENDS).filter(|&(at, _)| !json[at..].starts_with("\r\n"));
    let start = ends.take(line).last().map_or(0, |(at, end)| at + end.len());
    json[start..].char_indices().nth(column).map_or(json.len(), |(at, _)| start + at)
}

/// As an editor counts them.
fn line_and_column(file: &str, offset: usize) -> (usize, usize) {
    let Position { line, column } = Position::from_offset(offset, file);
    (line + 1, column + 1)
}

fn is_typeset(mark: char) -> bool {
    "“”‘’、【】".contains(mark)
        || !mark.is_ascii() && crate::text::plain(&mark.to_string()).chars().all(|plain| plain.is_ascii_punctuation())
}
