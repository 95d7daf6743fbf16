//! `deal`, `solve` and `arena`.

use std::fs;

use serde_json::{Value, json};
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::layout::TileId;
use sheepstack::tiles::level;
use sheepstack::tiles::moves::Move;
use tempfile::NamedTempFile;

use super::program::{Finished, finish, run, sheepstack};

fn solve(contents: impl ToString, budget_ms: &str) -> Finished {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, contents.to_string()).unwrap();
    run(&["solve", file.path().to_str().unwrap(), "--budget-ms", budget_ms])
}

#[track_caller]
fn assert_wins(board_file: &Value, picks: &Value) {
    let board = level::read(board_file.to_string().as_bytes()).unwrap().typed_board().unwrap();
    let picks: Vec<TileId> = serde_json::from_value(picks.clone()).unwrap();
    assert_eq!(
        Game::replay(board, Allowance::Casual, picks.into_iter().map(Move::Pick)).unwrap().status(),
        Status::Won
    );
}

#[test]
fn deal_prints_a_board_file_whose_solution_wins() {
    for mode in ["scatter", "meadow", "pyramid", "classic", "custom"] {
        let dealt = run(&["deal", "--mode", mode, "--seed", "1"]).json();
        assert_wins(&dealt, &dealt["solution"]);
    }
}

#[test]
fn the_seed_alone_decides_a_deal_or_an_arena() {
    for command in [&["deal", "--mode", "meadow"][..], &["arena"]] {
        let [first, again, other] = ["1", "1", "2"].map(|seed| run(&[command, &["--seed", seed]].concat()).output());
        assert!(first == again);
        assert!(first != other);
    }
}

#[test]
fn a_custom_deal_takes_the_numbers_of_the_form() {
    let dealt = run(&["deal", "--mode", "custom", "--layout", "scatter", "tiles=24", "kinds=3", "match=4"]).json();
    assert_eq!((dealt["tiles"].as_array().unwrap().len(), &dealt["match"]), (24, &json!(4)));
}

#[test]
fn solve_wins_what_deal_printed() {
    let dealt = run(&["deal", "--mode", "scatter", "--seed", "1"]).json();
    let solved = solve(&dealt, "50000").json();
    assert_eq!(solved["verdict"], "winnable");
    assert_wins(&dealt, &solved["picks"]);
}

#[test]
fn solve_prints_the_board_that_it_dealt_for_an_untyped_level() {
    let solved = solve(include_str!("../../levels/fixtures/level.json"), "50000").json();
    assert_wins(&solved["board"], &solved["picks"]);
}

#[test]
fn solve_warns_of_special_tiles_and_says_what_it_found_in_a_file_that_it_refuses() {
    let level = include_str!("../../levels/fixtures/level.json");
    let special = solve(level.replacen("\"blockNode\": null", "metaType: 2", 1), "50000");
    assert!(special.complaint.contains("metaType are not played"));
    assert_eq!(special.json()["verdict"], "winnable");
    assert_eq!(solve(level, "50000").complaint, "");
    solve(level.replace("null", "None"), "50000").assert_refused(&["line 8", "`None` is Python"]);
}

#[test]
fn lost_and_unknown_are_verdicts_and_not_failures() {
    let tiles = [0, 1, 0, 1].map(|kind| json!({"x": 0, "y": 0, "kind": kind}));
    let one_stack = json!({"slots": 2, "match": 2, "tile_size": 2, "tiles": tiles});
    assert_eq!(solve(one_stack, "50000").json(), json!({"verdict": "lost", "picks": []}));
    let large = run(&["deal", "--mode", "meadow", "--seed", "1"]).json();
    assert_eq!(solve(large, "0").json(), json!({"verdict": "unknown", "picks": []}));
}

#[test]
fn arena_prints_thirteen_walled_rows_with_both_starts() {
    let arena = run(&["arena", "--seed", "1"]).output();
    assert_eq!(Vec::from_iter(arena.lines().map(str::len)), [13; 13]);
    assert!(arena.starts_with("#############\n"));
    assert!(arena.contains('.'));
    assert!(matches!(arena.replace(['#', '.', '\n'], "").as_str(), "AB" | "BA"));
}

#[test]
fn bad_input_fails_with_its_cause() {
    run(&["deal", "--mode", "chess"]).assert_refused(&["chess", "meadow"]);
    run(&["deal", "--mode", "meadow", "kinds=3"]).assert_refused(&["--mode custom"]);
    run(&["deal", "--mode", "custom", "colours=3"]).assert_refused(&["colours", "kinds"]);
    run(&["deal", "--mode", "custom", "kinds=999"]).assert_refused(&["kinds"]);
    run(&["arena", "--seed", "soon"]).assert_refused(&["--seed"]);
    run(&["solve", "no-such-file.json"]).assert_refused(&["no-such-file.json"]);
    solve("{\"tiles\": [", "100").assert_refused(&["cut short", "column 11"]);
    solve("{}", "100").assert_refused(&["tiles"]);
}

#[test]
fn a_bad_server_setting_does_not_stop_another_command() {
    let arena = finish(sheepstack(&["arena", "--seed", "1"]).env("SHEEPSTACK_TIME_ZONE", "nowhere")).output();
    assert_eq!(arena.lines().count(), 13);
}

#[test]
fn licenses_prints_the_notices_of_the_pictures_the_script_and_the_crates() {
    let notices = run(&["licenses"]).output();
    for work in ["Twemoji", "htmx", "actix-web"] {
        assert!(notices.contains(work), "{work}");
    }
}
