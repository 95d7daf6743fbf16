use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;
use sheepstack::tiles::board::Rules;
use sheepstack::tiles::board_file::BoardFile;
use sheepstack::tiles::layout::Spot;
use sheepstack::tiles::level::{LevelError, read};
use sheepstack::tiles::recipe::Shape;

use crate::boards::*;

pub const LEVEL: &str = include_str!("fixtures/level.json");
pub const BOARD: &str = include_str!("fixtures/board.json");

#[test]
fn a_board_file_gives_its_rules_spots_and_kinds() {
    let board = read(BOARD.as_bytes()).unwrap().typed_board().unwrap();
    assert_eq!(board.rules(), Rules { slots: 4, match_size: 2 });
    assert_eq!(board.kinds(), [0, 1, 1, 0]);
    assert_eq!(board.layout().spots()[1..3], [Spot { x: 8, y: 8, pile: false }, Spot { x: 24, y: -4, pile: true }]);
}

#[test]
fn a_written_board_reads_back_the_same() {
    for shape in Shape::ALL {
        let game = standard(shape, &mut seeded(1));
        let file = serde_json::to_vec(&BoardFile::from(game.board())).unwrap();
        assert_eq!(read(&file).unwrap().typed_board().as_ref(), Some(game.board()));
    }
}

#[test]
fn a_level_lists_its_layers_in_numeric_order_and_marks_its_piles() {
    let level = read(LEVEL.as_bytes()).unwrap();
    assert_eq!(level.typed_board(), None);
    let board = level.deal(&mut seeded(1), &mut || true).unwrap();
    let spots = board.layout().spots();
    let corners: Vec<(i16, i16)> = spots.iter().map(|spot| (spot.x, spot.y)).collect();
    assert_eq!(corners, [(0, 0), (8, 0), (0, 8), (8, 8), (4, 0), (4, 8), (30, 20), (4, 4), (31, 20)]);
    assert!(spots.iter().all(|spot| spot.pile == (spot.y == 20)));
    assert_eq!((board.rules(), board.layout().tile_size()), (Rules::STANDARD, 8));
    assert_eq!([0, 5, 7].map(|tile| board.kinds()[tile]), [1; 3], "type 2 is kind 1");
}

fn wrappings(clean: &str) -> Vec<String> {
    vec![
        clean.into(),
        clean.replace('\n', "\r\n"),
        format!("const map_data = {clean};\n"),
        format!("\r\nvar map_data={}", clean.trim()),
        json!({"err_code": 0, "data": {"map_seed": [1, 2], "map_data": clean}}).to_string(),
        format!(r#"{{"data": {{"map_data": {clean}}}}}"#),
        format!("// a = 1\n/* {{ */ const map_data = /* b */ {clean}; // c\n"),
        format!("export default {clean};"),
        format!("```json\n{clean}\n```\n"),
        format!("let level = {clean}\nmodule.exports = level;\n"),
        clean
            .replace('"', "'")
            .replace("'rowNum'", "rowNum")
            .replacen(",\n", ", // note\n", 1)
            .replace("}\n ", "},\n "),
        clean.replacen('{', r#"{"名称": "羊了个羊 = 🐑", "solution": [1], "#, 1),
        clean.replace(": 8,", ": 8.0,").replace(": 4,", r#": "4","#),
    ]
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![text.into(), utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into()]
}

#[test]
fn every_wrapping_in_every_encoding_reads_like_the_clean_file() {
    for clean in [LEVEL, BOARD] {
        let expected = read(clean.as_bytes()).unwrap();
        for wrapped in wrappings(clean) {
            for bytes in encodings(&wrapped) {
                assert_eq!(read(&bytes).as_ref(), Ok(&expected), "{wrapped}");
            }
        }
    }
}

#[test]
fn a_level_may_leave_out_fields_that_are_zero() {
    let sparse = ["type", "rolNum", "rowNum"].iter().fold(LEVEL.to_owned(), |text, field| {
        assert!(text.contains(&format!(r#""{field}": 0, "#)));
        text.replace(&format!(r#""{field}": 0, "#), "")
    });
    assert_eq!(read(sparse.as_bytes()).unwrap(), read(LEVEL.as_bytes()).unwrap());
}

#[test]
fn an_encoding_that_no_mark_names_is_refused_at_its_first_line() {
    let with_gbk_note = [b"{\n\"note\": \"\xd1\xf2\",", &LEVEL.as_bytes()[1..]].concat();
    assert_eq!(read(&with_gbk_note), Err(LevelError::Encoding { line: 2 }));
    assert_eq!(read(&utf16(LEVEL, u16::to_le_bytes)), Err(LevelError::Encoding { line: 1 }));
}

#[test]
fn mutated_files_are_read_or_refused_but_never_panic() {
    let splinters = ["null", "-1", "0", "25", "1e99", "32767", "99999999999999999999", "[", "}", "\"", "羊", "=", "\n"];
    let samples: Vec<Vec<u8>> =
        [LEVEL, BOARD].into_iter().flat_map(wrappings).flat_map(|text| encodings(&text)).collect();
    let rng = &mut seeded(1);
    let mut accepted = 0;
    for _ in 0..30_000 {
        let mut bytes = samples.choose(rng).unwrap().clone();
        for _ in 0..rng.random_range(1..=2) {
            let at = rng.random_range(..=bytes.len());
            let span = at..bytes.len().min(at + rng.random_range(0..4));
            match rng.random_range(0..8) {
                0 => bytes.truncate(at),
                1 => drop(bytes.splice(span, [rng.random()])),
                2 | 3 => drop(bytes.splice(span, splinters.choose(rng).unwrap().bytes())),
                _ => {
                    if let Some(digit) = bytes[at..].iter_mut().find(|byte| byte.is_ascii_digit()) {
                        *digit = rng.random_range(b'0'..=b'9');
                    }
                }
            }
        }
        match read(&bytes).and_then(|level| level.deal(rng, &mut polls(20))) {
            Ok(_) => accepted += 1,
            Err(error) => assert!(error.to_string().len() < 300, "{error}"),
        }
    }
    assert!((3000..27_000).contains(&accepted), "{accepted} accepted");
}
