//! The tile rules, by examples and by seeded properties.

mod boards;
mod codes;
mod deals;
mod props;
mod rules;
mod sight;
