//! From bytes to the object that holds the level, through whatever wrapping it came in.

use json5::ErrorCode;
use serde_json::Value;

use super::error::LevelError;
use super::fields::{Object, excerpt};
use super::finding::{Finding, Unreadable};
use super::original_format::LISTS;
use super::syntax::{self, LINE_ENDS};
use super::tree::Tree;
use crate::text::{self, NotText};

pub fn parse(bytes: &[u8]) -> Result<Object, Unreadable> {
    let text = text::decode(bytes).map_err(|NotText { line }| LevelError::Encoding { line })?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(LevelError::Empty.into());
    }
    let mut value = parse_script(text)?;
    if value.get("levelData").is_none() && value.get("tiles").is_none() {
        match value.pointer_mut("/data/map_data").map(Value::take) {
            Some(Value::String(inner)) => value = parse_script(&inner).map_err(wrapped)?,
            Some(inner) => value = inner,
            None => {}
        }
    }
    match value {
        Value::Object(file) => Ok(file),
        Value::Array(_) if value[0].get("layerNum").is_some() => Ok(Object::from_iter([(LISTS[0].into(), value)])),
        _ => Err(Finding::Contents.explains(LevelError::NotALevel, excerpt(&value))),
    }
}

fn wrapped(mut unreadable: Unreadable) -> Unreadable {
    if let LevelError::Syntax { line, column } | LevelError::CutShort { line, column } = unreadable.error {
        unreadable.error = LevelError::WrappedSyntax { line, column };
    }
    unreadable
}

/// JSON5, bare or as a script declares it: `const map_data = {…};` or `export default {…};`.
fn parse_script(text: &str) -> Result<Value, Unreadable> {
    let json = after_comments(after_declaration(after_comments(text)));
    let parsed = json5::from_str(json).or_else(|error| {
        let (value, rest) = json.split_at(syntax::offset(&error, json));
        let is_closed = error.code() == Some(ErrorCode::TrailingCharacters) && only_ends_script(rest);
        if is_closed { json5::from_str(value) } else { Err(error) }
    });
    parsed.map(|Tree(value)| value).map_err(|error| syntax::explain(&error, text, text.len() - json.len()))
}

fn after_declaration(text: &str) -> &str {
    let assigned = text.split_once('=').filter(|(name, _)| is_names(name)).map(|(_, value)| value);
    assigned.or(text.strip_prefix("export default")).unwrap_or(text)
}

/// Semicolons and comments, around at most an export of what was declared.
fn only_ends_script(rest: &str) -> bool {
    let rest = after_comments(rest.trim_start_matches(';'));
    let (statement, rest) = rest.split_once([';', '\n']).unwrap_or((rest, ""));
    let exported = ["export default", "module.exports ="].iter().find_map(|export| statement.strip_prefix(export));
    (statement.is_empty() || exported.is_some_and(is_names)) && after_comments(rest).is_empty()
}

fn is_names(text: &str) -> bool {
    text.chars().all(|letter| letter.is_alphanumeric() || letter.is_whitespace() || "_$.".contains(letter))
}

/// The parser skips those within a value. These lie around its declaration, as does the fence of a chat's code block.
fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        text = match (
            text.strip_prefix("//").or(text.strip_prefix("```")),
            text.strip_prefix("/*").and_then(|rest| rest.split_once("*/")),
        ) {
            (Some(line), _) => line.split_once(LINE_ENDS).map_or("", |(_, rest)| rest),
            (_, Some((_, rest))) => rest,
            _ => return text,
        };
    }
}
