//! What a backup costs the moves that are played meanwhile.

use std::sync::mpsc::{TryRecvError, channel};
use std::time::Instant;

use sheepstack::testing::DataDir;

use crate::games::{self, Player};
use crate::rig::{Server, percentile};
use crate::{CONNECTIONS, PACED_MOVES_PER_SECOND, SETTLING, paced};

const STORED_GAMES: usize = 100_000;
/// As the server's own backup has.
const NICENESS: i32 = 10;

/// The server makes only one a day, so this process makes them, one after another, with the same function.
pub async fn report() {
    let server = Server::start();
    games::store_open_games(&server, STORED_GAMES);
    let mut players: Vec<Player> = (0..CONNECTIONS).map(|_| Player::default()).collect();
    tokio::time::sleep(SETTLING).await;
    let alone = paced(&server, &mut players).await;

    let data = DataDir(server.data.path().into());
    let (playing, has_ended) = channel::<()>();
    let backups = std::thread::spawn(move || {
        rustix::process::nice(NICENESS).unwrap();
        let copy = data.0.join("copy.db");
        let mut times = Vec::new();
        while has_ended.try_recv() == Err(TryRecvError::Empty) {
            let began = Instant::now();
            data.back_up(&copy).unwrap();
            times.push(began.elapsed());
            std::fs::remove_file(&copy).unwrap();
        }
        percentile(&mut times, 50)
    });
    let beside = paced(&server, &mut players).await;
    drop(playing);
    println!("a backup of {STORED_GAMES} games: {:.2?}", backups.join().unwrap());
    println!("a move at {PACED_MOVES_PER_SECOND} moves/s:");
    for (name, mut times) in [("alone", alone), ("beside backups", beside)] {
        let [p50, p99] = [50, 99].map(|percent| percentile(&mut times, percent));
        println!("  {name:<15} p50 {p50:.2?}  p99 {p99:.2?}  longest {:.2?}", times.iter().max().unwrap());
    }
}
