//! Why a script gave no move.

use std::fmt::Display;

use rhai::{Dynamic, EvalAltResult, ParseError, ParseErrorType, Position};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::variants::named;

const MAX_DETAIL_CHARS: usize = 200;

/// What a function called by a script returns.
pub(super) type Fallible<T> = Result<T, Box<EvalAltResult>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FaultKind {
    TooLong,
    Syntax,
    Runtime,
    Operations,
    /// Of calls or of expressions.
    Depth,
    Memory,
    Output,
    BadReturn,
}
named!(FaultKind);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{detail}")]
pub struct Fault {
    pub kind: FaultKind,
    /// Counted from 1.
    pub line: Option<usize>,
    /// One line of English, at most 200 characters. It may quote the script's names and values.
    pub detail: String,
}

impl Fault {
    pub(super) fn new(kind: FaultKind, detail: impl Display) -> Self {
        let detail = one_line(&detail.to_string()).take(MAX_DETAIL_CHARS).collect();
        Self { kind, line: None, detail }
    }

    pub(super) fn at(self, position: Position) -> Self {
        Self { line: position.line(), ..self }
    }
}

/// A script's text, made fit to store and show.
pub(super) fn one_line(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|character| if crate::text::steers(character) { ' ' } else { character })
}

/// Carries a fault out through the interpreter.
impl From<Fault> for Box<EvalAltResult> {
    fn from(fault: Fault) -> Self {
        EvalAltResult::ErrorTerminated(Dynamic::from(fault), Position::NONE).into()
    }
}

impl From<Box<EvalAltResult>> for Fault {
    fn from(mut error: Box<EvalAltResult>) -> Self {
        let mut call = Position::NONE;
        while let EvalAltResult::ErrorInFunctionCall(_, _, inner, position) = *error {
            (error, call) = (inner, position);
        }
        let position = error.take_position().or_else(call);
        let fault = match *error {
            EvalAltResult::ErrorTerminated(token, _) if token.is::<Self>() => token.cast(),
            EvalAltResult::ErrorStackOverflow(_) => Self::new(FaultKind::Depth, "calls are nested too deeply"),
            EvalAltResult::ErrorDataTooLarge(..) => Self::new(FaultKind::Memory, "a string or an array is too large"),
            EvalAltResult::ErrorTooManyVariables(_) => Self::new(FaultKind::Memory, "there are too many variables"),
            other => Self::new(FaultKind::Runtime, other),
        };
        fault.at(position)
    }
}

impl From<ParseError> for Fault {
    fn from(error: ParseError) -> Self {
        let kind = if *error.err_type() == ParseErrorType::ExprTooDeep { FaultKind::Depth } else { FaultKind::Syntax };
        Self::new(kind, error.err_type()).at(error.position())
    }
}
