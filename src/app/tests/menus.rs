//! The menus, by keyboard, mouse and gamepad, and what they save.

use KeyCode::{Down, Enter, Escape, F1, Left, PageDown, Right, Space};

use super::*;
use crate::controls::{Key, Scheme};
use crate::verdict::Verdict;
use stackmates_room::Tally;

/// Returns what the touch asked for.
fn touch(desk: &mut Desk, text: &str) -> Vec<PlatformEffect> {
    desk.touch_text(text);
    std::mem::take(&mut desk.asked)
}

#[test]
fn the_first_start_asks_for_a_nickname_once() {
    let mut desk = Desk::first_start();
    assert!(desk.shows("What should your friends call you?"));
    desk.type_key(KeyCode::B, 'B');
    desk.type_key(KeyCode::O, 'o');
    desk.run(50);
    desk.press(&[Enter]);
    let desk = desk.restarted();
    assert!(desk.shows("Against bots") && desk.shows("Bo"));
}

#[test]
fn a_gamepad_alone_types_a_name_changes_a_setting_plays_and_chats() {
    use PadButton::*;
    let mut desk = Desk::first_start();
    desk.press_pad(&[A, Down, A, Right, A, X, A, Up, Up, Left, Left, A]);
    assert_eq!(desk.model().nickname().as_str(), "qw");
    desk.press_pad(&[Down, Right, Right, A, Down, Down, Right, B]);
    assert_eq!(desk.model().settings.sound.music, 65);
    desk.press_pad(&[Up, Left, Left, Left, Left, A]);
    desk.run(3200);
    desk.press_pad(&[Select, Up, A, Down, A]);
    assert!(desk.shows("qw: ") && desk.shows("/"));
    desk.press_pad(&[Start]);
    assert!(desk.shows("Leave the room"));
    assert_eq!(desk.current(|current| current.game().boards()[0].stack().height()), 0);
}

