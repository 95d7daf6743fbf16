//! Something scarce that addresses share. When it runs out, the address that holds the most gives way.

use std::collections::BTreeMap;
use std::sync::Arc;

use hashbrown::HashMap;
use parking_lot::Mutex;

use crate::app::work::fair_queue::Caller;

/// What holds a share, and can be told that it has lost it.
pub trait GivesWay {
    fn give_way(&self);
}

pub struct Shares<T>(Arc<Mutex<Ledger<T>>>);

struct Ledger<T> {
    most: usize,
    used: usize,
    latest: u64,
    /// No holding is empty.
    holdings: HashMap<Caller, Holding<T>>,
}

struct Holding<T> {
    size: usize,
    /// With their sizes, by number, so the oldest is first.
    items: BTreeMap<u64, (usize, T)>,
}

/// It is given back when it is dropped.
pub struct Share<T> {
    ledger: Arc<Mutex<Ledger<T>>>,
    caller: Caller,
    number: u64,
}

impl<T: GivesWay> Shares<T> {
    pub fn new(most: usize) -> Self {
        Self(Arc::new(Mutex::new(Ledger { most, used: 0, latest: 0, holdings: HashMap::new() })))
    }

    /// `None` if there is no room, and nobody holds more than the caller then would.
    pub fn take(&self, caller: Caller, size: usize, item: T) -> Option<Share<T>> {
        let mut ledger = self.0.lock();
        let would_hold = ledger.held_by(caller) + size;
        ledger.make_room(size, would_hold).then(|| self.add(&mut ledger, caller, size, item))
    }

    /// Never refuses: a caller who holds the most loses their own oldest.
    pub fn take_anyway(&self, caller: Caller, size: usize, item: T) -> Share<T> {
        let mut ledger = self.0.lock();
        ledger.make_room(size, 0);
        self.add(&mut ledger, caller, size, item)
    }

    /// Has the largest holders give way until at most `most` is used, or the next item is not `is_due`. Returns those items.
    pub fn trim(&self, most: usize, is_due: impl Fn(&T) -> bool) -> Vec<T> {
        let mut ledger = self.0.lock();
        let mut taken = Vec::new();
        while ledger.used > most
            && let Some((caller, number)) = ledger.oldest_of_largest(0)
            && is_due(&ledger.holdings[&caller].items[&number].1)
        {
            taken.extend(ledger.remove(caller, number).inspect(T::give_way));
        }
        taken
    }

    /// Whether `take` would give the caller one more unit.
    pub fn has_room_for(&self, caller: Caller) -> bool {
        let ledger = self.0.lock();
        ledger.used < ledger.most || ledger.oldest_of_largest(ledger.held_by(caller) + 1).is_some()
    }

    pub fn is_unused(&self) -> bool {
        self.0.lock().used == 0
    }

    pub fn held_by(&self, caller: Caller) -> usize {
        self.0.lock().held_by(caller)
    }

    /// Those of a caller's items that are wanted, oldest first.
    pub fn items_of(&self, caller: Caller, is_wanted: impl Fn(&T) -> bool) -> Vec<T>
    where
        T: Clone,
    {
        let ledger = self.0.lock();
        let items = ledger.holdings.get(&caller).into_iter().flat_map(|holding| holding.items.values());
        items.map(|(_, item)| item).filter(|item| is_wanted(item)).cloned().collect()
    }

    fn add(&self, ledger: &mut Ledger<T>, caller: Caller, size: usize, item: T) -> Share<T> {
        ledger.latest += 1;
        ledger.used += size;
        let holding = ledger.holdings.entry(caller).or_insert(Holding { size: 0, items: BTreeMap::new() });
        holding.size += size;
        holding.items.insert(ledger.latest, (size, item));
        Share { ledger: self.0.clone(), caller, number: ledger.latest }
    }
}

impl<T> Ledger<T> {
    fn held_by(&self, caller: Caller) -> usize {
        self.holdings.get(&caller).map_or(0, |holding| holding.size)
    }

    /// Takes only from those who hold more than `spared`. Says whether `size` then fits.
    fn make_room(&mut self, size: usize, spared: usize) -> bool
    where
        T: GivesWay,
    {
        while self.used + size > self.most {
            let oldest = self.oldest_of_largest(spared).and_then(|(caller, number)| self.remove(caller, number));
            let Some(item) = oldest else { return false };
            item.give_way();
        }
        true
    }

    fn oldest_of_largest(&self, spared: usize) -> Option<(Caller, u64)> {
        let oldest = |holding: &Holding<T>| holding.items.keys().next().copied();
        let larger = self.holdings.iter().filter(|(_, holding)| holding.size > spared);
        let (caller, holding) = larger.max_by_key(|(_, holding)| (holding.size, std::cmp::Reverse(oldest(holding))))?;
        Some((*caller, oldest(holding)?))
    }

    fn remove(&mut self, caller: Caller, number: u64) -> Option<T> {
        let holding = self.holdings.get_mut(&caller)?;
        let (size, item) = holding.items.remove(&number)?;
        holding.size -= size;
        self.used -= size;
        if holding.items.is_empty() {
            self.holdings.remove(&caller);
        }
        Some(item)
    }
}

impl<T> Drop for Share<T> {
    fn drop(&mut self) {
        // The item is dropped after the lock is released.
        let _item = self.ledger.lock().remove(self.caller, self.number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl GivesWay for &str {
        fn give_way(&self) {}
    }

    /// Each item belongs to the caller of its first letter.
    fn caller(item: &str) -> Caller {
        Caller(Some([192, 0, 2, item.as_bytes()[0]].into()))
    }

    #[test]
    fn the_largest_holder_loses_its_oldest_until_shares_are_even() {
        let shares = Shares::new(4);
        let taken = ["a1", "a2", "a3", "a4", "a5", "b1", "b2", "b3"].map(|item| shares.take(caller(item), 1, item));
        assert_eq!(taken.each_ref().map(Option::is_some), [true, true, true, true, false, true, true, false]);
        assert_eq!(shares.items_of(caller("a"), |_| true), ["a3", "a4"]);
        assert_eq!(["a", "c"].map(|name| shares.has_room_for(caller(name))), [false, true]);
        drop(taken);
        assert!(shares.0.lock().holdings.is_empty());
    }

    #[test]
    fn who_must_have_room_takes_it_from_themselves_if_they_hold_the_most() {
        let shares = Shares::new(3);
        let _taken = ["b1", "a1", "a2", "a3"].map(|item| shares.take_anyway(caller(item), 1, item));
        assert_eq!(["a", "b"].map(|name| shares.items_of(caller(name), |_| true)), [vec!["a2", "a3"], vec!["b1"]]);
    }
}
