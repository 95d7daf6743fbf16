//! Classic layouts, the reference bot, rated deals and the campaign.

mod bot;
mod campaign;
mod classic;
mod deals;
mod fixtures;
