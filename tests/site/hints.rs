//! Hints and their reasons.
