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

/// Sends the player's next move, as a proxy would on a connection that it keeps.
fn send_move(stream: &mut TcpStream, player: &Player) {
    let body = player.next_move();
    let cookie = &player.browser.cookies["sheepstack"];
    let head = format!("POST {}/moves HTTP/1.1\r\nHost: test\r\nCookie: sheepstack={cookie}\r\n", player.game);
    write!(stream, "{head}Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
}

fn answer_head(stream: &TcpStream) -> String {
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let lines = BufReader::new(stream).lines().map(Result::unwrap);
    Vec::from_iter(lines.take_while(|line| !line.is_empty())).join("\n")
}

/// A player with an open game, on a site that is stopped.
fn player_at(data: &TempDir) -> Player {
    let mut server = Server::start(data.path());
    let player = Player::join(&server, Shape::Scatter);
    server.stop();
    player
}

#[test]
fn on_a_held_socket_a_move_between_two_servers_waits_for_the_second() {
    let data = TempDir::new().unwrap();
    let player = player_at(&data);
    let socket = TcpListener::bind("127.0.0.1:0").unwrap();
    Server::on_socket(&socket, data.path()).stop();
    let mut stream = TcpStream::connect(socket.local_addr().unwrap()).unwrap();
    send_move(&mut stream, &player);
    let second = Server::on_socket(&socket, data.path());
    assert_eq!(second.address(), socket.local_addr().unwrap().to_string());
    assert!(answer_head(&stream).starts_with("HTTP/1.1 303"));
    assert_eq!(player.journalled(&second), 1);
}

#[test]
fn on_a_held_socket_a_stopping_server_answers_on_a_proxys_idle_connection_and_then_closes_it() {
    let data = TempDir::new().unwrap();
    let player = player_at(&data);
    let socket = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut server = Server::on_socket(&socket, data.path());
    let mut idle = TcpStream::connect(socket.local_addr().unwrap()).unwrap();
    idle.write_all(b"HEAD /robots.txt HTTP/1.1\r\nHost: test\r\n\r\n").unwrap();
    answer_head(&idle);

    server.signal(Signal::TERM);
    wait_until("the server to begin stopping", || server.log().contains("open connections"));
    send_move(&mut idle, &player);
    let head = answer_head(&idle);
    assert!(head.starts_with("HTTP/1.1 303"), "{head}");
    assert!(head.contains("connection: close"), "{head}");
    drop(idle);
    server.assert_exits_cleanly();
    assert_eq!(player.journalled(&server), 1);
}