#[test]
fn a_key_is_rebound_by_mouse_shows_its_conflict_and_is_in_the_help_after_a_restart() {
    let mut desk = Desk::with_settings("");
    for text in ["Settings", "Keyboard", "Space"] {
        desk.click(text);
    }
    desk.press(&[KeyCode::M]);
    assert!(
        desk.shows(r#"M is bound to both "Drop" and "Mute""#) && !desk.model().settings.sound.muted
    );
    desk.press(&[Space, Escape, Space, KeyCode::LeftShift]);
    assert!(!desk.shows("bound to both"));
    let mut desk = desk.restarted();
    assert_eq!(
        desk.model().settings.keymap(Scheme::Keyboard).keys(Control::Drop),
        [Key::Keyboard("LeftShift")]
    );
    desk.press(&[F1]);
    assert!(desk.shows("L Shift") && !desk.shows("Space"));
}

#[test]
fn the_board_in_the_settings_takes_the_keys_until_escape() {
    let mut desk = Desk::with_settings("");
    desk.click("Settings");
    desk.press(&[PageDown; 2]);
    desk.click("Try it here");
    desk.heard.clear();
    desk.press(&[Left, Space, Escape]);
    assert_eq!(desk.heard, [Cue::Move, Cue::Drop]);
    assert!(desk.shows("Try it here"));
}

#[test]
fn help_opens_over_every_screen_and_while_typing() {
    let mut desk = Desk::with_settings("");
    for keys in [
        &[][..],
        &[Right, Right, Enter],
        &[Escape, Down, Enter],
        &[Escape, KeyCode::Up, Left, Enter],
        &[Enter],
    ] {
        desk.press(keys);
        desk.press(&[F1]);
        assert!(desk.shows("How to play"));
        desk.press(&[F1]);
        assert!(!desk.shows("How to play"));
    }
}

#[test]
fn a_match_goes_into_the_record_which_the_room_shows() {
    let mut desk =
        Desk::playing(Rules::from(Preset::Party).with(|it| it.time_limit_s = Some(1)), "");
    desk.run(5000);
    assert!(desk.heard.contains(&Cue::Draw));
    desk.press(&[Escape]);
    assert!(desk.shows("0W 0L 1D"));
    desk.press(&[KeyCode::R]);
    desk.run(3800);
    let desk = desk.restarted();
    let profile = &desk.model().records.profile;
    assert_eq!(Tally::from(profile.tally), Tally { draws: 1, ..Tally::default() });
    let verdicts: Vec<_> = profile.recent.iter().map(|played| played.verdict).collect();
    assert_eq!(verdicts, [Verdict::Unfinished, Verdict::Draw]);
}

#[test]
fn leaving_once_ones_whole_team_is_out_is_a_loss() {
    let mut desk =
        Desk::playing(Rules::from(Preset::Party).with(|it| it.time_limit_s = Some(1)), "");
    desk.run(5000);
    desk.press(&[Escape, KeyCode::F, KeyCode::R]);
    desk.run(3100);
    desk.current(|current| current.press(Action::Resign));
    desk.run(700);
    assert_eq!(desk.restarted().model().records.profile.recent[0].verdict, Verdict::Loss);
}

#[test]
fn a_click_elsewhere_closes_the_chat_and_the_mouse_alone_reaches_the_menu() {
    let mut desk = Desk::playing(Preset::Party, "");
    desk.click("Enter to chat");
    assert!(desk.shows("Say something"));
    desk.click_at(vec2(1250.0, 700.0));
    desk.click("Continue");
    assert!(desk.shows("Enter to chat"));
}

#[test]
fn nothing_drifts_under_reduced_motion() {
    for is_reduced in [false, true] {
        let mut desk = Desk::with_settings(&format!("display.reduced_motion = {is_reduced}"));
        let before = desk.canvas().corners();
        desk.run(700);
        assert_eq!(desk.canvas().corners() == before, is_reduced);
    }
}

#[test]
fn a_setting_of_the_wrong_type_is_named_and_the_rest_are_kept() {
    let desk = Desk::with_settings("[handling]\ndas_ms = [1]\narr_ms = 7");
    assert!(desk.shows("handling.das_ms") && desk.model().settings.handling.arr_ms.micros == 7000);
}

#[test]
fn a_folder_that_cannot_be_written_is_named_on_the_screen() {
    let mut desk = Desk::with_settings("");
    std::fs::create_dir(desk.folder.path().join("lock")).unwrap();
    desk.press(&[KeyCode::M]);
    desk.run(600);
    assert!(desk.shows("Saving failed") && desk.model().settings.sound.muted);
}

#[test]
fn keys_are_hidden_from_a_touch_until_one_is_pressed() {
    let mut desk = Desk::with_settings("");
    touch(&mut desk, "Help");
    touch(&mut desk, "Back");
    assert!(desk.shows("Against bots") && !desk.shows("F1"));
    desk.press(&[Right]);
    assert!(desk.shows("F1"));
}

#[test]
fn a_finger_clears_a_key_and_has_a_setting_explained() {
    let mut desk = Desk::with_settings("");
    desk.window = vec2(390.0, 664.0);
    desk.frame();
    for text in ["Settings", "Keys", "Space", "Clear it", "Handling", "Drop guard"] {
        desk.reveal(text);
        touch(&mut desk, text);
    }
    assert_eq!(desk.model().settings.keymap(Scheme::Keyboard).keys(Control::Drop), []);
    assert!(desk.shows("For this long after"));
}

#[test]
fn a_nickname_is_changed_from_ones_own_seat() {
    let mut desk = Desk::with_settings("");
    desk.gather(2);
    for text in ["Done", "You · Change name", "Change name"] {
        desk.click(text);
    }
    desk.type_key(KeyCode::Z, 'Z');
    desk.run(50);
    desk.click("Done");
    desk.run(1500);
    let name = desk.client(|client| {
        let (state, (_, place)) =
            (client.room().state().unwrap(), client.room().my_seat().unwrap());
        state.player_card(place).name.clone()
    });
    assert_eq!(name.as_str(), "Z");
}

#[test]
fn a_browser_hands_over_replays_and_has_no_way_to_quit() {
    let mut desk =
        Desk::playing(Rules::from(Preset::Party).with(|it| it.time_limit_s = Some(1)), "");
    desk.run(5000);
    assert!(!desk.shows("Download"));
    desk.become_browser();
    desk.frame();
    let download = [PlatformEffect::Download(desk.data().replays().remove(0).path)];
    assert_eq!(touch(&mut desk, "Download"), download);

    desk.go(Navigation::ToMenu);
    desk.frame();
    assert!(!desk.shows("Quit"));
    touch(&mut desk, "Replays");
    assert_eq!(touch(&mut desk, "Download"), download);
    assert_eq!(touch(&mut desk, "Open a file"), [PlatformEffect::AskForFile]);
}

#[test]
fn the_chat_hides_the_buttons_under_it_from_a_finger() {
    let mut desk = Desk::with_settings("");
    desk.window = vec2(390.0, 664.0);
    desk.gather(2);
    touch(&mut desk, "Done");
    let leave = desk.place_of("Leave");
    touch(&mut desk, "Say something");
    desk.touch(leave);
    assert!(desk.driver.app.overlays.is_empty() && desk.is_in_room());
}

#[test]
fn a_mistyped_setting_is_named_without_a_dialog() {
    let desk = Desk::with_settings("[handling]\ndas = 100");
    assert!(desk.shows("handling.das is no setting") && desk.driver.app.overlays.is_empty());
}

#[test]
fn a_damaged_record_is_set_aside_and_its_new_place_is_named_once() {
    let desk = Desk::with_settings("");
    std::fs::write(desk.folder.path().join("profile.json"), "{").unwrap();
    let desk = desk.restarted();
    desk.assert_says("renamed to profile.json.damaged");
    assert!(desk.restarted().driver.app.overlays.is_empty());
}

#[test]
fn a_link_whose_code_is_cut_short_opens_the_form_with_a_message() {
    let mut desk = Desk::with_settings("");
    desk.follow_link("#AB3".into());
    desk.run(50);
    assert!(desk.shows("AB3") && desk.says("room code is cut short"));
}

#[test]
fn a_key_never_reaches_a_screen_that_has_just_been_covered() {
    let mut desk = Desk::with_settings("");
    desk.go(Navigation::Open(Page::Help));
    desk.press(&[Enter, Escape]);
    assert!(desk.model().room.is_none() && desk.shows("Against bots"));
}
