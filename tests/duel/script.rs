//! What well-meant scripts can do, and how their mistakes are reported.

use sheepstack::duel::arena::Size;
use sheepstack::duel::bout::Contender;
use sheepstack::duel::game::Side;
use sheepstack::duel::house::HouseBot;
use sheepstack::duel::script::{EXAMPLE, FaultKind, MAX_SOURCE_CHARS, Script, check};

use crate::fixtures::{after, rng, wins_and_losses};

/// Each piece of code is run as B, whose head is at (11, 2), and must give the value printed beside it.
fn assert_values(rows: &[(&str, &str)]) {
    let duel = after(Size::Wide, "ur", "dl");
    for &(code, expected) in rows {
        let source = format!("fn value() {{ {code} }} print(value()); \"up\"");
        let turn = Script::compile(&source).expect(code).choose(&duel, Side::B, &mut rng(0));
        turn.choice.expect(code);
        assert_eq!(turn.printed, [expected], "{code}");
    }
}

#[test]
fn the_example_passes_the_check_and_beats_the_careless_bot() {
    assert_eq!(check(EXAMPLE), Ok(()));
    let [won, lost] = wins_and_losses(100, [&Contender::Script(EXAMPLE.into()), &Contender::House(HouseBot::Careless)]);
    assert!(won >= 3 * lost, "won {won}, lost {lost}");
}

#[test]
fn a_script_sees_the_duel_from_its_own_side() {
    assert_values(&[
        ("me", "[(11, 2), (12, 2), (12, 1)]"),
        ("[foe[0].x, foe[0].y, foe.len(), foe[-1]]", "[2, 10, 3, (1, 11)]"),
        ("[turn, width, height]", "[3, 14, 13]"),
        ("directions", r#"["up", "right", "down", "left"]"#),
        ("let me = me; me.pop(); me.len()", "2"),
    ]);
}

#[test]
fn helpers_answer_for_any_cell() {
    assert_values(&[
        ("legal_moves()", r#"["up", "down", "left"]"#),
        ("legal_moves(foe[0])", r#"["up", "right", "down"]"#),
        (r#"me[0].step("up")"#, "(11, 1)"),
        ("distance(me[0], foe[0])", "17"),
        ("[is_wall(cell(0, 5)), is_wall(cell(-1, 999)), is_wall(me[0])]", "[true, true, false]"),
        ("[is_free(cell(5, 5)), is_free(me[0]), is_free(cell(99, 1))]", "[true, false, false]"),
        ("[reachable(cell(5, 5)), reachable(me[0]), reachable(cell(-1, 0))]", "[126, 126, 0]"),
        ("[random(1), random(10) in 0..10]", "[0, true]"),
    ]);
}

#[test]
fn numbers_arrays_and_text_work_as_in_the_reference() {
    assert_values(&[
        ("let n = 3; [abs(-n), min(1, 2), max(1, 2), sign(-n), 7 / 2, 2 ** n, !true]", "[3, 1, 2, -1, 3, 8, false]"),
        ("[3.is_odd(), 3.is_even(), 0.is_zero(), 3.to_string(), 3.type_of()]", r#"[true, false, true, "3", "i64"]"#),
        ("let a = [3, 1]; a.push(2); a += [0]; a.sort(); a.reverse(); a", "[3, 2, 1, 0]"),
        ("let a = [1, 2, 3]; [a.shift(), a.pop(), a.len(), a.is_empty(), [].pop()]", "[1, 3, 1, false, ()]"),
        ("let grid = array(2, array(2, 0)); grid[1][0] = 5; grid", "[[0, 0], [5, 0]]"),
        (r#"[cell(12, 1) in me, me.index_of(cell(12, 2)), "up" in directions, me == foe]"#, "[true, 1, true, false]"),
        ("const LIST = [cell(1, 2)]; [LIST.len(), LIST[0].x, 3 in LIST]", "[1, 1, false]"),
        ("let sum = 0; for (n, i) in 1..=3 { sum += n * i } switch sum { 0..8 => 0, _ => sum }", "8"),
        (r#"`at ${me[0]}` + "\n" + to_string("ab".len()) + type_of(me[0])"#, "at (11, 2) 2cell"),
    ]);
}

#[test]
fn the_budget_is_enough_for_a_flood_fill_written_by_hand() {
    let flood = "
        let seen = array(width * height, false);
        let queue = [me[0]];
        let count = 0;
        while !queue.is_empty() {
            let here = queue.shift();
            for direction in legal_moves(here) {
                let next = step(here, direction);
                let index = next.y * width + next.x;
                if !seen[index] { seen[index] = true; count += 1; queue.push(next); }
            }
        }
        count";
    assert_values(&[(flood, "126")]);
}

#[test]
fn a_mistake_is_reported_with_its_kind_and_line() {
    for (source, kind, line) in [
        ("let a = 1;\nlet b = ;", FaultKind::Syntax, Some(2)),
        ("if false {\n\nmisspelt }", FaultKind::Syntax, Some(3)),
        ("fn f() {\n1 / 0 }\nf()", FaultKind::Runtime, Some(2)),
        ("\nme[5]", FaultKind::Runtime, Some(2)),
        ("me = 1", FaultKind::Runtime, Some(1)),
        ("step(me[0], \"north\")", FaultKind::Runtime, Some(1)),
        ("random(0)", FaultKind::Runtime, Some(1)),
        ("array(-1, 0)", FaultKind::Runtime, Some(1)),
        ("[1, true].sort()", FaultKind::Runtime, Some(1)),
        ("9223372036854775807 + 1", FaultKind::Runtime, Some(1)),
        ("\"north\"", FaultKind::BadReturn, None),
        ("legal_moves()", FaultKind::BadReturn, None),
        ("", FaultKind::BadReturn, None),
    ] {
        let fault = check(source).expect_err(source);
        assert_eq!((fault.kind, fault.line), (kind, line), "{source}: {fault}");
    }
}

#[test]
fn the_length_limit_counts_characters() {
    let of_length = |length: usize| format!("\"up\"//{}", "蛇".repeat(length - 6));
    assert_eq!(check(&of_length(MAX_SOURCE_CHARS)), Ok(()));
    assert_eq!(check(&of_length(MAX_SOURCE_CHARS + 1)).unwrap_err().kind, FaultKind::TooLong);
}

#[test]
fn a_fault_kind_is_stored_under_its_name() {
    use FaultKind::*;
    for kind in [TooLong, Syntax, Runtime, Operations, Depth, Memory, Output, BadReturn] {
        assert_eq!(serde_json::to_value(kind).unwrap(), kind.name());
    }
}
