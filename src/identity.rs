//! Who a player is: a key that only they hold. Names are for people and prove nothing.

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

/// The first eight bytes of a player's public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId([u8; 8]);

/// Tells one start of a player's game, or one entry into a match, from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub u64);

/// A player's secret key.
#[derive(Clone)]
pub struct Identity(SigningKey);

/// An answer to a challenge, which only the holder of a key can give.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Proof {
    key: [u8; 32],
    pub ticket: Ticket,
    signature: [[u8; 32]; 2],
}

/// What is signed. With the route in it, a proof is useless to anyone who passes it on elsewhere.
#[derive(Clone, Copy)]
pub(crate) struct Challenge {
    pub nonce: u64,
    pub route: [u8; 16],
}

fn statement(Challenge { nonce, route }: Challenge, ticket: Ticket) -> Vec<u8> {
    [&b"stackmates peer"[..], &nonce.to_le_bytes(), &route, &ticket.0.to_le_bytes()].concat()
}

fn id_of(key: &VerifyingKey) -> PlayerId {
    PlayerId(std::array::from_fn(|index| key.as_bytes()[index]))
}

impl PlayerId {
    /// The name of the route on which this player forwards.
    pub(crate) fn as_route(self) -> [u8; 16] {
        std::array::from_fn(|index| self.0[index % 8])
    }
}

impl Identity {
    /// The identity that `secret` stands for.
    pub fn new(secret: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&secret))
    }

    /// How others know this player.
    pub fn id(&self) -> PlayerId {
        id_of(&self.0.verifying_key())
    }

    /// A challenge that nobody else can foresee, and that differs for each `ticket` and `count`.
    pub(crate) fn nonce(&self, ticket: Ticket, count: u64) -> u64 {
        let signature = self.0.sign([ticket.0, count].map(u64::to_le_bytes).as_flattened());
        u64::from_le_bytes(std::array::from_fn(|index| signature.r_bytes()[index]))
    }

    pub(crate) fn prove(&self, challenge: Challenge, ticket: Ticket) -> Proof {
        let signature = self.0.sign(&statement(challenge, ticket));
        let key = self.0.verifying_key().to_bytes();
        Proof { key, ticket, signature: [*signature.r_bytes(), *signature.s_bytes()] }
    }
}

impl Proof {
    /// Who gave this answer to `challenge`, if it is one.
    pub fn signer(&self, challenge: Challenge) -> Option<PlayerId> {
        let key = VerifyingKey::from_bytes(&self.key).ok()?;
        let signature = Signature::from_components(self.signature[0], self.signature[1]);
        key.verify_strict(&statement(challenge, self.ticket), &signature).ok()?;
        Some(id_of(&key))
    }
}

/// Random bytes from the system, for keys and seeds.
pub(crate) fn entropy<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_holds_only_for_its_challenge_route_ticket_and_key() {
        let (ann, bo) = (Identity::new([1; 32]), Identity::new([2; 32]));
        let asked = Challenge { nonce: 7, route: [1; 16] };
        let proof = ann.prove(asked, Ticket(1));
        assert_eq!(proof.signer(asked), Some(ann.id()));
        assert_eq!(proof.signer(Challenge { nonce: 8, ..asked }), None);
        assert_eq!(proof.signer(Challenge { route: [2; 16], ..asked }), None);
        assert_eq!(Proof { ticket: Ticket(2), ..proof.clone() }.signer(asked), None);
        assert_eq!(Proof { key: proof.key, ..bo.prove(asked, Ticket(1)) }.signer(asked), None);
    }
}
