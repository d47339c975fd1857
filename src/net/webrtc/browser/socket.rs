//! A WebSocket to the server.

use std::future::ready;

use futures_util::{SinkExt, StreamExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;
use ws_stream_wasm::{WsMessage, WsMeta};

use crate::net::webrtc::server::{Socket, SocketError};

/// The server's answer to a plain request for a room that it would let one into.
const UPGRADE_REQUIRED: u16 = 426;

pub(in crate::net::webrtc) async fn open_socket(url: &str) -> Result<Socket, SocketError> {
    let (sink, stream) = match WsMeta::connect(url, None).await {
        Ok((_, socket)) => socket.split(),
        Err(error) => {
            let status = plain_status(url).await.filter(|&status| status != UPGRADE_REQUIRED);
            return Err(status.map_or(SocketError::Other(error.to_string()), SocketError::Status));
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
