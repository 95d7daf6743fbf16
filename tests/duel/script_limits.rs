//! Scripts that overstep. Each must forfeit for the right reason, on a 2 MB stack and within 16 MB of heap.

use std::thread;
use std::time::Instant;

use rand::seq::IndexedRandom;
use sheepstack::duel::script::{FaultKind, check};

use crate::fixtures::rng;

const STACK_BYTES: usize = 2 * 1024 * 1024;
const HEAP_BYTES: u64 = 16_000_000;

/// With `--nocapture` it also shows what each script took. Time is shown, never judged.
fn assert_faults(kind: FaultKind, sources: &[&str]) {
    let try_each = || {
        for source in sources {
            let label: String = source.chars().take(70).collect();
            let started = Instant::now();
            let mut result = Ok(());
            let peak = allocation_counter::measure(|| result = check(source)).bytes_max;
            println!("{:6.1} ms {:5.1} MB  {label}", started.elapsed().as_secs_f64() * 1e3, peak as f64 / 1e6);

            let fault = result.expect_err(&label);
            assert_eq!(fault.kind, kind, "{label}: {fault}");
            assert!(fault.detail.chars().count() <= 200, "{label}");
            assert!(peak < HEAP_BYTES, "{label}: {peak} bytes");
        }
    };
    thread::scope(|scope| {
        thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, try_each).unwrap();
    });
}

fn nested(open: &str, core: &str, close: &str, depth: usize) -> String {
    format!("{}{core}{}", open.repeat(depth), close.repeat(depth))
}

#[test]
fn an_endless_loop_runs_out_of_operations() {
    assert_faults(
        FaultKind::Operations,
        &[
            "loop {}",
            "let n = 0; while me.len() > 0 { n += 1 }",
            "for i in 0..9223372036854775807 {}",
            "fn f(n) { if n > 0 { f(n - 1); f(n - 1); f(n - 1) } } f(14)",
        ],
    );
}

#[test]
fn costly_work_runs_out_of_operations_sooner() {
    let text = "x".repeat(199);
    let variables: String = (10..70).map(|n| format!("let v{n} = 0;")).collect();
    assert_faults(
        FaultKind::Operations,
        &[
            "let c = cell(1, 11); loop { reachable(c) }",
            "loop { legal_moves() }",
            "loop { directions }",
            "loop { array(3900, 0) }",
            "let a = array(3900, 0); loop { let b = a }",
            "let a = array(3900, 0); loop { a.contains(1) }",
            "let a = array(3900, 0); loop { a.sort() }",
            "let a = array(390, [me[0]]); loop { a == a }",
            "let a = array(700, me[0]); loop { a.len() }",
            "let a = array(390, [[]]); loop { switch a { 1 => 1 } }",
            "let a = array(100, 0); loop { `${a}` }",
            "fn f(n) { if n == 0 { array(3900, 0) } else { [[[[f(n - 1)]]]] } } loop { f(14) }",
            "fn f(n) { if n == 0 { array(3900, 0) } else { [[[[f(n - 1)]]].pop().pop()].pop().pop() } } loop { f(14) }",
            &format!("loop {{ \"{text}\"{} }}", ".to_string()".repeat(20)),
            &format!("loop {{ \"{text}\"{} }}", "[1..199]".repeat(20)),
            &format!("let s = \"{text}\"; loop {{ s - \"x\" }}"),
            &format!("let s = \"{text}\"; s += s; loop {{ s{} }}", "- \"xy\"".repeat(40)),
            &format!("loop {{ \"{text}\" - \"x\" }}"),
            &format!("loop {{ type_of([{}]) }}", "[],".repeat(15)),
            &format!("loop {{ switch 0 {{ {} }} }}", "100..900 => 0,".repeat(64)),
            &format!("{variables} loop {{ v10; v10; v10 }}"),
        ],
    );
}

#[test]
fn deep_recursion_and_deep_expressions_are_too_deep() {
    assert_faults(
        FaultKind::Depth,
        &[
            "fn f() { f() } f()",
            &format!("fn f() {{ {} }} f()", nested("1 + (", "f()", ")", 15)),
            &format!("fn f() {{ {} }} f()", nested("for i in 0..1 {", "f()", "}", 15)),
            &format!("fn f() {{ f(){} }} f()", "+ 1".repeat(50)),
            &nested("(", "1", ")", 4_000),
            &nested("{", "1", "}", 4_000),
            &nested("`${", "1", "}`", 1_900),
            &nested("!", "true", "", 9_000),
            &nested("- ", "turn", "", 4_000),
            &nested("", "1", "+1", 4_000),
            &nested("", "me", ".x", 4_000),
            &nested("", "me", ".f()", 2_000),
            &nested("", "me", "[0]", 3_000),
            &nested("", "me", "?[0]", 2_000),
            &nested("if false {} else ", "{}", "", 500),
        ],
    );
}

#[test]
fn a_growing_string_runs_out_of_memory() {
    assert_faults(
        FaultKind::Memory,
        &[
            r#"let s = "x"; loop { s += s }"#,
            r#"let s = "x"; loop { s = `${s}${s}` }"#,
            r#"let s = "xx"; loop { s[0..1] = s }"#,
            "let a = array(3900, 0); `${a}`",
        ],
    );
}

