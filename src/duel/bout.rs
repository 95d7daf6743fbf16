//! Whole duels between bots.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::game::{Cause, Duel, Side};
use super::house::HouseBot;
use super::script::{Fault, OPERATIONS_PER_BOUT, Script, Turn};

/// Each side has its own allowance, so that neither can silence the other.
const PRINTED_BYTES_PER_SIDE: usize = 10_000;
/// About what a note takes as JSON before it has any lines.
const EMPTY_NOTE_BYTES: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contender {
    House(HouseBot),
    /// A script's source.
    Script(String),
}

impl Contender {
    /// One move, as against a person.
    pub fn turn(&self, duel: &Duel, side: Side, rng: &mut impl Rng) -> Turn {
        self.prepare().turn(duel, side, rng)
    }

    fn prepare(&self) -> Prepared {
        match self {
            Self::House(bot) => Prepared::House(*bot),
            Self::Script(source) => match Script::compile(source) {
                Ok(script) => Prepared::Script { script, operations_left: OPERATIONS_PER_BOUT },
                Err(fault) => Prepared::Broken(fault),
            },
        }
    }
}

enum Prepared {
    House(HouseBot),
    Script { script: Script, operations_left: usize },
    Broken(Fault),
}

impl Prepared {
    fn turn(&mut self, duel: &Duel, side: Side, rng: &mut impl Rng) -> Turn {
        match self {
            Self::House(bot) => Turn { choice: Ok(bot.choose(duel, side, rng)), printed: Vec::new() },
            Self::Script { script, operations_left } => script.choose_within(operations_left, duel, side, rng),
            Self::Broken(fault) => Turn { choice: Err(fault.clone()), printed: Vec::new() },
        }
    }
}

/// What a script printed, or how it failed, while choosing one move. The field names are part of the stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// The turn being chosen, counted from 1. A fault's turn is never played.
    pub turn: usize,
    pub side: Side,
    pub printed: Vec<String>,
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bout {
    /// Always finished.
    pub duel: Duel,
    /// In order of turn. Printing is dropped from the turn on which a side passes its allowance; faults never are.
    pub notes: Vec<Note>,
}

/// Plays a duel to its end. A script forfeits if it faults, or spends more than `OPERATIONS_PER_BOUT` in all.
pub fn run(arena: Arena, contenders: [&Contender; 2], rng: &mut impl Rng) -> Bout {
    let mut bots = contenders.map(Contender::prepare);
    let mut duel = Duel::new(arena);
    let mut notebook = Notebook::default();
    while duel.outcome().is_none() {
        let choices = Side::BOTH.map(|side| {
            let Turn { choice, printed } = bots[side.index()].turn(&duel, side, rng);
            notebook.add(Note { turn: duel.next_turn(), side, printed, fault: choice.clone().err() });
            choice
        });
        match choices {
            [Ok(a), Ok(b)] => duel.play([a, b]),
            _ => duel.forfeit(choices.map(|choice| choice.err().map(|_| Cause::ScriptFault))),
        }
        .expect("the duel has no outcome yet");
    }
    Bout { duel, notes: notebook.notes }
}

#[derive(Default)]
struct Notebook {
    notes: Vec<Note>,
    printed_bytes: [usize; 2],
}

impl Notebook {
    fn add(&mut self, mut note: Note) {
        if !note.printed.is_empty() {
            let printed_bytes = &mut self.printed_bytes[note.side.index()];
            *printed_bytes += EMPTY_NOTE_BYTES + note.printed.iter().map(|line| stored_bytes(line)).sum::<usize>();
            if *printed_bytes > PRINTED_BYTES_PER_SIDE {
                note.printed.clear();
            }
        }
        if !note.printed.is_empty() || note.fault.is_some() {
            self.notes.push(note);
        }
    }
}

/// As JSON: with escapes, two quotes and a comma.
fn stored_bytes(line: &str) -> usize {
    line.len() + line.matches(['"', '\\']).count() + 3
}
