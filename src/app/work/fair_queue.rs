//! A queue in which callers take turns, so that one who asks for much cannot keep the others waiting.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr};

/// On whose behalf work is done: an address, or with `None` the server itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Caller(pub Option<IpAddr>);

impl Caller {
    pub const SERVER: Self = Self(None);
    /// The ladder has a line of its own, so that restocking cannot take its turn. No visitor has this address.
    pub const LADDER: Self = Self(Some(IpAddr::V4(Ipv4Addr::UNSPECIFIED)));
}

pub(super) struct FairQueue<T> {
    /// No line is empty.
    lines: VecDeque<(Caller, VecDeque<T>)>,
    served_last: Option<Caller>,
}

impl<T> FairQueue<T> {
    pub fn new() -> Self {
        Self { lines: VecDeque::new(), served_last: None }
    }

    pub fn push(&mut self, caller: Caller, item: T) {
        match self.lines.iter_mut().find(|(owner, _)| *owner == caller) {
            Some((_, line)) => line.push_back(item),
            None => self.lines.push_back((caller, [item].into())),
        }
    }

    /// A line moves to the back only now, so that those who came while its item was served go ahead of it.
    pub fn pop(&mut self) -> Option<T> {
        if Some(self.lines.front()?.0) == self.served_last {
            self.lines.rotate_left(1);
        }
        let (caller, line) = self.lines.front_mut()?;
        self.served_last = Some(*caller);
        let item = line.pop_front();
        if line.is_empty() {
            self.lines.pop_front();
        }
        item
    }

    /// Takes the newest item of the longest line, if that makes the shares more even once `caller` adds one.
    pub fn displace_for(&mut self, caller: Caller) -> Option<T> {
        let own = self.lines.iter().find(|(owner, _)| *owner == caller).map_or(0, |(_, line)| line.len());
        let lines = self.lines.iter_mut().map(|(_, line)| line);
        lines.max_by_key(|line| line.len()).filter(|line| line.len() > own + 1)?.pop_back()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn caller(item: &str) -> Caller {
        Caller(Some([192, 0, 2, item.as_bytes()[0]].into()))
    }

    /// Each item belongs to the caller of its first letter.
    fn queue(items: &[&'static str]) -> FairQueue<&'static str> {
        let mut queue = FairQueue::new();
        items.iter().for_each(|item| queue.push(caller(item), *item));
        queue
    }

    #[test]
    fn callers_take_turns_and_a_newcomer_goes_ahead_of_the_one_being_served() {
        let mut queue = queue(&["a1", "a2", "a3", "a4", "b1", "b2"]);
        assert_eq!(queue.pop(), Some("a1"));
        queue.push(caller("c"), "c1");
        assert_eq!(std::iter::from_fn(|| queue.pop()).collect::<Vec<_>>(), ["b1", "c1", "a2", "b2", "a3", "a4"]);
    }

    #[test]
    fn only_a_longer_line_gives_way_and_never_its_last_item() {
        let mut queue = queue(&["a1", "a2", "a3", "b1", "b2"]);
        let displaced = ["a", "b", "c", "c", "c", "c"].map(|name| queue.displace_for(caller(name)));
        assert_eq!(displaced, [None, None, Some("a3"), Some("b2"), Some("a2"), None]);
    }
}
