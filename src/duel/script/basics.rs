//! Numbers, arrays and strings. Rhai's own packages for the last two can allocate or sort without paying.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rhai::packages::{ArithmeticPackage, LogicPackage, Package};
use rhai::{Array, Dynamic, Engine, INT, Module};

use super::fault::Fallible;
use super::helpers::Point;
use super::meter::Meter;

thread_local! {
    static NUMBER_FUNCTIONS: [Rc<Module>; 2] =
        [ArithmeticPackage::new().as_shared_module(), LogicPackage::new().as_shared_module()];
}

pub(super) fn register(engine: &mut Engine, meter: &Rc<Meter>) {
    for module in NUMBER_FUNCTIONS.with(Clone::clone) {
        engine.register_global_module(module);
    }
    engine
        .register_iterator::<Range<INT>>()
        .register_iterator::<RangeInclusive<INT>>()
        .register_fn("contains", |range: Range<INT>, number: INT| range.contains(&number))
        .register_fn("contains", |range: RangeInclusive<INT>, number: INT| range.contains(&number))
        .register_fn("len", |text: &str| text.chars().count() as INT);
    register_array_readers(engine, meter);
    register_array_writers(engine, meter);
}

/// These take their array by value, since Rhai lets no function take a constant by reference.
fn register_array_readers(engine: &mut Engine, meter: &Rc<Meter>) {
    engine
        .register_iterator::<Array>()
        .register_fn("len", |items: Array| items.len() as INT)
        .register_fn("is_empty", |items: Array| items.is_empty())
        .register_fn("==", |left: Array, right: Array| same_items(&left, &right))
        .register_fn("!=", |left: Array, right: Array| !same_items(&left, &right));

    let search = Rc::clone(meter);
    engine.register_fn("contains", move |items: Array, wanted: Dynamic| -> Fallible<bool> {
        Ok(index_of(&search, &items, &wanted)?.is_some())
    });
    let search = Rc::clone(meter);
    engine.register_fn("index_of", move |items: Array, wanted: Dynamic| -> Fallible<INT> {
        Ok(index_of(&search, &items, &wanted)?.map_or(-1, |index| index as INT))
    });
}

fn register_array_writers(engine: &mut Engine, meter: &Rc<Meter>) {
    engine
        .register_fn("push", |items: &mut Array, item: Dynamic| items.push(item))
        .register_fn("pop", |items: &mut Array| items.pop().unwrap_or_default())
        .register_fn("shift", |items: &mut Array| if items.is_empty() { Dynamic::UNIT } else { items.remove(0) })
        .register_fn("reverse", |items: &mut Array| items.reverse());

    let filling = Rc::clone(meter);
    engine.register_fn("array", move |count: INT, item: Dynamic| -> Fallible<Array> {
        let count = usize::try_from(count).map_err(|_| "an array's length cannot be negative")?;
        filling.charge_copies(&item, count)?;
        Ok(vec![item; count])
    });

    let sorting = Rc::clone(meter);
    engine.register_fn("sort", move |items: &mut Array| -> Fallible<()> {
        sorting.charge(items.len())?;
        if !items.iter().all(Dynamic::is_int) {
            return Err("only numbers can be sorted".into());
        }
        items.sort_by_cached_key(|item| item.as_int().ok());
        Ok(())
    });
}

fn index_of(meter: &Meter, items: &[Dynamic], wanted: &Dynamic) -> Fallible<Option<usize>> {
    // Comparing takes about as long again as the copy that is paid for already.
    items.iter().try_for_each(|item| meter.charge_copies(item, 1).map(drop))?;
    Ok(items.iter().position(|item| same(item, wanted)))
}

fn same_items(left: &[Dynamic], right: &[Dynamic]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(left, right)| same(left, right))
}

fn same(left: &Dynamic, right: &Dynamic) -> bool {
    if let (Ok(left), Ok(right)) = (left.as_int(), right.as_int()) {
        left == right
    } else if let (Ok(left), Ok(right)) = (left.as_bool(), right.as_bool()) {
        left == right
    } else if let (Ok(left), Ok(right)) = (left.as_char(), right.as_char()) {
        left == right
    } else if let (Ok(left), Ok(right)) = (left.as_immutable_string_ref(), right.as_immutable_string_ref()) {
        *left == *right
    } else if let (Ok(left), Ok(right)) = (left.as_array_ref(), right.as_array_ref()) {
        same_items(&left, &right)
    } else if let (Some(left), Some(right)) = (left.read_lock::<Point>(), right.read_lock::<Point>()) {
        *left == *right
    } else {
        left.is_unit() && right.is_unit()
    }
}
