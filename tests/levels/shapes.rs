//! The shapes in which people keep levels, and types as labels.

use serde_json::{Value, json};
use sheepstack::tiles::level::{Level, LevelError, examine, read};

use crate::boards::*;
use crate::reading::{BOARD, LEVEL};

fn level(file: &Value) -> Level {
    read(file.to_string().as_bytes()).unwrap()
}

/// One layer, in a row.
fn row_of(types: impl IntoIterator<Item = u32>) -> Value {
    let tiles = types.into_iter().zip(0..).map(|(tile_type, place)| json!({"type": tile_type, "rolNum": place * 8}));
    json!({"levelData": {"1": Vec::from_iter(tiles)}})
}

#[test]
fn bare_layers_and_flat_lists_read_like_the_level() {
    let clean: Value = serde_json::from_str(LEVEL).unwrap();
    let layers = &clean["levelData"];
    let pool = &clean["blockTypeData"];
    let top_first: Vec<&Value> = ["10", "2", "1"].iter().flat_map(|name| layers[name].as_array().unwrap()).collect();
    let mut bare = layers.clone();
    bare["blockTypeData"] = pool.clone();
    assert_eq!(level(&bare), level(&clean));
    for list in ["cards", "blocks"] {
        assert_eq!(level(&json!({list: top_first, "blockTypeData": pool})), level(&clean));
    }
    let list = json!([{"type": 5, "rolNum": 4, "layerNum": 2}, {"type": 6, "layerNum": 1}]);
    assert_eq!(level(&list).typed_board().unwrap().kinds(), [5, 4]);
}

#[test]
fn low_types_keep_their_pictures_and_high_ones_take_those_left() {
    assert_eq!(level(&row_of([900, 1, 24, 31, 3])).typed_board().unwrap().kinds(), [3, 0, 23, 1, 2]);
    let mut file = row_of([0, 0, 0, 50, 50, 50]);
    file["blockTypeData"] = json!({"70": 1});
    assert_eq!(level(&file).deal(&mut seeded(1), &mut || true).unwrap().kinds(), [1, 1, 1, 0, 0, 0]);
    file["levelData"]["1"][5]["type"] = 60.into();
    assert_eq!(level(&file).deal(&mut seeded(1), &mut || true), Err(LevelError::OddType { tile_type: 50, tiles: 2 }));
}

#[test]
fn at_most_twenty_four_types_differ() {
    assert_eq!(level(&row_of(101..125)).typed_board().unwrap().kinds(), Vec::from_iter(0..24));
    assert_eq!(read(row_of(100..125).to_string().as_bytes()), Err(LevelError::TypeCount { types: 25 }));
}

#[test]
fn coordinates_under_other_names_are_refused_and_not_taken_for_zero() {
    let refusal = |file: String| examine(file.as_bytes()).unwrap_err().to_string();
    let advice = r#"but a tile's place is read from "rolNum" and "rowNum""#;
    assert_eq!(
        refusal(LEVEL.replace("rolNum", "x").replace("rowNum", "y")),
        format!(r#"the file has no "rolNum": its tiles have "x", "y", {advice}"#)
    );
    assert!(refusal(LEVEL.replace("rolNum", "colNum")).contains(r#"its tiles have "colNum""#));
    assert_eq!(refusal("{cards: [{type: 1, rolNum: 0, z: 2}]}".into()), r#"tile 1 has no "layerNum""#);
}

#[test]
fn special_tiles_are_noticed() {
    let with = |from: &str, to: &str| read(LEVEL.replacen(from, to, 1).as_bytes()).unwrap().has_special_tiles();
    assert!(with("\"blockNode\": null", "metaType: 3"));
    assert!(with("\"levelKey\": 1", "goldBlockData: {count: 2}"));
    assert!(!with("\"blockNode\": null", "metaType: 0"));
    assert!(!with("\"levelKey\": 1", "goldBlockData: {}"));
}

#[test]
fn a_board_file_without_kinds_is_rounded_up_and_dealt_under_its_own_rules() {
    let mut file: Value = serde_json::from_str(&BOARD.replace("kind", "note")).unwrap();
    file["match"] = 3.into();
    let board = level(&file).deal(&mut seeded(1), &mut || true).unwrap();
    assert_eq!((board.layout().tile_count(), board.rules().slots), (6, 4));
    assert!(is_solved(&casual(board)));
    assert_eq!(read(BOARD.replacen("kind", "note", 1).as_bytes()).unwrap_err().to_string(), r#"tile 1 has no "kind""#);
}
