//! Generators of layouts. Each takes numbers that `recipe` has checked.

pub mod classic;
pub mod meadow;
pub mod piles;
pub mod pyramid;
pub mod scatter;
