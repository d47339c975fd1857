//! Blocking clients for HTTP and for the WebSocket.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use stackmates_signaling::{Config, Server};
use tungstenite::{HandshakeError, Message, WebSocket};

pub const PATIENCE: Duration = Duration::from_secs(20);

pub fn config(port: u16) -> Config {
    let mut config = Config::default();
    config.listen = ([127, 0, 0, 1], port).into();
    config
}

pub fn stream(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.addresses()[0]).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

pub struct Reply {
    pub status: u16,
    head: String,
    pub body: String,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

pub fn request(server: &Server, method: &str, path: &str, headers: &[&str]) -> Reply {
    let mut stream = stream(server);
    let headers: String = headers.iter().map(|line| format!("{line}\r\n")).collect();
    let request = format!("{method} {path} HTTP/1.0\r\nHost: game.example\r\n{headers}\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    let (head, body) = reply.split_once("\r\n\r\n").unwrap();
    Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
}

pub fn get(server: &Server, path: &str) -> Reply {
    request(server, "GET", path, &[])
}

pub struct Peer(pub WebSocket<TcpStream>);

impl Peer {
    pub fn open(server: &Server, path: &str) -> Result<Self, u16> {
        let url = format!("ws://{}/rooms/{path}", server.addresses()[0]);
        match tungstenite::client(url, stream(server)) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(reply))) => {
                Err(reply.status().into())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn join(server: &Server, path: &str) -> (Self, Value) {
        let mut peer = Self::open(server, path).unwrap();
        let id = peer.next().unwrap()["IdAssigned"].clone();
        assert!(id.is_string());
        (peer, id)
    }

    /// `None` once the server has closed the socket.
    pub fn next(&mut self) -> Option<Value> {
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

    pub fn signal(&mut self, receiver: &Value, data: &str) {
        let request = json!({"Signal": {"receiver": receiver, "data": data}});
        self.0.send(Message::text(request.to_string())).unwrap();
    }
}
