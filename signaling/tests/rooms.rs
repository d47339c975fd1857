//! The server as its clients see it, over loopback.

use std::collections::BTreeSet;
use std::io::{ErrorKind, Read, Write};
use std::net::{TcpStream, UdpSocket};
use std::sync::Barrier;
use std::time::Duration;

use serde_json::{Value, json};
use stackmates_signaling::{Config, Server, Turn};
use tungstenite::{HandshakeError, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(20);

fn config(port: u16) -> Config {
    let mut config = Config::default();
    config.listen = ([127, 0, 0, 1], port).into();
    config
}

fn stream(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.addresses()[0]).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

fn get(server: &Server, path: &str) -> (u16, String) {
    let mut stream = stream(server);
    write!(stream, "GET {path} HTTP/1.0\r\nHost: game.example\r\n\r\n").unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
}

struct Peer(WebSocket<TcpStream>);

impl Peer {
    fn open(server: &Server, path: &str) -> Result<Self, u16> {
        let url = format!("ws://{}/rooms/{path}", server.addresses()[0]);
        match tungstenite::client(url, stream(server)) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(reply))) => {
                Err(reply.status().into())
            }
            Err(error) => panic!("{error}"),
        }
    }

    fn join(server: &Server, path: &str) -> (Self, Value) {
        let mut peer = Self::open(server, path).unwrap();
        let id = peer.next().unwrap()["IdAssigned"].clone();
        assert!(id.is_string());
        (peer, id)
    }

    /// `None` once the server has closed the socket.
    fn next(&mut self) -> Option<Value> {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) => return Some(serde_json::from_str(&text).unwrap()),
                Ok(_) => {}
                Err(tungstenite::Error::Io(e)) if e.kind() == ErrorKind::WouldBlock => {
                    panic!("{e}")
                }
                Err(_) => return None,
            }
        }
    }

    fn signal(&mut self, receiver: &Value, data: &str) {
        let request = json!({"Signal": {"receiver": receiver, "data": data}});
        self.0.send(Message::text(request.to_string())).unwrap();
    }
}

#[test]
fn six_simultaneous_joins_introduce_every_pair_once() {
    let server = Server::start(config(0)).unwrap();
    for room in 0..100 {
        let (path, barrier) = (format!("ROOM{room}?create=1"), Barrier::new(6));
        let peers: Vec<_> = std::thread::scope(|scope| {
            let join = || {
                barrier.wait();
                Peer::join(&server, &path)
            };
            [(); 6].map(|()| scope.spawn(join)).map(|thread| thread.join().unwrap()).into()
        });
        // Everyone hears of this one last.
        let (_latecomer, last) = Peer::join(&server, &path);
        let mut pairs = Vec::new();
        let mut peers = peers;
        for (peer, id) in &mut peers {
            let heard = std::iter::from_fn(|| Some(peer.next()?["NewPeer"].clone()));
            let others = heard.take_while(|other| *other != last);
            pairs.extend(others.map(|other| BTreeSet::from([id.to_string(), other.to_string()])));
        }
        assert_eq!((pairs.len(), BTreeSet::from_iter(&pairs).len()), (15, 15));
    }
}

#[test]
fn a_room_exists_from_its_creation_until_it_is_empty() {
    let server = Server::start(config(0)).unwrap();
    assert_eq!(Peer::open(&server, "PARTY").err(), Some(404));
    let (creator, creator_id) = Peer::join(&server, "PARTY?create=1");
    let (mut guest, _) = Peer::join(&server, "pa-rty");
    drop(creator);
    assert_eq!(guest.next().unwrap(), json!({"PeerLeft": creator_id}));
    assert_eq!(get(&server, "/rooms/PARTY/ice").0, 200);
    drop(guest);
    let deleted = (0..2000).any(|_| {
        std::thread::sleep(Duration::from_millis(5));
        get(&server, "/rooms/PARTY/ice").0 == 404
    });
    assert!(deleted);
}

