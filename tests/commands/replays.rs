//! `replay`, and how it treats damaged files.

use serde_json::json;
use stackmates::replay::{self, ReplayError};

use crate::support::{Outcome, run, run_in, short_replay};

fn verify(bytes: &[u8]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), bytes).unwrap();
    run_in(folder.path(), "replay verify --json file", b"")
}

#[test]
fn a_replay_cut_anywhere_plays_as_far_as_it_goes() {
    let file = short_replay();
    let frames: Vec<_> = (0..file.len())
        .filter_map(|length| match replay::verify(&file[..length]) {
            Ok(ending) => Some(ending.frames).filter(|_| ending.outcome.is_none()),
            Err(error) => {
                assert!(
                    matches!(error, ReplayError::Foreign | ReplayError::NoHeader),
                    "{length}: {error}"
                );
                None
            }
        })
        .collect();
    assert!(frames.is_sorted() && frames[0] == 0 && frames.last() == Some(&180));
    assert_eq!(verify(&file[..file.len() - 1]).lines()[0]["outcome"], "abandoned");
}

#[test]
fn any_flipped_bit_in_a_replay_is_an_error_that_names_the_place() {
    let mut file = short_replay();
    for bit in 0..file.len() * 8 {
        file[bit / 8] ^= 1 << (bit % 8);
        assert!(replay::verify(&file[..]).is_err(), "bit {bit}");
        file[bit / 8] ^= 1 << (bit % 8);
    }
    *file.last_mut().unwrap() ^= 1;
    verify(&file).fails(1, "after frame 180, is bad: its CRC does not match");
}

/// Changes the body of the record at `offset` and updates its CRC. Returns the next record's
/// offset.
fn forge(file: &mut [u8], offset: usize, change: impl FnOnce(&mut [u8])) -> usize {
    let end = offset + 4 + usize::from(u16::from_le_bytes([file[offset], file[offset + 1]]));
    change(&mut file[offset + 4..end]);
    let crc = crc32fast::hash(&file[offset..end]);
    file[end..end + 4].copy_from_slice(&crc.to_le_bytes());
    end + 4
}

#[test]
fn forged_foreign_and_huge_files_get_a_clear_error() {
    let file = short_replay();
    let forged = |offset, change: fn(&mut [u8])| {
        let mut file = file.clone();
        forge(&mut file, offset, change);
        verify(&file)
    };
    let first_frames = forge(&mut file.clone(), 8, |_| {});
    forged(8, |header| header[1] = 9).fails(1, "format version 9");
    forged(8, |header| {
        let width = header.windows(10).position(|text| text == b"\"width\":10").unwrap();
        header[width + 8..width + 10].copy_from_slice(b" 1");
    })
    .fails(1, "width is 1, but must be from 4 to 100");
    forged(first_frames, |frames| frames[5] ^= 1)
        .fails(1, "the checksum at frame 60 does not match");
    forged(first_frames, |frames| frames[1] = 7).fails(1, "does not follow on from frame 0");
    verify(b"").fails(1, "not a Stackmates replay");
    verify(b"\x89PNG\r\n\x1a\n....").fails(1, "not a Stackmates replay");
    run("replay verify missing", b"").fails(1, "missing");
    run("replay verify .", b"").fails(1, ".:");

    let chat_record = format!(
        "C{}",
        json!({"frame": 0, "name": "A", "text": "x".repeat(60_000), "team_only": false})
    );
    let length = chat_record.len() as u16;
    let mut record =
        [&length.to_le_bytes()[..], &(!length).to_le_bytes(), chat_record.as_bytes(), &[0; 4]]
            .concat();
    forge(&mut record, 0, |_| {});
    let huge = [&file[..], &record.repeat(1200)].concat();
    assert!(matches!(replay::verify(&huge[..]), Err(ReplayError::TooLarge)));
}

#[test]
fn diff_names_where_two_logs_part_and_refuses_two_matches() {
    use stackmates::sim::Action;
    let (folder, whole) = (tempfile::tempdir().unwrap(), include_bytes!("../replays/party.replay"));
    let original = stackmates_replay::Log::read(&whole[..]).unwrap();
    let mut changed = stackmates_replay::Log::new(original.header().clone());
    for (frame, mut entry) in original.entries().iter().copied().enumerate().take(200) {
        if frame == 77 {
            entry.inputs[4].push(Action::Discard);
        }
        changed.push(entry);
    }
    let other = include_bytes!("../replays/modern.replay");
    for (name, file) in
        [("a", &whole[..]), ("b", &changed.to_bytes().unwrap()), ("c", other), ("d", b"?")]
    {
        std::fs::write(folder.path().join(name), file).unwrap();
    }
    let diff = |files: &str| run_in(folder.path(), &format!("replay diff {files}"), b"");
    assert_eq!(diff("a b").out, "The inputs differ at frame 77, for seat 5.\n");
    assert_eq!(
        diff("b a --json").lines(),
        [json!({"differs": "inputs", "frame": 77, "seats": [5]})]
    );
    assert_eq!(diff("b b --json").lines(), [json!({"differs": "nothing", "frame": 200})]);
    diff("a c").fails(1, "not logs of one match");
    diff("a d").fails(1, "d: this is not a Stackmates replay");
    run_in(folder.path(), "replay watch d", b"").fails(1, "not a Stackmates replay");
}

#[test]
fn review_prints_each_seats_costliest_placements_and_names_an_empty_seat() {
    let review = |flags: &str| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::copy("tests/replays/dig.replay", folder.path().join("a.replay")).unwrap();
        run_in(folder.path(), &format!("replay review a.replay {flags}"), b"")
    };
    let seats = review("--json").lines();
    assert_eq!(
        Vec::from_iter(seats.iter().map(|it| it["name"].as_str().unwrap())),
        ["hard 1", "hard 2", "normal 3"]
    );
    assert_eq!(review("--json --seat 2").lines(), [seats[1].clone()]);
    let mistake = &seats[1]["mistakes"][0];
    assert!(
        mistake["cost"].as_u64().unwrap() > 150
            && mistake["keys"].as_str().unwrap().ends_with("drop")
    );
    assert_ne!(mistake["played"]["cells"], mistake["best"]["cells"]);
    assert!(review("--seat 2").out.contains(&format!("piece {}:", mistake["number"])));
    review("--seat 5").fails(1, "seat 5 is empty in this match, whose seats are 1, 2, 3");
    review("--seat 7").fails(2, "--seat");
}
