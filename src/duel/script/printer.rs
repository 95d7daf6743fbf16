//! Values as text: `print`, `to_string` and interpolation.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Dynamic, Engine};

use super::fault::{Fallible, Fault, FaultKind, one_line};
use super::helpers::Point;
use super::meter::Meter;

const MAX_LINES_PER_TURN: usize = 20;
const MAX_BYTES_PER_TURN: usize = 1_000;
/// Formatting is far slower than copying.
const TEXT_BYTES_PER_OPERATION: usize = 2;

#[derive(Default)]
pub(super) struct Printer {
    lines: Vec<String>,
}

impl Printer {
    pub fn into_lines(self) -> Vec<String> {
        self.lines
    }

    fn print(&mut self, text: &str) -> Result<(), Fault> {
        let bytes = text.len() + self.lines.iter().map(String::len).sum::<usize>();
        if self.lines.len() == MAX_LINES_PER_TURN || bytes > MAX_BYTES_PER_TURN {
            let detail = format!("a turn prints at most {MAX_LINES_PER_TURN} lines and {MAX_BYTES_PER_TURN} bytes");
            return Err(Fault::new(FaultKind::Output, detail));
        }
        self.lines.push(one_line(text).collect());
        Ok(())
    }
}

pub(super) fn register(engine: &mut Engine, meter: &Rc<Meter>, printer: &Rc<RefCell<Printer>>) {
    let printer = Rc::clone(printer);
    // Rhai expects a string back from `print`, for a hook that is not set.
    engine.register_fn("print", move |value: Dynamic| -> Fallible<&str> {
        printer.borrow_mut().print(&plain(&value))?;
        Ok("")
    });

    let meter = Rc::clone(meter);
    engine.register_fn("to_string", move |value: Dynamic| -> Fallible<String> {
        let text = plain(&value);
        meter.charge(text.len() / TEXT_BYTES_PER_OPERATION)?;
        Ok(text)
    });
}

/// The value much as a script would write it.
pub(super) fn quoted(value: &Dynamic) -> String {
    if let Ok(items) = value.as_array_ref() {
        format!("[{}]", items.iter().map(quoted).collect::<Vec<_>>().join(", "))
    } else if let Some(point) = value.read_lock::<Point>() {
        format!("({}, {})", point.x, point.y)
    } else {
        format!("{value:?}")
    }
}

fn plain(value: &Dynamic) -> String {
    if value.is_string() || value.is_char() { value.to_string() } else { quoted(value) }
}
