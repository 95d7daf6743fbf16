//! Sheepstack: a stacked-tile matching game and a snake duel, rendered on the server.
//!
//! [`tiles`] and [`duel`] are the two games, with no HTTP, SQL or clock in them. [`portable`] spells either as a link.
//! [`Server`], with a [`Config`] and a [`Clock`], serves the whole site from another program.
//!
//! # Deal a board, win it, and share the game
//!
//! ```
//! use sheepstack::portable::{self, Portable};
//! use sheepstack::tiles::game::{Allowance, Game, Status};
//! use sheepstack::tiles::moves::Move;
//! use sheepstack::tiles::recipe::{Recipe, Shape};
//!
//! let deal = Recipe::standard_plan(Shape::Scatter).deal(&mut rand::rng());
//! let mut game = Game::new(deal.board, Allowance::Casual);
//! for tile in deal.solution {
//!     game.play(&Move::Pick(tile))?;
//! }
//! let Portable::Tiles(shared) = portable::decode(&portable::of_game(&game))? else { unreachable!() };
//! assert_eq!(shared.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Let two house bots duel
//!
//! ```
//! use sheepstack::duel::bout::{self, Contender};
//! use sheepstack::duel::{arena::Size, generate, house::HouseBot};
//!
//! let (rng, bot) = (&mut rand::rng(), Contender::House(HouseBot::Counting));
//! let fought = bout::run(generate::arena(Size::Wide, rng), [&bot, &bot], rng);
//! assert!(fought.duel.outcome().is_some());
//! ```
//!
//! # Serve the site
//!
//! ```
//! use clap::Parser;
//! use sheepstack::{Clock, Config, Server};
//!
//! # let folder = tempfile::tempdir()?;
//! # let data = folder.path().to_str().unwrap();
//! let config = Config::try_parse_from(["sheepstack", "--listen", "127.0.0.1:0", "--data", data])?;
//! actix_web::rt::System::new().block_on(async {
//!     let clock = Clock::system(config.time_zone.clone());
//!     let server = Server::start(config, clock).await?;
//!     actix_web::rt::spawn(server.live().do_chores());
//!     assert!(server.url().starts_with("http://127.0.0.1:"));
//!     server.stop().await;
//!     Ok::<(), Box<dyn std::error::Error>>(())
//! })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod duel;
pub mod portable;
pub mod tiles;

pub use cli::run;
pub use clock::Clock;
pub use config::Config;
pub use web::server::Server;

// The site's own layers, which `docs/architecture.md` describes.
mod app;
mod cli;
mod clock;
mod config;
mod model;
mod name;
mod store;
#[doc(hidden)]
pub mod testing;
mod text;
mod variants;
mod web;
