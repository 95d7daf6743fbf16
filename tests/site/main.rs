//! The site, through real HTTP, against the real app and database.

mod bots;
mod campaign;
mod catalogues;
mod checkpoints;
mod custom;
mod daily;
mod duels;
mod formats;
mod harness;
mod imports;
mod limits;
mod lists;
mod live_board;
mod memory;
mod players;
mod playing;
mod process;
mod props;
mod rasters;
mod released_paths;
mod replays;
mod review;
mod sharing;
mod shell;
mod steps;
