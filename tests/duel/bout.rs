use sheepstack::duel::arena::Size;
use sheepstack::duel::bout::{Contender, Note};
use sheepstack::duel::game::{Cause, Side};
use sheepstack::duel::house::HouseBot;
use sheepstack::duel::script::{EXAMPLE, FaultKind};

use crate::fixtures::{after, rng, seeded_bout};

fn script(source: &str) -> Contender {
    Contender::Script(source.to_owned())
}

#[test]
fn a_fault_forfeits_with_its_reason_and_last_words() {
    let faulty = script("if turn == 2 { print(\"stuck\");\nloop {} }\nlegal_moves()[0]");
    let bout = seeded_bout(0, [&Contender::House(HouseBot::Counting), &faulty]);
    assert_eq!(bout.duel.turns().len(), 1);
    assert_eq!(bout.duel.outcome().unwrap().causes, [None, Some(Cause::ScriptFault)]);

    let stored = concat!(
        r#"[{"turn":2,"side":"b","printed":["stuck"],"#,
        r#""fault":{"kind":"operations","line":2,"detail":"a turn takes at most 50000 operations"}}]"#
    );
    assert_eq!(serde_json::to_string(&bout.notes).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Vec<Note>>(stored).unwrap(), bout.notes);
}

#[test]
fn two_faults_on_one_turn_draw() {
    let bout = seeded_bout(0, [&script("let"), &script("42")]);
    assert_eq!(bout.duel.outcome().unwrap().winner(), None);
    let kinds: Vec<_> = bout.notes.into_iter().map(|note| note.fault.unwrap().kind).collect();
    assert_eq!(kinds, [FaultKind::Syntax, FaultKind::BadReturn]);
}

#[test]
fn notes_stay_small_and_still_end_with_the_fault() {
    let chatty =
        script(&format!(r#"if turn == 15 {{ throw 1 }} for i in 0..19 {{ print(`{}`) }} {EXAMPLE}"#, "\"".repeat(50)));
    let bout = seeded_bout(0, [&chatty; 2]);
    assert!(serde_json::to_string(&bout.notes).unwrap().len() < 21_000);
    let last = bout.notes.last().unwrap();
    assert_eq!((last.turn, last.fault.as_ref().unwrap().kind), (15, FaultKind::Runtime));
}

#[test]
fn a_script_that_fills_every_turn_runs_out_of_operations_for_the_game() {
    let busy = script(&format!("for i in 0..49000 {{}} {EXAMPLE}"));
    let mut bouts = (0..20).map(|seed| seeded_bout(seed, [&busy; 2]));
    let bout = bouts.find(|bout| bout.duel.turns().len() >= 40).unwrap();
    let fault = bout.notes.last().unwrap().fault.as_ref().unwrap();
    assert_eq!(bout.duel.turns().len(), 40);
    assert_eq!((fault.kind, fault.detail.contains("a game")), (FaultKind::Operations, true));
}

#[test]
fn a_contender_answers_a_single_turn() {
    let duel = after(Size::Square, "u", "d");
    let turn = script(EXAMPLE).turn(&duel, Side::B, &mut rng(0));
    assert!(turn.choice.is_ok());
    assert!(turn.printed.len() == 1);
    assert_eq!(script("(").turn(&duel, Side::B, &mut rng(0)).choice.unwrap_err().kind, FaultKind::Syntax);
}
