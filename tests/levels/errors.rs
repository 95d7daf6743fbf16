use serde_json::json;
use sheepstack::tiles::level::{LevelError, MAX_BYTES, examine, read};

use crate::reading::{BOARD, LEVEL};

fn error(text: &str) -> LevelError {
    read(text.as_bytes()).unwrap_err()
}

/// Each case is the text to replace, its replacement, and the message.
fn assert_messages(file: &str, cases: &[(&str, &str, &str)]) {
    for (from, to, message) in cases {
        assert_eq!(error(&file.replacen(from, to, 1)).to_string(), *message);
    }
}

#[test]
fn a_megabyte_is_read_and_a_byte_more_is_not() {
    let padded = BOARD.to_owned() + " ".repeat(MAX_BYTES - BOARD.len()).as_str();
    assert!(read(padded.as_bytes()).is_ok());
    assert_eq!(error(&(padded + " ")), LevelError::TooLarge);
}

#[test]
fn no_megabyte_of_small_values_takes_much_memory() {
    for value in ["0,", "[0],", r#"{"":0},"#, "[[[[[[]]]]]],"] {
        for count in (1..=14).map(|step| MAX_BYTES / value.len() * step * step / 200) {
            let file = format!(r#"{{"tiles": [{}0]}}"#, value.repeat(count));
            let peak = allocation_counter::measure(|| assert!(read(file.as_bytes()).is_err())).bytes_max;
            assert!(peak < 12 << 20, "{count} of {value} took {peak} bytes");
        }
    }
}

#[test]
fn a_board_holds_one_to_six_hundred_tiles() {
    let level = |tiles| json!({"levelData": {"1": vec![json!({"type": 1}); tiles]}}).to_string();
    assert!(read(level(600).as_bytes()).is_ok());
    assert_eq!(error(&level(601)), LevelError::TileCount { tiles: 601 });
    assert_eq!(error(&level(0)), LevelError::TileCount { tiles: 0 });
}

#[test]
fn other_files_are_told_apart_from_broken_ones() {
    assert_eq!(error("\u{feff} \r\n"), LevelError::Empty);
    for other in ["[1, 2]", "{}", "7", r#"{"data": {"map_data": "[]"}}"#] {
        assert_eq!(error(other), LevelError::NotALevel);
    }
    assert_eq!(error("<html>"), LevelError::Syntax { line: 1, column: 1 });
    assert!(matches!(error(&"[".repeat(10_000)), LevelError::Syntax { .. }));
}

#[test]
fn broken_json_is_located_as_an_editor_would_count() {
    assert_eq!(error("{\r\n  \"羊\": ?}"), LevelError::Syntax { line: 2, column: 8 });
    assert_eq!(error("\nconst map_data = {?};"), LevelError::Syntax { line: 2, column: 19 });
    assert_eq!(error("{\n\"tiles\": [\n"), LevelError::CutShort { line: 2, column: 10 });
    assert_eq!(error(r#"{"data": {"map_data": "{?"}}"#), LevelError::WrappedSyntax { line: 1, column: 2 });
}

#[test]
fn a_bad_board_names_the_field_and_the_tile() {
    assert_messages(
        BOARD,
        &[
            ("\"slots\"", "\"Slots\"", r#"the file has no "slots""#),
            ("\"slots\": 4", "\"slots\": 1", r#"in the file, "slots" is 1, and must be a whole number from 2 to 12"#),
            ("\"kind\": 1", "\"kind\": 24", r#"in tile 2, "kind" is 24, and must be a whole number from 0 to 23"#),
            ("\"x\": 8", "\"x\": 8.5", r#"in tile 2, "x" is 8.5, and must be a whole number from -32768 to 32767"#),
            ("\"y\": -4, ", "", r#"tile 3 has no "y""#),
            ("true", "\"yes\"", r#"in tile 3, "pile" is "yes", and must look like true"#),
            ("\"x\": 8", "\"x\": 3004", "the tiles lie 3000 units apart, and may lie at most 2047 apart"),
        ],
    );
}

#[test]
fn a_bad_level_names_the_layer_and_the_tile() {
    assert_messages(
        LEVEL,
        &[
            (
                "\"type\": 0",
                "\"type\": -1",
                r#"in layer 10, tile 2, "type" is -1, and must be a whole number from 0 to 4294967295"#,
            ),
            ("\"3\": []", "\"3\": 7", r#"in the file, "levelData.3" is 7, and must look like [{…}, {…}]"#),
            ("\"3\": []", "\"top\": []", r#"a key of "levelData" is "top", and must be a whole number from 0 to 9999"#),
            (
                "\"4\": 1",
                "\"0\": 1",
                r#"a key of "blockTypeData" is "0", and must be a whole number from 1 to 4294967295"#,
            ),
            ("\"4\": 1", "\"4\": 2", r#"6 tiles have type 0, but "blockTypeData" gives types to 9"#),
            (
                "31,",
                "NaN,",
                r#"in layer 10, tile 2, "rolNum" is "NaN", and must be a whole number from -32768 to 32767"#,
            ),
            ("blockTypeData", "types", r#"the file has no "blockTypeData""#),
        ],
    );
}

#[test]
fn a_refusal_names_what_was_found_as_well_as_the_place() {
    let deep = "[".repeat(10_000);
    for (file, place, cause) in [
        ("{a: 1,\r\n b: None}", "line 2, column 5", "`None` is Python"),
        ("{'a': True}", "line 1, column 7", "`True` is Python"),
        ("{a: nothing}", "line 1, column 5", "`nothing}` where a value should be"),
        ("x = {a: 1\r b: 2}", "line 2, column 2", "`b: 2}` where a comma or a closing bracket should be"),
        ("{a 1}", "line 1, column 4", "`1}` where a colon should be"),
        ("{1: []}", "line 1, column 2", "`1: []}` where a key should be"),
        ("{a: 1，b: 2}", "line 1, column 6", "`，` is full-width or curly"),
        ("{“a”: 1}", "line 1, column 2", "`“` is full-width or curly"),
        ("{a: 007}", "line 1, column 5", "`007}` is no number"),
        ("{a: 1.2.3}", "line 1, column 5", "`1.2.3}` is no number"),
        (r"{a: 'C:\users'}", "line 1, column 8", "a backslash before `users'}`"),
        ("{a: 'b,\nc: 1}", "line 1, column 8", "never closed"),
        ("a = {}; b = {};", "line 1, column 7", "`; b = {};` follows the end"),
        (&deep, "line 1, column 129", "nested more than 128 deep"),
        ("\nrow,column\n1,2", "line 2, column 1", "it begins with `row,column`, and only a board file or a level"),
        (r#"{"data": {"map_data": "{?"}}"#, "its line 1, column 2", "`?` where a key should be"),
        ("{level: 1, name: 'a'}", "neither a board", r#"it holds {"level", "name"}"#),
    ] {
        let message = examine(file.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(place), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}
