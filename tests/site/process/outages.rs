//! A database that cannot be written for a while.

use std::sync::mpsc;

use futures_util::future::join;
use sheepstack::tiles::recipe::Shape;
use tempfile::TempDir;
use tokio::sync::oneshot;

use super::player::{Player, amid_play, crowd};
use super::server::Server;
use crate::harness::Site;

#[track_caller]
fn assert_play_is_paused(server: &Server, player: &mut Player, cause: &str) {
    let refusal = player.try_move().unwrap();
    refusal.assert_refused(503, cause);
    assert!(refusal.header("retry-after").is_some());
    assert!(refusal.has(&format!("a[href='{}']", player.game)));
    assert_eq!(server.visitor().get("/healthz").status, 503);
    player.assert_in_step(server);
}

#[track_caller]
fn assert_play_goes_on(server: &Server, player: &mut Player) {
    assert_eq!(server.visitor().get("/healthz").status, 200);
    player.play(1);
    player.assert_in_step(server);
    player.win();
    server.assert_database_is_sound();
}

#[test]
fn a_full_disk_pauses_play_until_there_is_room() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path());
    let mut player = Player::join(&server, Shape::Scatter);
    player.play(4);
    server.fill_disk();
    assert_play_is_paused(&server, &mut player, "that was not saved");
    server.free_disk();
    assert_play_goes_on(&server, &mut player);
}

#[test]
fn a_locked_database_pauses_play_until_it_is_let_go() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path());
    let mut player = Player::join(&server, Shape::Scatter);
    player.play(4);
    let holder = server.db();
    holder.busy_timeout(std::time::Duration::from_secs(60)).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_play_is_paused(&server, &mut player, "locked");
    drop(holder);
    assert_play_goes_on(&server, &mut player);
}

#[test]
fn a_full_disk_refuses_every_move_that_shares_a_commit() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path());
    let mut crowd = crowd(&server);
    server.fill_disk();
    std::thread::scope(|scope| {
        for player in &mut crowd {
            scope.spawn(|| (0..20).for_each(|_| assert_eq!(player.try_move().unwrap().status, 503)));
        }
    });
    server.free_disk();
    amid_play(&mut crowd, 40, || ());
    crowd.iter_mut().for_each(|player| player.assert_in_step(&server));
}

#[test]
fn a_new_game_that_cannot_be_saved_leaves_the_old_one_open() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path());
    let mut player = Player::join(&server, Shape::Scatter);
    player.play(4);
    server.fill_disk();
    player.browser.post("/games", &[("mode", "scatter")]).assert_refused(503, "that was not saved");
    server.free_disk();
    assert_play_goes_on(&server, &mut player);
}

#[test]
fn a_server_restarted_on_a_full_disk_serves_replays_and_then_play_resumes() {
    for end in [Server::stop, Server::kill] {
        let data = TempDir::new().unwrap();
        let mut server = Server::start(data.path());
        let replay = Player::join(&server, Shape::Scatter).win().replay_link();
        let mut player = Player::join(&server, Shape::Scatter);
        player.play(4);
        assert_eq!(server.visitor().post("/duels", &[("rival", "friend")]).status, 200);
        end(&mut server);

        let server = Server::after("ulimit -S -f 0;", data.path(), &[]);
        player.move_to(&server);
        assert_eq!([&replay, &player.game].map(|path| player.browser.get(path).status), [200, 200]);
        player.try_move().unwrap().assert_refused(503, "disk is full");
        assert_eq!(server.visitor().get("/healthz").status, 503);
        server.free_disk();
        assert_play_goes_on(&server, &mut player);
    }
}

#[test]
fn chores_wait_out_a_short_lock() {
    let data = TempDir::new().unwrap();
    let mut server = Server::start(data.path());
    server.stop();
    let holder = server.db();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    let server = Server::start(data.path());
    assert_eq!(server.visitor().get("/healthz").status, 503);
    assert_eq!(server.visitor().get("/healthz").status, 503);
    drop(holder);
    assert_eq!(server.visitor().get("/healthz").status, 200);
    assert!(!server.log().contains("a chore failed"), "{}", server.log());
}

#[test]
fn a_write_is_not_refused_for_a_failure_that_began_before_it_came() {
    let site = Site::start();
    let (began, has_begun) = oneshot::channel();
    let (go_on, may_go_on) = mpsc::channel();
    let failing = sheepstack::testing::store_of(&site.app).write(move |db| {
        began.send(()).unwrap();
        may_go_on.recv().unwrap();
        // As SQLite does on a full disk.
        Ok(db.execute_batch("ROLLBACK")?)
    });
    let later = async {
        has_begun.await.unwrap();
        join(sheepstack::testing::store_of(&site.app).check_health(), async { go_on.send(()).unwrap() }).await.0
    };
    site.run(async {
        let (failed, later) = join(failing, later).await;
        assert!(failed.is_err());
        later
    });
}
