//! What a script sees of the duel, and the functions that it can ask about it.

use std::cell::RefCell;
use std::rc::Rc;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rhai::{Array, Dynamic, Engine, INT};

use super::fault::Fallible;
use super::meter::Meter;
use crate::duel::arena::Cell;
use crate::duel::cell_set::CellSet;
use crate::duel::game::{Direction, Duel, Side};
use crate::duel::space;

/// In operations, on top of the call itself.
const LEGAL_MOVES_COST: usize = 5;
const REACHABLE_COST: usize = 20;

/// A script's `cell`. Unlike a `Cell` it can lie anywhere, so that scripts need no bounds checks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point {
    pub x: INT,
    pub y: INT,
}

impl Point {
    fn step(self, direction: &str) -> Fallible<Self> {
        let direction = Direction::from_name(direction).ok_or_else(|| format!("{direction:?} is not a direction"))?;
        let (dx, dy) = direction.offset();
        Ok(Self { x: self.x.saturating_add(dx.into()), y: self.y.saturating_add(dy.into()) })
    }

    fn distance(self, other: Self) -> INT {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y)).try_into().unwrap_or(INT::MAX)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { x: cell.x.into(), y: cell.y.into() }
    }
}

/// The duel as one side sees it.
pub(super) struct View {
    duel: Duel,
    side: Side,
    obstacles: CellSet,
}

impl View {
    pub const VARIABLES: &[&str] = &["me", "foe", "turn", "width", "height", "directions"];

    pub fn new(duel: &Duel, side: Side) -> Self {
        Self { duel: duel.clone(), side, obstacles: space::obstacles(duel) }
    }

    /// Looked up on each use, because a script's functions cannot see its outer scope.
    pub fn variable(&self, name: &str) -> Option<Dynamic> {
        Some(match name {
            "me" => self.snake(self.side).into(),
            "foe" => self.snake(self.side.other()).into(),
            "turn" => (self.duel.next_turn() as INT).into(),
            "width" => INT::from(self.duel.arena().width()).into(),
            "height" => INT::from(self.duel.arena().height()).into(),
            "directions" => names(Direction::ALL).into(),
            _ => return None,
        })
    }

    fn snake(&self, side: Side) -> Array {
        self.duel.snake(side).iter().map(|&cell| Dynamic::from(Point::from(cell))).collect()
    }

    /// The cell at `point`, unless it is a wall.
    fn ground(&self, point: Point) -> Option<Cell> {
        let cell = Cell { x: point.x.try_into().ok()?, y: point.y.try_into().ok()? };
        (!self.duel.arena().is_wall(cell)).then_some(cell)
    }

    fn free(&self, point: Point) -> Option<Cell> {
        self.ground(point).filter(|&cell| !self.obstacles.contains(cell))
    }

    fn legal_moves(&self, from: Point) -> Array {
        names(self.ground(from).into_iter().flat_map(|cell| space::legal_moves(self.obstacles, cell)))
    }

    fn reachable(&self, from: Point) -> INT {
        self.ground(from).map_or(0, |cell| self.obstacles.open_cells_from(cell).len().into())
    }
}

pub(super) fn register(engine: &mut Engine, meter: &Rc<Meter>, view: &Rc<View>, rng: ChaCha8Rng) {
    engine
        .register_type_with_name::<Point>("cell")
        .register_fn("cell", |x: INT, y: INT| Point { x, y })
        .register_fn("get$x", |point: Point| point.x)
        .register_fn("get$y", |point: Point| point.y)
        .register_fn("==", |left: Point, right: Point| left == right)
        .register_fn("!=", |left: Point, right: Point| left != right)
        .register_fn("step", Point::step)
        .register_fn("distance", Point::distance);

    let asker = Asker { meter: Rc::clone(meter), view: Rc::clone(view) };
    engine
        .register_fn("is_wall", asker.about_cell(0, |view, point| view.ground(point).is_none()))
        .register_fn("is_free", asker.about_cell(0, |view, point| view.free(point).is_some()))
        .register_fn("reachable", asker.about_cell(REACHABLE_COST, View::reachable))
        .register_fn("legal_moves", asker.about_cell(LEGAL_MOVES_COST, View::legal_moves));

    let legal_moves = asker.about_cell(LEGAL_MOVES_COST, View::legal_moves);
    let head = Point::from(view.duel.head(view.side));
    engine.register_fn("legal_moves", move || legal_moves(head));

    let rng = RefCell::new(rng);
    engine.register_fn("random", move |count: INT| -> Fallible<INT> {
        if count < 1 {
            Err("random(n) needs n of at least 1".into())
        } else {
            Ok(rng.borrow_mut().random_range(0..count))
        }
    });
}

/// Turns questions about the view into functions that pay before they ask.
struct Asker {
    meter: Rc<Meter>,
    view: Rc<View>,
}

impl Asker {
    fn about_cell<T>(&self, cost: usize, question: fn(&View, Point) -> T) -> impl Fn(Point) -> Fallible<T> + use<T> {
        let meter = Rc::clone(&self.meter);
        let view = Rc::clone(&self.view);
        move |point| {
            meter.charge(cost)?;
            Ok(question(&view, point))
        }
    }
}

fn names(directions: impl IntoIterator<Item = Direction>) -> Array {
    directions.into_iter().map(|direction| direction.name().into()).collect()
}
