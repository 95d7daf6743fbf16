//! SIGTERM and SIGINT.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use rustix::process::Signal;
use sheepstack::tiles::recipe::Shape;
use tempfile::TempDir;

use super::player::Player;
use super::program::wait_until;
use super::server::Server;

fn assert_finishes_a_move_in_flight(signal: Signal) {
    let data = TempDir::new().unwrap();
    let mut server = Server::start(data.path());
    let player = Player::join(&server, Shape::Scatter);
    let body = player.next_move();
    let cookie = &player.browser.cookies["sheepstack"];
    let mut stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let head = format!("POST {}/moves HTTP/1.1\r\nHost: test\r\nCookie: sheepstack={cookie}\r\n", player.game);
    write!(stream, "{head}Connection: close\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n", body.len())
        .unwrap();
    let lines = BufReader::new(stream.try_clone().unwrap()).lines().map(Result::unwrap);
    let mut statuses = lines.filter(|line| line.starts_with("HTTP/"));
    assert_eq!(statuses.next().unwrap(), "HTTP/1.1 100 Continue");

    server.signal(signal);
    wait_until("the server to give up its port", || TcpListener::bind(server.address()).is_ok());
    stream.write_all(body.as_bytes()).unwrap();
    assert_eq!(statuses.next().unwrap(), "HTTP/1.1 303 See Other");
    drop((statuses, stream));
    server.assert_exits_cleanly();
    assert_eq!(player.journalled(&server), 1);
}

#[test]
fn sigterm_finishes_a_move_in_flight() {
    assert_finishes_a_move_in_flight(Signal::TERM);
}

#[test]
fn sigint_finishes_a_move_in_flight() {
    assert_finishes_a_move_in_flight(Signal::INT);
}

#[test]
fn after_a_clean_stop_the_database_file_alone_holds_every_move() {
    let data = TempDir::new().unwrap();
    let elsewhere = TempDir::new().unwrap();
    let mut server = Server::start(data.path());
    let mut player = Player::join(&server, Shape::Scatter);
    player.play(5);
    server.stop();
    fs::copy(data.path().join("sheepstack.db"), elsewhere.path().join("sheepstack.db")).unwrap();
    let server = Server::start(elsewhere.path());
    player.move_to(&server);
    player.assert_in_step(&server);
}
