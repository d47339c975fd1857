//! A WebSocket to the server, with or without TLS.

use std::future::ready;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use async_tungstenite::smol::connect_async_with_tls_connector_and_config;
use async_tungstenite::tungstenite::http::Uri;
use async_tungstenite::tungstenite::protocol::WebSocketConfig;
use async_tungstenite::tungstenite::{Error, Message};
use futures_rustls::TlsConnector;
use futures_rustls::pki_types::CertificateDer;
use futures_rustls::pki_types::pem::{self, PemObject};
use futures_rustls::rustls::{self, ClientConfig, RootCertStore};
use futures_util::{SinkExt, StreamExt};
use stackmates_signaling::MAX_MESSAGE_BYTES;

use crate::net::JoinError;
use crate::net::webrtc::server::{Socket, refusal};
use crate::text::excerpt;

/// Without it only the public authorities are trusted.
static TLS: OnceLock<TlsConnector> = OnceLock::new();

#[derive(Debug, thiserror::Error)]
pub(crate) enum AuthorityError {
    #[error(transparent)]
    Unreadable(#[from] pem::Error),
    #[error("it holds no certificate in PEM form")]
    Empty,
    #[error(transparent)]
    Unusable(#[from] rustls::Error),
}

/// Makes this process trust the certificate authorities in a PEM file, beside the public ones.
pub(crate) fn trust_authorities(file: &Path) -> Result<(), AuthorityError> {
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_file_iter(file)? {
        roots.add(certificate?)?;
    }
    if roots.is_empty() {
        return Err(AuthorityError::Empty);
    }
    roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
    #[allow(deprecated, reason = "it is the one that WebRTC builds in already")]
    let provider = rustls::crypto::ring::default_provider();
    let builder = ClientConfig::builder_with_provider(provider.into());
    let config = builder
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth();
    TLS.get_or_init(|| Arc::new(config).into());
    Ok(())
}

pub(in crate::net::webrtc) async fn open_socket(url: &str) -> Result<Socket, JoinError> {
    // The server wraps a signal in a few more bytes than it accepts.
    let limit = Some(2 * MAX_MESSAGE_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let opening =
        connect_async_with_tls_connector_and_config(url, TLS.get().cloned(), Some(config));
    let socket = match opening.await {
        Ok((socket, _)) => socket,
        Err(error) => return Err(cause_of(error, url).await),
    };
    let (sink, stream) = StreamExt::split(socket);
    let text = |message| match message {
        Ok(Message::Text(text)) => Some(text.to_string()),
        _ => None,
    };
    Ok(Socket {
        outgoing: Box::pin(sink.sink_map_err(drop).with(|json| ready(Ok(Message::text(json))))),
        incoming: Box::pin(
            stream.take_while(|message| ready(message.is_ok())).map(text).filter_map(ready),
        ),
    })
}

async fn cause_of(error: Error, url: &str) -> JoinError {
    match error {
        Error::Http(reply) => refusal(reply.status().as_u16(), |name| {
            Some(reply.headers().get(name)?.to_str().ok()?.into())
        }),
        Error::Io(error) => {
            match (error.kind(), error.get_ref().and_then(|it| it.downcast_ref())) {
                (ErrorKind::ConnectionRefused, _) => JoinError::NotListening,
                (ErrorKind::HostUnreachable | ErrorKind::TimedOut, _) => JoinError::NoAnswer,
                (_, Some(rustls::Error::InvalidCertificate(_))) => JoinError::Untrusted,
                (_, Some(rustls::Error::InvalidMessage(_))) => JoinError::NoTls,
                _ if has_unknown_name(url).await => JoinError::UnknownName,
                _ => JoinError::Unreachable(excerpt(&error.to_string())),
            }
        }
        error => JoinError::Unreachable(excerpt(&error.to_string())),
    }
}

/// A failed lookup has no error kind of its own, so this looks the name up again.
async fn has_unknown_name(url: &str) -> bool {
    let uri = url.parse::<Uri>().ok();
    let Some(host) = uri.as_ref().and_then(Uri::host) else { return false };
    async_net::resolve(format!("{host}:0")).await.is_err()
}
