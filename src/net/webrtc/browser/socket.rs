//! A WebSocket to the server.

use std::future::ready;

use futures_util::{SinkExt, StreamExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;
use ws_stream_wasm::{WsMessage, WsMeta};

use crate::net::JoinError;
use crate::net::webrtc::server::{Socket, refusal};
use crate::text::excerpt;

/// The server's answer to a plain request for a room that it would let one into.
const UPGRADE_REQUIRED: u16 = 426;

pub(in crate::net::webrtc) async fn open_socket(url: &str) -> Result<Socket, JoinError> {
    let (sink, stream) = match WsMeta::connect(url, None).await {
        Ok((_, socket)) => socket.split(),
        Err(error) => {
            return Err(match plain_status(url).await {
                None => JoinError::NoAnswer,
                Some(UPGRADE_REQUIRED) => JoinError::Unreachable(excerpt(&error.to_string())),
                Some(status) => refusal(status),
            });
        }
    };
    let text = |message| if let WsMessage::Text(text) = message { Some(text) } else { None };
    Ok(Socket {
        outgoing: Box::pin(sink.sink_map_err(drop).with(|json| ready(Ok(WsMessage::Text(json))))),
        incoming: Box::pin(stream.map(text).filter_map(ready)),
    })
}

/// A browser does not say why a WebSocket was refused, so the server is asked again without one.
async fn plain_status(url: &str) -> Option<u16> {
    let reply = JsFuture::from(web_sys::window()?.fetch_with_str(&url.replacen("ws", "http", 1)));
    Some(Response::from(reply.await.ok()?).status())
}
