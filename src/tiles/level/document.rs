//! From bytes to the JSON object that holds the level, through whatever encoding and wrapping it came in.

use serde_json::Value;

use super::MAX_VALUES;
use super::error::LevelError;
use super::fields::Object;

pub fn parse(bytes: &[u8]) -> Result<Object, LevelError> {
    let text = decode(bytes);
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(LevelError::Empty);
    }
    let mut value = parse_json(text)?;
    if value.get("levelData").is_none() && value.get("tiles").is_none() {
        value = match value.pointer_mut("/data/map_data").map(Value::take) {
            Some(Value::String(inner)) => parse_json(&inner).map_err(|error| match error {
                LevelError::Syntax { line, column } | LevelError::CutShort { line, column } => {
                    LevelError::WrappedSyntax { line, column }
                }
                other => other,
            })?,
            inner => inner.unwrap_or_default(),
        };
    }
    match value {
        Value::Object(file) => Ok(file),
        _ => Err(LevelError::NotALevel),
    }
}

/// Everything that is read is ASCII, so bytes of another encoding do harm only where they also break the JSON.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

/// Plain JSON, or a script's `const map_data = {…};`.
fn parse_json(text: &str) -> Result<Value, LevelError> {
    if text.bytes().filter(|byte| b"[{,".contains(byte)).count() > MAX_VALUES {
        return Err(LevelError::TooManyValues);
    }
    let start = assignment_length(text);
    let json = text[start..].trim_end_matches(|last: char| last == ';' || last.is_whitespace());
    serde_json::from_str(json).map_err(|error| {
        // The parser counts bytes from the start of the JSON; an editor counts characters from the start of the file.
        let earlier_lines: usize = json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let offset = start + earlier_lines + error.column().saturating_sub(1);
        let before = text.char_indices().take_while(|&(at, character)| at + character.len_utf8() <= offset);
        let (line, column) = before.fold((1, 1), |(line, column), (_, character)| match character {
            '\n' => (line + 1, 1),
            _ => (line, column + 1),
        });
        if error.is_eof() { LevelError::CutShort { line, column } } else { LevelError::Syntax { line, column } }
    })
}

/// The length of a leading `const name =`, or 0.
fn assignment_length(text: &str) -> usize {
    let is_name =
        |character: char| character.is_alphanumeric() || character.is_whitespace() || "_$.".contains(character);
    text.split_once('=').filter(|(name, _)| name.chars().all(is_name)).map_or(0, |(name, _)| name.len() + 1)
}
