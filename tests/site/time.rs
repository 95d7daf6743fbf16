//! Midnight, and a wall clock that jumps.
