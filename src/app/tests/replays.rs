//! The list of replays, and the viewer.

use KeyCode::{Down, End, Escape, Left, PageDown, PageUp, Right, Space, Up};

use super::*;

pub(super) const PARTY: &[u8] = include_bytes!("../../../tests/replays/party.replay");

#[test]
fn the_viewer_pauses_steps_leaps_and_runs_from_a_quarter_to_eight_times_the_speed() {
    let mut desk = Desk::with_settings("");
    desk.watch(SeekableReplay::read(PARTY).unwrap());
    desk.press(&[Space, KeyCode::Home]);
    for (key, time) in
        [(Right, "0:05.00 /"), (PageDown, "0:05.01 /"), (PageUp, "0:05.00 /"), (Left, "0:00.00 /")]
    {
        desk.press(&[key]);
        assert!(desk.shows(time), "{time}");
    }
    for (key, time) in [(Down, "0:01.0"), (Up, "0:32.")] {
        desk.press(&[key; 6]);
        desk.press(&[KeyCode::Home, Space]);
        desk.run(4000);
        desk.press(&[Space]);
        assert!(desk.shows(time), "{time}");
    }
    desk.press(&[KeyCode::Key4]);
    assert!(desk.shows("4 · "));
    desk.press(&[End]);
    assert!(desk.shows("wins!"));
    desk.inbox.mouse_button_down_event(MouseButton::Left, 300.0, 660.0);
    desk.run(50);
    assert!(desk.shows("0:00.00 /"), "a click on the timeline seeks");
}

#[test]
fn a_match_is_listed_with_its_players_and_result_and_its_chat_comes_at_its_time() {
    let mut desk =
        Desk::playing(Rules::from(Preset::Party).with(|it| it.time_limit_s = Some(3)), "");
    desk.run(2000);
    desk.client(|client| client.room_mut().say("hello".parse().unwrap(), false, Duration::ZERO))
        .unwrap();
    desk.run(5000);
    assert!(desk.shows("Stack height") && desk.shows("Attack so far"));
    std::fs::write(desk.data().replay("old.replay"), &PARTY[..9]).unwrap();
    let mut desk = desk.restarted();
    desk.click("Replays");
    assert!(desk.shows("This replay cannot be played") && desk.shows("Ann, Momo, Koko"));
    desk.click("A draw");
    desk.run(1500);
    assert!(!desk.shows("hello"));
    desk.run(700);
    assert!(desk.shows("hello"));
    desk.press(&[Escape]);
    assert!(desk.shows("Ann, Momo, Koko"));
}

#[test]
fn the_list_shows_which_replay_goes_next_and_one_that_is_kept_never_does() {
    let mut desk = Desk::with_settings("");
    let data = desk.data().clone();
    let [old, new] =
        [1, 2].map(|id| data.folder("replays").unwrap().join(format!("{id:016x}-1.replay")));
    std::fs::write(&new, &PARTY[..9]).unwrap();
    std::fs::write(&old, PARTY).unwrap();
    let file = std::fs::File::options().write(true).open(&old).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    for text in ["Replays", "Oldest", "Keep"] {
        desk.click(text);
    }
    assert!(!desk.shows("wins!") && desk.shows("cannot be played"));
    desk.click("Kept");
    assert!(desk.shows("wins!") && !desk.shows("cannot be played"));
    data.prune_replays(0, &data.replay("in progress"));
    assert_eq!((old.exists(), new.exists()), (true, false));
}

#[test]
fn a_replay_that_a_browser_opens_from_a_file_is_kept_once() {
    let mut desk = Desk::with_settings("");
    desk.become_browser();
    for _ in 0..2 {
        desk.perform(StorageEffect::OpenFile("tests/replays/party.replay".into()));
    }
    let data = desk.data();
    data.prune_replays(0, &data.replay("in progress"));
    assert_eq!(Vec::from_iter(data.replays().iter().map(|it| it.bytes)), [PARTY.len() as u64]);
}

#[test]
fn a_recording_that_is_dropped_on_the_window_is_kept() {
    let mut desk = Desk::with_settings("");
    let path = desk.data().folder("replays").unwrap().join("0123456789abcdef-1.replay");
    std::fs::write(&path, PARTY).unwrap();
    desk.perform(StorageEffect::OpenFile(path));
    assert!(desk.data().prunable_replays().unwrap().is_empty());
}
