//! What a client must know beside matchbox's protocol.

use serde::{Deserialize, Serialize};

/// The port for both TCP and UDP, unless another is chosen.
pub const DEFAULT_PORT: u16 = 3536;

/// The largest WebSocket message, several times any offer.
pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;

/// The request that says only that its sender is there. A peer that asked for a [`Welcome`] gets it
/// back, since a browser can neither send a ping nor see one.
pub const KEEP_ALIVE: &str = r#""KeepAlive""#;

/// Every refusal names its reason in this header.
pub const REFUSAL_HEADER: &str = "stackmates-refusal";

/// The reason of a 404 that is about the path, not the room.
pub const NO_SUCH_PATH: &str = "no_such_path";

/// The body of `/rooms/CODE/ice`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct IceServers {
    /// `stun:` and `turn:` URLs.
    pub urls: Vec<String>,
    /// For TURN.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub username: Option<String>,
    /// For TURN.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credential: Option<String>,
}

/// What matchbox's protocol leaves out, for peers that ask with `?welcome=1`. It comes before
/// every event, and again while its credentials are still good.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    /// How many peers were in the room when this one joined.
    pub earlier_peers: usize,
    /// What `/rooms/CODE/ice` gives.
    pub ice: IceServers,
}

/// A request about the list at `/rooms`. A server that does not announce itself ignores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Listing {
    /// Lists the sender's room, until the sender hides it or its socket closes.
    Show {
        /// Cut to 64 characters.
        title: String,
    },
    /// Takes back the sender's own `Show`.
    Hide,
}
