//! Counts a search's work, and asks the caller at even intervals whether to go on.

/// A unit is about one tile looked at, some 10 ns.
const UNITS_PER_POLL: u64 = 16_384;

pub struct Effort<'a> {
    go_on: &'a mut dyn FnMut() -> bool,
    spent: u64,
    next_poll: u64,
    stopped: bool,
}

impl<'a> Effort<'a> {
    pub fn new(go_on: &'a mut dyn FnMut() -> bool) -> Self {
        Self { go_on, spent: 0, next_poll: 0, stopped: false }
    }

    pub fn spend(&mut self, units: usize) {
        self.spent += units as u64;
        if self.spent >= self.next_poll {
            self.next_poll = self.spent + UNITS_PER_POLL;
            self.stopped = self.stopped || !(self.go_on)();
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped
    }
}
