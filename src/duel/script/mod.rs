//! Players' own bots, written in Rhai. `docs/bot-scripts.md` is their reference.
//!
//! Scripts are untrusted, and Rhai's own limits leave gaps: it copies a value of any size in one operation, and checks
//! sizes one value at a time, if at all. `meter` closes them by charging for data as well as for operations, and
//! `dialect` refuses the syntax that could get past the meter.

mod basics;
mod dialect;
mod fault;
mod helpers;
mod meter;
mod printer;

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use rhai::{AST, Dynamic, Engine};

pub use self::fault::{Fault, FaultKind};
use self::helpers::View;
use self::meter::Meter;
pub use self::meter::{OPERATIONS_PER_BOUT, OPERATIONS_PER_TURN};
use self::printer::Printer;
use super::arena::Size;
use super::game::{Direction, Duel, Side};
use super::generate;

pub const MAX_SOURCE_CHARS: usize = 10_000;

/// What a new bot begins as.
pub const EXAMPLE: &str = include_str!("example.rhai");

/// A bot's answer for one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub choice: Result<Direction, Fault>,
    /// Kept even if the script failed afterwards.
    pub printed: Vec<String>,
}

/// A parsed script. It runs from the top on each turn, and remembers nothing between turns.
///
/// ```
/// use sheepstack::duel::arena::{Arena, Size};
/// use sheepstack::duel::game::{Direction, Duel, Side};
/// use sheepstack::duel::script::Script;
///
/// let script = Script::compile(r#"if turn == 1 { "up" } else { "right" }"#)?;
/// let duel = Duel::new(Arena::new(Size::Wide, [])?);
/// assert_eq!(script.choose(&duel, Side::A, &mut rand::rng()).choice, Ok(Direction::Up));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Script {
    ast: AST,
}

impl Script {
    pub fn compile(source: &str) -> Result<Self, Fault> {
        if source.chars().count() > MAX_SOURCE_CHARS {
            return Err(Fault::new(FaultKind::TooLong, format!("a script has at most {MAX_SOURCE_CHARS} characters")));
        }
        let ast = contain_panic(FaultKind::Syntax, || dialect::parse(source, View::VARIABLES))?;
        Ok(Self { ast })
    }

    /// Needs 1 MB of free stack.
    pub fn choose(&self, duel: &Duel, side: Side, rng: &mut impl Rng) -> Turn {
        let mut allowance = OPERATIONS_PER_TURN;
        self.choose_within(&mut allowance, duel, side, rng)
    }

    /// Also takes the operations that it spends out of `allowance`, and faults when that runs out.
    pub(super) fn choose_within(&self, allowance: &mut usize, duel: &Duel, side: Side, rng: &mut impl Rng) -> Turn {
        let view = Rc::new(View::new(duel, side));
        let printer = Rc::new(RefCell::new(Printer::default()));
        let meter = Rc::new(Meter::new(*allowance));

        // A raw engine has no functions at all, so a script can call only what is added here.
        let mut engine = Engine::new_raw();
        basics::register(&mut engine, &meter);
        helpers::register(&mut engine, &meter, &view, ChaCha8Rng::from_rng(rng));
        printer::register(&mut engine, &meter, &printer);
        meter::enforce(&mut engine, &meter, move |name| view.variable(name));

        let choice = contain_panic(FaultKind::Runtime, || direction_from(&engine.eval_ast(&self.ast)?));
        *allowance = allowance.saturating_sub(meter.spent());
        Turn { choice, printed: printer.take().into_lines() }
    }
}

/// Compiles a script and tries it on a first turn, which is the same one every time.
pub fn check(source: &str) -> Result<(), Fault> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let duel = Duel::new(generate::arena(Size::Square, &mut rng));
    Script::compile(source)?.choose(&duel, Side::A, &mut rng).choice.map(drop)
}

fn direction_from(result: &Dynamic) -> Result<Direction, Fault> {
    let direction = result.as_immutable_string_ref().ok().and_then(|name| Direction::from_name(&name));
    direction.ok_or_else(|| {
        let detail = format!(r#"expected "up", "right", "down" or "left", but got {}"#, printer::quoted(result));
        Fault::new(FaultKind::BadReturn, detail)
    })
}

/// A bug in the interpreter should cost one script its game, and not the server a worker.
fn contain_panic<T>(kind: FaultKind, work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Fault::new(kind, "the interpreter failed")))
}
