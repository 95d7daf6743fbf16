//! What the host does, from their page and from the command line alike, and the reports that players send them.

pub mod activity;
pub mod key;
pub mod moderation;
pub mod reports;