#[test]
fn a_seventeenth_peer_and_a_bad_code_are_refused() {
    let server = Server::start(config(0)).unwrap();
    let _peers: Vec<_> = (0..16).map(|_| Peer::join(&server, "FULL?create=1")).collect();
    assert_eq!(Peer::open(&server, "FULL?create=1").err(), Some(409));
    assert_eq!(Peer::open(&server, "AB?create=1").err(), Some(400));
}

#[test]
fn a_signal_reaches_only_its_receiver_in_the_same_room() {
    let server = Server::start(config(0)).unwrap();
    let (mut stranger, stranger_id) = Peer::join(&server, "OTHER?create=1");
    let (mut ann, ann_id) = Peer::join(&server, "ROOM?create=1");
    let (mut bo, bo_id) = Peer::join(&server, "ROOM");
    stranger.signal(&bo_id, "from outside");
    stranger.signal(&stranger_id, "handled");
    stranger.next().unwrap();
    ann.signal(&bo_id, "offer");
    assert_eq!(bo.next().unwrap(), json!({"Signal": {"sender": ann_id, "data": "offer"}}));
}

#[test]
fn junk_or_an_oversized_message_closes_only_that_socket() {
    let server = Server::start(config(0)).unwrap();
    let (mut witness, id) = Peer::join(&server, "ROOM?create=1");
    let oversized = json!({"Signal": {"receiver": id, "data": "x".repeat(17_000)}}).to_string();
    for bad in [Message::text("{"), Message::binary(vec![1]), Message::text(oversized)] {
        let (mut peer, id) = Peer::join(&server, "ROOM");
        peer.0.send(bad).unwrap();
        assert_eq!(peer.next(), None);
        assert_eq!(witness.next().unwrap(), json!({"NewPeer": id}));
        assert_eq!(witness.next().unwrap(), json!({"PeerLeft": id}));
    }
}

#[test]
fn peers_are_sent_to_this_server_alone_unless_turn_is_set() {
    let server = Server::start(config(0)).unwrap();
    let mut first = Peer::open(&server, "ROOM?create=1&welcome=1").unwrap();
    let stun = format!("stun:{}", server.addresses()[0]);
    assert_eq!(first.next().unwrap(), json!({"earlier_peers": 0, "ice": {"urls": [stun]}}));
    let by_name = json!({"urls": [format!("stun:game.example:{}", server.port())]});
    assert_eq!(get(&server, "/rooms/ROOM/ice"), (200, by_name.to_string()));

    let mut with_turn = config(0);
    with_turn.turn = Some(Turn::new(vec!["turn:relay.example".into()], "secret".into()));
    let server = Server::start(with_turn).unwrap();
    let _member = Peer::join(&server, "ROOM?create=1");
    let ice: Value = serde_json::from_str(&get(&server, "/rooms/ROOM/ice").1).unwrap();
    assert_eq!(ice["urls"][1], "turn:relay.example");
    assert!(ice["username"].is_string() && ice["credential"].is_string());
}

#[test]
fn stun_and_health_answer_on_the_one_port_which_is_freed_on_drop() {
    let server = Server::start(config(0)).unwrap();
    assert_eq!(get(&server, "/health").0, 200);
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    let request = [&[0, 1, 0, 0, 0x21, 0x12, 0xa4, 0x42][..], &[9; 12]].concat();
    socket.send_to(&request, server.addresses()[0]).unwrap();
    let mut reply = [0; 64];
    assert_eq!(socket.recv(&mut reply).unwrap(), 32);
    let port = u16::from_be_bytes([reply[26], reply[27]]) ^ 0x2112;
    assert_eq!(port, socket.local_addr().unwrap().port());

    let port = server.port();
    assert_eq!(Server::start(config(port)).err().unwrap().kind(), ErrorKind::AddrInUse);
    drop(server);
    Server::start(config(port)).unwrap();
}
