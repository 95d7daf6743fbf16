//! Parses the part of Rhai whose cost the meter can see.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{AST, Engine, Position, Scope, Token};

use super::fault::{Fault, FaultKind};

const MAX_EXPRESSION_DEPTH: usize = 64;
const MAX_FUNCTIONS: usize = 64;
/// Operators work through a string literal in one operation.
const MAX_LITERAL_BYTES: usize = 200;
/// Rhai builds a constant array in one operation, and looks up a function in time that grows with its arguments.
const MAX_LIST_ITEMS: usize = 16;
/// Rhai measures an array again, for nothing, each time that it is wrapped in another.
const MAX_BRACKET_DEPTH: usize = 4;
/// A `switch` tries all of its ranges in one operation.
const MAX_RANGES: usize = 64;

/// `variables` are the names that a script may use without declaring them.
pub(super) fn parse(source: &str, variables: &[&str]) -> Result<AST, Fault> {
    let mut engine = Engine::new_raw();
    engine
        .set_strict_variables(true)
        .set_allow_anonymous_fn(false)
        .set_max_functions(MAX_FUNCTIONS)
        .set_max_string_size(MAX_LITERAL_BYTES)
        .set_max_expr_depths(MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_DEPTH);

    let screen = Rc::new(RefCell::new(Screen::default()));
    let watcher = Rc::clone(&screen);
    #[expect(deprecated, reason = "Rhai marks the hook as volatile, not as going away")]
    engine.on_parse_token(move |token, position, _| {
        watcher.borrow_mut().see(&token, position);
        token
    });

    let mut scope = Scope::new();
    for &name in variables {
        scope.push_constant(name, ());
    }
    let parsed = engine.compile_with_scope(&scope, source);
    screen.take().refusal.map_or(parsed.map_err(Fault::from), Err)
}

/// Watches the tokens go by, and remembers the first that it refuses.
#[derive(Default)]
struct Screen {
    list: List,
    /// The lists that are open around each enclosing block.
    outer_lists: Vec<List>,
    bracket_depth: usize,
    ranges: usize,
    after_number: bool,
    /// The last tokens were a number and a point.
    after_point: bool,
    refusal: Option<Fault>,
}

/// The outermost open parenthesis or bracket in a block, with everything nested in it.
#[derive(Default)]
struct List {
    depth: usize,
    commas: usize,
    brackets: usize,
}

impl Screen {
    fn see(&mut self, token: &Token, position: Position) {
        self.count(token);
        if self.refusal.is_none() {
            self.refusal = self.objection(token).map(|detail| Fault::new(FaultKind::Syntax, detail).at(position));
        }
        self.after_point = self.after_number && *token == Token::Period;
        self.after_number = matches!(token, Token::IntegerConstant(_));
    }

    fn count(&mut self, token: &Token) {
        match token {
            Token::LeftBracket | Token::QuestionBracket => self.bracket_depth += 1,
            Token::RightBracket => self.bracket_depth = self.bracket_depth.saturating_sub(1),
            Token::ExclusiveRange | Token::InclusiveRange => self.ranges += 1,
            _ => {}
        }
        match token {
            Token::LeftBrace => self.outer_lists.push(std::mem::take(&mut self.list)),
            Token::RightBrace => self.list = self.outer_lists.pop().unwrap_or_default(),
            Token::LeftParen => self.list.depth += 1,
            Token::LeftBracket | Token::QuestionBracket => {
                self.list.depth += 1;
                self.list.brackets += 1;
            }
            Token::RightParen | Token::RightBracket if self.list.depth > 1 => self.list.depth -= 1,
            Token::RightParen | Token::RightBracket => self.list = List::default(),
            Token::Comma if self.list.depth > 0 => self.list.commas += 1,
            _ => {}
        }
    }

    fn objection(&self, token: &Token) -> Option<String> {
        match token {
            // A map's keys and nodes take memory that no operation pays for.
            Token::MapStart => Some("object maps are not available; use arrays".to_owned()),
            Token::IntegerConstant(_) if self.after_point => {
                Some("numbers are whole here, and cannot have a decimal point".to_owned())
            }
            // A caught error becomes a map, and a call that fails can be slow to look up.
            Token::Try => Some("'try' is not available".to_owned()),
            // `this` and curried arguments reach values without naming a variable.
            Token::Reserved(word) if matches!(word.as_str(), "this" | "curry" | "call" | "Fn" | "eval") => {
                Some(format!("'{word}' is not available"))
            }
            _ if self.list.commas >= MAX_LIST_ITEMS || self.list.brackets > MAX_LIST_ITEMS => {
                Some(format!("an array or call lists at most {MAX_LIST_ITEMS} items, counting nested ones"))
            }
            _ if self.bracket_depth > MAX_BRACKET_DEPTH => {
                Some(format!("square brackets nest at most {MAX_BRACKET_DEPTH} deep"))
            }
            _ if self.ranges > MAX_RANGES => Some(format!("a script has at most {MAX_RANGES} ranges")),
            _ => None,
        }
    }
}
