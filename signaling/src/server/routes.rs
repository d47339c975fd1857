//! The HTTP routes.

use std::sync::Arc;
use std::time::SystemTime;

use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, Query, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use serde::Deserialize;

use super::ice::Turn;
use super::rooms::{Refusal, Rooms};
use super::socket;
use crate::{CodeError, IceServers, MAX_MESSAGE_BYTES, RoomCode};

/// The default is 128 kB, which would be most of what a socket costs.
const READ_BUFFER_BYTES: usize = 4096;

struct Shared {
    rooms: Rooms,
    stun_port: u16,
    turn: Option<Turn>,
}

type Failure = (StatusCode, String);

#[derive(Deserialize)]
struct JoinOptions {
    create: Option<String>,
    welcome: Option<String>,
}

pub fn router(stun_port: u16, turn: Option<Turn>) -> Router {
    Router::new()
        .route("/rooms/{code}", get(join))
        .route("/rooms/{code}/ice", get(ice))
        .layer(map_response(async |reply: Response| {
            ([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], reply)
        }))
        .route("/health", get("ok\n"))
        .with_state(Arc::new(Shared { rooms: Rooms::default(), stun_port, turn }))
}

fn parse(code: &str) -> Result<RoomCode, Failure> {
    code.parse().map_err(|error: CodeError| (StatusCode::BAD_REQUEST, format!("{error}\n")))
}

fn refuse(refusal: Refusal) -> Failure {
    match refusal {
        Refusal::NoSuchRoom => (StatusCode::NOT_FOUND, "there is no room with this code\n".into()),
        Refusal::Full => (StatusCode::CONFLICT, "the room is full\n".into()),
    }
}

impl Shared {
    /// The name and port that the peer asked for, which hold behind a forwarded port too.
    fn stun_address(&self, headers: &HeaderMap) -> Option<String> {
        let asked = Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok()?;
        Some(format!("{}:{}", asked.host(), asked.port_u16().unwrap_or(self.stun_port)))
    }

    fn ice_servers(&self, stun: Option<&str>) -> IceServers {
        IceServers::issue(stun, self.turn.as_ref(), SystemTime::now())
    }
}

async fn join(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    Query(options): Query<JoinOptions>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Failure> {
    let is_set = |flag: &Option<String>| matches!(flag.as_deref(), Some("1" | "true"));
    let (code, create) = (parse(&code)?, is_set(&options.create));
    // A browser cannot see why its WebSocket was refused, so it asks again without upgrading.
    let Ok(upgrade) = upgrade else {
        shared.rooms.would_admit(&code, create).map_err(refuse)?;
        return Err((StatusCode::UPGRADE_REQUIRED, "open this as a WebSocket\n".into()));
    };
    let member = shared.rooms.join(code, create).map_err(refuse)?;
    let stun = shared.stun_address(&headers);
    let ice = is_set(&options.welcome).then_some(move || shared.ice_servers(stun.as_deref()));
    Ok(upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .on_upgrade(|socket| socket::serve(socket, member, ice)))
}

async fn ice(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Json<IceServers>, Failure> {
    if !shared.rooms.exists(&parse(&code)?) {
        return Err(refuse(Refusal::NoSuchRoom));
    }
    Ok(Json(shared.ice_servers(shared.stun_address(&headers).as_deref())))
}
