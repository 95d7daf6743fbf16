//! How work is shared out and waited for.

pub mod fair_queue;
pub mod notifier;
pub mod pool;
