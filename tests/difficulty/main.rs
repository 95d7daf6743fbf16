//! Classic layouts, the two bots, rated deals, the campaign and puzzles.

mod bot;
mod campaign;
mod classic;
mod deals;
mod fixtures;
mod greedy;
mod outsiders;
mod puzzles;
