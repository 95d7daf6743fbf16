//! One turn's budget, which bounds both time and total memory.
//!
//! A value can be copied or searched only after its variable is named, and naming it costs operations in proportion
//! to its size. So all that a turn can allocate is about `OPERATIONS_PER_TURN` × `BYTES_PER_OPERATION`, wherever it
//! is kept: in variables, in arguments or up the call stack.

use std::cell::Cell;
use std::ptr;
use std::rc::Rc;

use rhai::{Dynamic, Engine, Scope};

use super::fault::{Fallible, Fault, FaultKind};

pub const OPERATIONS_PER_TURN: usize = 50_000;
/// Bounds a whole game between bots, which is played in one go.
pub const OPERATIONS_PER_BOUT: usize = 2_000_000;
const BYTES_PER_OPERATION: usize = 128;

/// In one string, or in all the strings of one array. Joining literals names no variable, so this must be small.
const MAX_TEXT_BYTES: usize = 500;
const MAX_VALUE_BYTES: usize = 64_000;
const MAX_SCOPE_BYTES: usize = 500_000;
const MAX_VARIABLES: usize = 64;
/// Copying, printing and dropping an array all recurse into it.
const MAX_ARRAY_DEPTH: usize = 8;
const MAX_CALL_DEPTH: usize = 16;
/// Call depth times expression depth could overflow the native stack, though each is within its limit.
const MAX_STACK_BYTES: usize = 512 * 1024;

const PLAIN_BYTES: usize = size_of::<Dynamic>();
/// Arrays, cells and ranges take two small allocations besides.
const BOXED_BYTES: usize = PLAIN_BYTES + 64;
/// Text is searched a character at a time, so a byte of it costs more than a byte of numbers.
const TEXT_WEIGHT: usize = 4;

pub(super) struct Meter {
    /// What remained of the bout's operations when the turn began.
    allowance: usize,
    /// Operations are counted in bytes too, so that small reads add up.
    spent_bytes: Cell<usize>,
    read_since_audit: Cell<usize>,
    stack_base: usize,
}

impl Meter {
    /// The native stack is measured from the caller's frame.
    pub fn new(allowance: usize) -> Self {
        Self { allowance, spent_bytes: Cell::new(0), read_since_audit: Cell::new(0), stack_base: stack_address() }
    }

    pub fn spent(&self) -> usize {
        self.spent_bytes.get() / BYTES_PER_OPERATION
    }

    pub fn charge(&self, operations: usize) -> Result<(), Fault> {
        self.spend(operations * BYTES_PER_OPERATION)
    }

    /// Pays for a value of `count` copies of `item`, before it is made.
    pub fn charge_copies(&self, item: &Dynamic, count: usize) -> Result<usize, Fault> {
        let bytes = size(item, MAX_ARRAY_DEPTH)?.saturating_mul(count);
        if bytes > MAX_VALUE_BYTES {
            return Err(Fault::new(FaultKind::Memory, format!("a value is larger than {MAX_VALUE_BYTES} bytes")));
        }
        self.spend(bytes).map(|()| bytes)
    }

    fn spend(&self, bytes: usize) -> Result<(), Fault> {
        self.spent_bytes.set(self.spent_bytes.get() + bytes);
        let (span, limit) = match self.spent() {
            spent if spent > OPERATIONS_PER_TURN => ("turn", OPERATIONS_PER_TURN),
            spent if spent > self.allowance => ("game", OPERATIONS_PER_BOUT),
            _ => return Ok(()),
        };
        Err(Fault::new(FaultKind::Operations, format!("a {span} takes at most {limit} operations")))
    }

    fn step(&self) -> Result<(), Fault> {
        if self.stack_base.abs_diff(stack_address()) > MAX_STACK_BYTES {
            return Err(Fault::new(FaultKind::Depth, "calls and expressions are nested too deeply"));
        }
        self.charge(1)
    }

    fn read(&self, value: &Dynamic, scope: &Scope) -> Result<(), Fault> {
        let unaudited = self.read_since_audit.get() + self.charge_copies(value, 1)?;
        self.read_since_audit.set(unaudited % MAX_SCOPE_BYTES);
        // A hoard cannot grow faster than it is read, so weighing it this seldom is enough.
        if unaudited >= MAX_SCOPE_BYTES { audit(scope) } else { Ok(()) }
    }
}

/// Applies every limit. `provided` gives the value of a variable that the script did not declare.
pub(super) fn enforce(engine: &mut Engine, meter: &Rc<Meter>, provided: impl Fn(&str) -> Option<Dynamic> + 'static) {
    engine.set_max_call_levels(MAX_CALL_DEPTH).set_max_variables(MAX_VARIABLES).set_max_string_size(MAX_TEXT_BYTES);
    // Rhai's own check covers the arrays that are built without ever being named.
    engine.set_max_array_size(MAX_VALUE_BYTES / PLAIN_BYTES);

    let steps = Rc::clone(meter);
    engine.on_progress(move |_| steps.step().err().map(Dynamic::from));

    let reads = Rc::clone(meter);
    #[expect(deprecated, reason = "Rhai marks the hook as volatile, not as going away")]
    engine.on_var(move |name, place, context| -> Fallible<_> {
        // Rhai goes by place from the end where it has one, and a `let` as a `switch` arm puts names out of step.
        let declared = match place.checked_sub(1) {
            Some(later) => context.scope().iter_raw().nth(later).map(|(_, _, value)| value),
            None => context.scope().get(name),
        };
        let provided = if declared.is_none() { provided(name) } else { None };
        // The one other thing that a name can mean is a function, and pointers to those are not offered.
        let value = declared.or(provided.as_ref()).ok_or_else(|| format!("'{name}' is not a variable"))?;
        reads.read(value, context.scope())?;
        Ok(provided)
    });
}

fn audit(scope: &Scope) -> Result<(), Fault> {
    let held: usize = scope.iter_raw().map(|(_, _, value)| size(value, MAX_ARRAY_DEPTH)).sum::<Result<_, _>>()?;
    if held > MAX_SCOPE_BYTES {
        return Err(Fault::new(FaultKind::Memory, format!("the variables hold more than {MAX_SCOPE_BYTES} bytes")));
    }
    Ok(())
}

fn size(value: &Dynamic, depth_left: usize) -> Result<usize, Fault> {
    if value.is_int() || value.is_bool() {
        Ok(PLAIN_BYTES)
    } else if let Ok(items) = value.as_array_ref() {
        let too_deep = || Fault::new(FaultKind::Memory, format!("arrays nest more than {MAX_ARRAY_DEPTH} deep"));
        let depth_left = depth_left.checked_sub(1).ok_or_else(too_deep)?;
        items.iter().try_fold(BOXED_BYTES, |total, item| Ok(total + size(item, depth_left)?))
    } else if let Ok(text) = value.as_immutable_string_ref() {
        Ok(BOXED_BYTES + TEXT_WEIGHT * text.len())
    } else {
        Ok(BOXED_BYTES)
    }
}

fn stack_address() -> usize {
    let marker = 0_u8;
    ptr::from_ref(&marker).addr()
}
