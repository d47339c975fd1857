//! What `bot` says of a server that is missing, slow or unwilling.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::time::Duration;

use stackmates_signaling::{Config, Server};

use crate::support::run;

#[test]
fn an_unknown_room_and_an_unreachable_server_each_get_their_message() {
    let mut config = Config::default();
    config.listen = ([127, 0, 0, 1], 0).into();
    let server = Server::start(config).unwrap();
    let bot = format!("bot --room ab-cd --server 127.0.0.1:{}", server.port());
    run(&bot, b"").fails(1, "There is no room ABCD");
    drop(server);
    run(&bot, b"").fails(1, "cannot be reached: nothing listens on that port");
}

/// Starts a mock server that sends `reply` after `delay`, and returns the arguments for a bot that
/// connects to it.
fn bot_answered_with(reply: &'static str, delay: Duration) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let bot = format!("bot --room ABCD --server {}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut socket, _) = listener.accept().unwrap();
        BufReader::new(&socket).lines().find(|line| line.as_ref().unwrap().is_empty());
        std::thread::sleep(delay);
        socket.write_all(reply.as_bytes()).unwrap();
        // Keep the socket open until the game closes it.
        std::io::copy(&mut socket, &mut std::io::sink()).ok();
    });
    bot
}

#[test]
fn each_refusal_by_a_server_gets_its_message() {
    let cases = [
        ("HTTP/1.1 429 Too Many Requests\r\n\r\n", "too many tries"),
        ("HTTP/1.1 503 Service Unavailable\r\n\r\n", "no space for another room"),
        ("HTTP/1.1 502 Bad Gateway\r\n\r\n", "is not running behind it"),
        ("HTTP/1.1 503 No Tunnel\r\ncontent-type: text/html\r\n\r\n", "ask them for a new link"),
        ("HTTP/1.1 308 Moved\r\nlocation: https://a/\r\n\r\n", "speaks only https"),
        ("HTTP/1.1 500 Oops\r\n\r\n", "The cause is: HTTP 500"),
        ("", "cannot be reached: it does not answer"),
    ];
    for (reply, message) in cases {
        run(&bot_answered_with(reply, Duration::ZERO), b"").fails(1, message);
    }
}

#[test]
fn a_server_is_still_heard_after_two_lost_packets() {
    let bot = bot_answered_with("HTTP/1.1 404 Not Found\r\n\r\n", Duration::from_secs(6));
    run(&bot, b"").fails(1, "There is no room ABCD");
}

#[test]
fn a_link_with_a_sentences_full_stop_is_taken_and_a_short_code_is_named() {
    run("join http://127.0.0.1:9/#ABCD.", b"").fails(1, "no window could be opened");
    run("join http://127.0.0.1:9/#ABC", b"").fails(2, "4 to 16 letters");
}
