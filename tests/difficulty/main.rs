//! Classic layouts, the reference bot, rated deals, the campaign and puzzles.

mod bot;
mod campaign;
mod classic;
mod deals;
mod fixtures;
mod greedy;
mod puzzles;
