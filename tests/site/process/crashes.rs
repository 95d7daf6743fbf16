//! `kill -9` in the middle of play.

use tempfile::TempDir;

use super::player::{amid_play, crowd};
use super::server::Server;

#[test]
fn a_hundred_kills_under_play_lose_no_answered_move() {
    let data = TempDir::new().unwrap();
    let mut server = Server::start(data.path());
    let mut crowd = crowd(&server);
    for round in 0..100 {
        amid_play(&mut crowd, 8 + round % 32, || server.kill());
        server = Server::start(data.path());
        server.assert_database_is_sound();
        for player in &mut crowd {
            player.move_to(&server);
            // A winner was asking for a new game, which may have replaced the old. Wins are counted below.
            if !player.has_won() {
                // The move in flight may have been written, though its answer never came.
                player.answered += usize::from(player.journalled(&server) == player.answered + 1);
                player.assert_in_step(&server);
            }
        }
    }
    let wins: usize = crowd.iter().map(|player| player.earlier_wins + usize::from(player.has_won())).sum();
    let recorded = server.db().query_row("SELECT count(*) FROM records WHERE result = 'won'", [], |row| row.get(0));
    assert!(wins > 0);
    assert_eq!(recorded, Ok(wins));
}