#[test]
fn growing_and_nested_arrays_run_out_of_memory() {
    assert_faults(
        FaultKind::Memory,
        &[
            "array(9223372036854775807, 0)",
            "array(1000, array(1000, 0))",
            "let a = [0]; loop { a += a }",
            "fn f(n) { if n == 0 { array(900, 0) } else { [f(n - 1), f(n - 1)] } } f(12)",
            "let a = []; loop { a = [a] }",
            "let a = []; loop { a = [a, a] }",
            "let a = [0]; loop { a[0] = a }",
            "let a = []; let b = 0; switch 0 { 1 => let c = 0 } loop { b = [b] }",
            "let a = [0]; loop { a.push([a.pop()]) }",
            "let a = array(100, 0); for i in 0..100 { a[i] = array(3900, 0) }",
            "fn f(n) { if n == 0 { 0 } else { [[[[f(n - 1)]]]] } } let a = f(10); a",
        ],
    );
}

#[test]
fn many_large_variables_run_out_of_memory() {
    let copies: String = (0..60).map(|n| format!("let v{n} = a;")).collect();
    let numbers: String = (0..100).map(|n| format!("let v{n} = 0;")).collect();
    assert_faults(FaultKind::Memory, &[&format!("let a = array(3900, 0); {copies}"), &numbers]);
}

#[test]
fn values_held_up_the_call_stack_are_paid_for_too() {
    let holding = |item: &str| format!("h({}f(a))", format!("{item},").repeat(14));
    let joining = format!("fn g() {{ \"{0}\" + \"{0}\" }}", "x".repeat(199));
    let pending = (0..8).fold("f()".to_owned(), |inner, _| format!("{{ h({}{inner}) }}", "g(),".repeat(15)));
    assert_faults(
        FaultKind::Operations,
        &[
            &format!("fn f(a) {{ {} }} f(array(3900, 0))", holding("a")),
            &format!("fn f(a) {{ {} }} f(array(700, me[0]))", holding("a")),
            &format!("fn f(a) {{ {} }} f(0)", holding("{ array(3900, 0) }")),
        ],
    );
    assert_faults(FaultKind::Depth, &[&format!("{joining} fn f() {pending} f()")]);
}

#[test]
fn too_much_printing_is_a_fault() {
    assert_faults(FaultKind::Output, &[r#"loop { print("") }"#, "for i in 0..9 { print(array(99, 0)) }"]);
}

#[test]
fn a_huge_value_is_cut_short_in_a_fault() {
    let huge = "array(3900, -9223372036854775807)";
    assert_faults(FaultKind::BadReturn, &[huge]);
    assert_faults(FaultKind::Runtime, &[&format!("throw {huge}")]);
    assert_faults(FaultKind::Output, &[&format!("print({huge})")]);
    assert_faults(FaultKind::Memory, &[&format!("`${{{huge}}}`")]);
}

#[test]
fn syntax_that_could_avoid_the_limits_is_refused() {
    assert_faults(
        FaultKind::Syntax,
        &[
            r#"eval("1")"#,
            r#"import "file" as module;"#,
            "let a = 1; let f = || a;",
            "#{ key: 1 }",
            "fn grow() { this = [this] }",
            "fn f(a) {} f.curry(1)",
            r#"Fn("f")"#,
            "try { 1 } catch {}",
            &format!("[{}]", "0,".repeat(4_000)),
            &format!("push({}0)", "0,".repeat(4_000)),
            &format!("[{}]", "([0, 0, 0, 0]),".repeat(10)),
            &nested("[", "", "]", 4_000),
            &format!("switch 0 {{ {} }}", "100..900 => 0,".repeat(600)),
            &format!("\"{}\"", "x".repeat(9_000)),
        ],
    );
}

#[test]
fn the_clock_and_the_rest_of_the_standard_library_are_absent() {
    assert_faults(FaultKind::Runtime, &["timestamp()", "sleep(1)", "blob(1000000000)", "[].pad(1000000000, 0)"]);
}

#[test]
fn odd_mixes_of_values_and_operators_end_in_a_fault() {
    let values = ["s", "a", "n", "me[0]", "()", "'é'", "\"\"", "-1", "63", "(0..n)", "(-2..=0)", "9223372036854775807"];
    let forms = ["X[Y] = Z", "X[Y] += Z", "X[Y][Z]", "X ** Y << Z", "X -= Y", "X % Y in Z", "for i in X { break Y }"];
    let mut rng = rng(0);
    for _ in 0..3_000 {
        let mut code = (*forms.choose(&mut rng).unwrap()).to_owned();
        for slot in ["X", "Y", "Z"] {
            code = code.replace(slot, values.choose(&mut rng).unwrap());
        }
        let source = format!("let s = \"蛇é\"; let a = [s, [1]]; let n = -9223372036854775807 - 1; {code}; 0");
        assert!(check(&source).is_err(), "{code}");
    }
}
