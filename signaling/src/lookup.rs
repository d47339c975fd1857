//! Asking a server whether it has a room, without telling it the code.
//!
//! This is a private membership test on the oblivious pseudorandom function of RFC 9497. The client
//! sends its code blinded, which tells the server nothing. The server applies its secret key to
//! that, and adds a tag for each of its rooms. The client can then work out the tag of its own code
//! and of no other. So one query is one guess for the client, and one tag is one guess for the
//! server, which could as well have opened a room with that code.

use std::net::{Ipv4Addr, SocketAddr};

use rand_core::{OsRng, RngCore};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use voprf::{BlindedElement, EvaluationElement, OprfClient, OprfServer, Ristretto255};

use crate::RoomCode;

/// The most tags in a page, so that it fits into one WebSocket message.
const TAGS_PER_PAGE: usize = 512;
/// The list of tags is padded to a power of two of at least this, which hides how many rooms there
/// are.
const MIN_TAGS: usize = 16;

/// The pseudorandom function's value for one code.
pub type Fingerprint = [u8; 64];

/// One message of a server's answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Page {
    /// A random id that tells apart the servers behind one address.
    pub server: u32,
    #[serde(with = "hex")]
    evaluated: [u8; 32],
    /// The tags of the server's rooms and of the padding, in an order that reveals nothing.
    pub tags: Vec<u64>,
    /// Whether the answer ends here.
    pub is_last: bool,
}

/// Returns a room's tag. A tag that is bound to the server's `address` is of no use to another
/// server that passes it on.
fn tag(fingerprint: &Fingerprint, address: Option<SocketAddr>) -> u64 {
    let address = address.map(|it| SocketAddr::new(it.ip().to_canonical(), it.port()).to_string());
    let digest = Sha256::new_with_prefix(fingerprint).chain_update(address.unwrap_or_default());
    u64::from_le_bytes(*digest.finalize().first_chunk().expect("a digest has 32 bytes"))
}

/// A client's query for one room code.
pub struct Query {
    code: String,
    state: OprfClient<Ristretto255>,
    /// The blinded code to send, in hexadecimal.
    pub blinded: String,
}

impl Query {
    /// Blinds `code` at random, so that no two queries for one code look alike.
    pub fn new(code: &RoomCode) -> Self {
        let code = code.to_string();
        let blind = OprfClient::<Ristretto255>::blind(code.as_bytes(), &mut OsRng);
        let blind = blind.expect("a code is neither empty nor long");
        Self { code, state: blind.state, blinded: hex::encode(blind.message.serialize()) }
    }

    /// Returns whether `page` lists the room. `address` is given if the server was asked to bind
    /// its tags to it.
    pub fn is_in(&self, page: &Page, address: Option<SocketAddr>) -> bool {
        EvaluationElement::deserialize(&page.evaluated)
            .and_then(|evaluated| self.state.finalize(self.code.as_bytes(), &evaluated))
            .is_ok_and(|fingerprint| page.tags.contains(&tag(&fingerprint.into(), address)))
    }
}

/// A server's secret key for lookups, which lasts as long as the server runs.
pub struct Key {
    /// The [`Page::server`] of its answers.
    pub id: u32,
    secret: OprfServer<Ristretto255>,
}

impl Key {
    /// Generates a key.
    pub fn random() -> Self {
        Self {
            id: OsRng.next_u32(),
            secret: OprfServer::new(&mut OsRng).expect("any seed will do"),
        }
    }

    /// Returns the value that stands for a room in [`Self::answer`].
    pub fn fingerprint(&self, code: &RoomCode) -> Fingerprint {
        let value = self.secret.evaluate(code.to_string().as_bytes());
        value.expect("a code is neither empty nor long").into()
    }

    /// Returns the pages that answer a query, or `None` if `blinded` is not from a [`Query`].
    pub fn answer(
        &self,
        blinded: &str,
        rooms: &[Fingerprint],
        address: Option<SocketAddr>,
    ) -> Option<Vec<Page>> {
        let blinded: [u8; 32] = hex::FromHex::from_hex(blinded).ok()?;
        let blinded = BlindedElement::deserialize(&blinded).ok()?;
        let evaluated = self.secret.blind_evaluate(&blinded).serialize().into();
        // Padding that changed with each answer would stand out.
        let filler = self.secret.evaluate(b"-").ok()?.into();
        let padding =
            (0..).map(|number| tag(&filler, Some((Ipv4Addr::from_bits(number), 0).into())));
        let length = rooms.len().next_power_of_two().max(MIN_TAGS);
        let mut tags: Vec<u64> =
            rooms.iter().map(|room| tag(room, address)).chain(padding).take(length).collect();
        tiny_sort::unstable::sort(&mut tags);
        let page =
            |tags: &[u64]| Page { server: self.id, evaluated, tags: tags.into(), is_last: false };
        let mut pages: Vec<Page> = tags.chunks(TAGS_PER_PAGE).map(page).collect();
        pages.last_mut()?.is_last = true;
        Some(pages)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::MAX_MESSAGE_BYTES;

    fn code(number: usize) -> RoomCode {
        format!("ROOM{number}").parse().unwrap()
    }

    fn answer(query: &Query, rooms: usize, address: Option<SocketAddr>) -> Vec<Page> {
        let key = Key::random();
        let rooms: Vec<_> = (0..rooms).map(|number| key.fingerprint(&code(number))).collect();
        key.answer(&query.blinded, &rooms, address).unwrap()
    }

    #[test]
    fn a_room_is_found_only_where_it_is() {
        let query = Query::new(&code(600));
        for (rooms, is_there, tags) in [(0, false, 16), (600, false, 1024), (601, true, 1024)] {
            let pages = answer(&query, rooms, None);
            assert_eq!(pages.iter().any(|page| query.is_in(page, None)), is_there);
            assert_eq!(pages.iter().map(|page| page.tags.len()).sum::<usize>(), tags);
            assert!(serde_json::to_string(&pages[0]).unwrap().len() < MAX_MESSAGE_BYTES);
        }
    }

    #[test]
    fn a_query_cannot_be_compared_with_guesses_nor_its_answer_used_for_another() {
        let (query, again) = (Query::new(&code(0)), Query::new(&code(0)));
        assert_ne!(query.blinded, again.blinded);
        assert!(!again.is_in(&answer(&query, 1, None)[0], None));
    }

    #[test]
    fn an_answer_that_another_server_passes_on_does_not_count() {
        let [real, other] = ["192.0.2.1:3536", "192.0.2.66:3536"].map(|it| it.parse().ok());
        let query = Query::new(&code(0));
        let page = &answer(&query, 1, "[::ffff:192.0.2.1]:3536".parse().ok())[0];
        assert_eq!([real, other, None].map(|it| query.is_in(page, it)), [true, false, false]);
    }
}
