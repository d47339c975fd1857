//! The entry points of the fuzz targets in `tests/fuzz`. Each takes any bytes and must not panic.

use stackmates_signaling::{MAX_MESSAGE_BYTES, RoomCode, relay};

pub use stackmates_client::hostile_peer;
use stackmates_net::{RoomLink, ServerUrl};
use stackmates_replay::{self as replay, Header, Log};
use stackmates_sim::{Entrant, Preset, Seat, Setup, Team};
use stackmates_text::{Name, sanitize_char};

/// Reads `bytes` as a replay in three ways: unchanged, and as the bodies of records with valid
/// CRCs, both with and without a valid header.
pub fn replay_file(bytes: &[u8]) {
    let entrants = vec![Entrant::new(Seat::ALL[0], Team::A), Entrant::new(Seat::ALL[1], Team::B)];
    let setup = Setup::new(Preset::Party.into(), 0, entrants).expect("two teams");
    let start = Log::new(Header {
        recorded_by: None,
        setup,
        names: Default::default(),
        avatars: Default::default(),
        recorded_at: 0,
    })
    .to_bytes()
    .expect("in memory");
    let records = bytes.split(|&byte| byte == b'\n').filter_map(|body| replay::framed(body).ok());
    let records = records.collect::<Vec<_>>().concat();
    for file in [bytes, &[&start[..8], &records].concat(), &[&start[..], &records].concat()] {
        replay::SeekableReplay::read(file).ok();
        replay::UnverifiedLog::read(file).map(|log| log.divergence(&log)).ok();
    }
}

/// Parses a message of relayed packets, as both the server and the game do. Writing it back must
/// give the same bytes, which shows that none is skipped or passed on twice.
pub fn relay_message(bytes: &[u8]) {
    let Ok(packets) = relay::parse(bytes) else { return };
    let mut written = Vec::new();
    let fits = packets.into_iter().all(|(peer, packet)| relay::append(&mut written, peer, packet));
    assert_eq!(fits, bytes.len() <= MAX_MESSAGE_BYTES);
    assert!(!fits || written == bytes);
}

/// Passes `bytes` to every text parser, and to the STUN parser.
pub fn text(bytes: &[u8]) {
    crate::cli::play_scenarios(bytes, std::io::sink()).ok();
    stackmates_signaling::answer_stun(bytes, ([192, 0, 2, 1], 1).into());
    let (settings, _) = crate::store::Settings::from_bytes(bytes);
    crate::store::TetrioConfig::parse(bytes).map(|config| config.applied_to(&settings)).ok();
    let Ok(text) = str::from_utf8(bytes) else { return };
    if let Ok(code) = text.parse::<RoomCode>() {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
    if let Ok(server) = text.parse::<ServerUrl>() {
        assert_eq!(server.to_string().parse(), Ok(server));
    }
    text.parse::<RoomLink>().ok();
    if let Ok(name) = text.parse::<Name>() {
        assert!(name.as_str().chars().all(|character| sanitize_char(character) == Some(character)));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(300))]

        #[test]
        fn no_bytes_panic_a_target(bytes in prop::collection::vec(prop_oneof![0..8u8, any::<u8>()], 0..200)) {
            super::replay_file(&bytes);
            super::relay_message(&bytes);
            super::text(&bytes);
            super::hostile_peer(&bytes);
        }
    }
}
