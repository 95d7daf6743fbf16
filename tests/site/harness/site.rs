//! A server in this process, with its own database and a clock that the test sets.

use std::path::Path;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use actix_web::rt::System;
use clap::Parser;
use sheepstack::Clock;
use sheepstack::Config;
use sheepstack::Server;
use sheepstack::testing::{App, DataDir, Db, Millis, stock_dailies};
use sheepstack::tiles::board::Board;
use sheepstack::tiles::recipe::{Number, Recipe, Shape};
use tempfile::TempDir;
use tokio::sync::oneshot;

use super::Browser;

/// 2030-06-12 12:00 UTC, a Wednesday.
const NOON: Millis = 1_907_496_000_000;

pub struct Site {
    pub url: String,
    pub app: Arc<App>,
    time: Arc<AtomicI64>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
    data: Arc<TempDir>,
}

/// A site's first dailies are unrated, since choosing a real one is slow. Those of later days are real.
const STOCKED_DAILIES: usize = 4;

fn quick_daily() -> Board {
    let recipe = Recipe::standard(Shape::Classic).with(Number::Tiles, 102).with(Number::PileSize, 4);
    recipe.check().unwrap().deal(&mut rand::rng()).board
}

impl Site {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::on(Arc::new(TempDir::new().unwrap()), NOON, flags)
    }

    pub fn on(data: Arc<TempDir>, now: Millis, flags: &[&str]) -> Self {
        let own = ["sheepstack", "--listen", "127.0.0.1:0", "--data", data.path().to_str().unwrap()];
        let config = Config::parse_from(own.iter().chain(flags));
        let time = Arc::new(AtomicI64::new(now));
        let clock = Clock::driven_by(time.clone(), config.time_zone.clone());
        let (started, start) = mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            System::new().block_on(async {
                let server = Server::start(config, clock).await.unwrap();
                started.send((server.url(), server.live())).unwrap();
                stopped.await.unwrap();
                server.stop().await;
            });
        });
        let (url, app) = start.recv().unwrap();
        stock_dailies(&app, (0..STOCKED_DAILIES).map(|_| quick_daily()));
        Self { url, app, time, running: Some((stop, thread)), data }
    }

    /// Another server, on a copy of this one's data as it is now, after being down for `downtime`.
    pub fn restarted(&self, downtime: Millis) -> Self {
        let copy = TempDir::new().unwrap();
        DataDir(self.data().into()).back_up(&DataDir(copy.path().into()).database()).unwrap();
        Self::on(Arc::new(copy), self.app.clock.now() + downtime, &[])
    }

    pub fn visitor(&self) -> Browser {
        Browser::new(&self.url)
    }

    pub fn advance(&self, millis: Millis) {
        self.time.fetch_add(millis, Ordering::SeqCst);
        sheepstack::testing::wake_held_responses(&self.app);
    }

    /// Returns once the server holds this many responses open.
    pub fn until_it_holds(&self, count: usize) {
        let give_up = Instant::now() + Duration::from_secs(30);
        while sheepstack::testing::held_responses(&self.app) != count {
            assert!(Instant::now() < give_up, "it never held {count} responses");
            std::thread::yield_now();
        }
    }

    pub fn data(&self) -> &Path {
        self.data.path()
    }

    pub fn db(&self) -> Db {
        DataDir(self.data().into()).connect().unwrap()
    }

    pub fn rows(&self, table: &str) -> i64 {
        self.db().query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    }

    /// Runs one of the chores that a real server does on a timer.
    pub fn run<T, E: std::fmt::Debug>(&self, chore: impl Future<Output = Result<T, E>>) -> T {
        System::new().block_on(chore).unwrap()
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take()
            && stop.send(()).is_ok()
        {
            thread.join().unwrap();
        }
    }
}
