//! The keys of a match.

use KeyCode::{C, Down, Enter, Escape, Left, Right, Space, Tab, Unknown, Up, X, Z};
use Preset::{Classic, Party};

use super::*;
use stackmates_sim::Rotation;

impl Desk {
    pub(super) fn column(&self) -> i32 {
        self.board().piece().unwrap().x
    }

    fn rotation(&self) -> Rotation {
        self.board().piece().unwrap().shape.rotation
    }

    fn frames(&self) -> u32 {
        self.current(|current| current.game().frame())
    }
}

#[test]
fn a_held_key_stops_when_focus_goes_and_the_next_press_works() {
    let mut desk = Desk::playing(Party, "");
    desk.hold(Right);
    desk.run(50);
    desk.inbox.window_minimized_event();
    desk.run(600);
    assert!(desk.shows("Paused"), "nobody else plays");
    desk.inbox.window_restored_event();
    desk.press(&[Escape, Right]);
    assert_eq!(desk.actions(), [Action::Right; 2]);
}

#[test]
fn opening_the_chat_stops_the_piece_and_keeps_the_two_kinds_of_keys_apart() {
    let mut desk = Desk::playing(Party, "");
    desk.hold(Right);
    desk.type_key(X, 'x');
    desk.tap(Enter);
    desk.inbox.char_event('x', KeyMods::default(), true);
    for (key, character) in [(Z, 'z'), (Space, ' '), (KeyCode::Key1, '1'), (KeyCode::M, 'm')] {
        desk.type_key(key, character);
    }
    desk.run(600);
    desk.tap(Enter);
    desk.type_key(Z, 'z');
    assert_eq!(desk.actions(), [Action::Right, Action::Cw, Action::Ccw]);
    assert_eq!(desk.said(), ["z 1m"]);
    assert!(!desk.model().settings.sound.muted);
}

#[test]
fn the_keys_of_a_composition_neither_send_nor_edit_the_message() {
    let mut desk = Desk::playing(Party, "");
    desk.press(&[Enter]);
    desk.inbox.char_event('好', KeyMods::default(), false);
    desk.release(Space);
    desk.press(&[KeyCode::O, KeyCode::K, KeyCode::K, KeyCode::Backspace, Left, Enter]);
    "ok".chars().for_each(|character| desk.inbox.char_event(character, KeyMods::default(), false));
    desk.release(Enter);
    desk.run(50);
    assert_eq!(desk.said(), [""; 0]);
    desk.press(&[Enter]);
    assert_eq!(desk.said(), ["好ok"]);
}

#[test]
fn a_tap_left_while_holding_right_at_the_wall_goes_one_step_and_back() {
    for arr_ms in [33, 0] {
        let mut desk = Desk::playing(Party, &format!("handling.arr_ms = {arr_ms}"));
        desk.hold(Right);
        desk.run(500);
        let wall = desk.column();
        desk.hold(Left);
        desk.run(80);
        assert_eq!(desk.column(), wall - 1);
        desk.release(Left);
        desk.run(50);
        assert_eq!(desk.column(), wall);
        assert!(desk.actions().len() < 10, "a key held against the wall sends nothing");
    }
}

#[test]
fn a_piece_slides_after_its_delay_and_at_its_rate() {
    let mut desk = Desk::playing(
        Rules::from(Party).with(|it| it.width = 40),
        "handling = {das_ms = 200, arr_ms = 50}",
    );
    let start = desk.column();
    desk.hold(Right);
    let columns = [190, 50, 500].map(|milliseconds| {
        desk.run(milliseconds);
        desk.column() - start
    });
    assert_eq!(columns, [1, 2, 12]);
}

#[test]
fn taps_within_one_frame_all_count_in_order_and_sound_once() {
    let mut desk = Desk::playing(Party, "");
    desk.heard.clear();
    [Left, Left, Up, Right, Space, Left, Down, Z].into_iter().for_each(|key| desk.tap(key));
    use Action as A;
    assert_eq!(
        desk.actions(),
        [A::Left, A::Left, A::Cw, A::Right, A::Drop, A::Left, A::Down, A::Ccw]
    );
    assert_eq!(desk.heard, [Cue::Move, Cue::Turn, Cue::Drop]);
}

#[test]
fn a_drop_then_left_in_one_frame_lands_on_the_ghost_and_moves_the_next_piece() {
    let mut desk = Desk::playing(Party, "");
    let before = desk.board();
    let (ghost, next) =
        (before.stack().landing(before.piece().unwrap()), before.preview(&Party.into())[0]);
    desk.tap(Space);
    desk.press(&[Left]);
    assert!(ghost.cells().into_iter().all(|(x, y)| desk.board().is_filled(x, y)));
    assert_eq!(
        desk.column(),
        stackmates_sim::Piece::spawning(next, &stackmates_sim::Preset::Party.into()).x - 1
    );
}

#[test]
fn each_key_is_in_the_very_next_frame_drawn_and_heard_once_at_any_display_rate() {
    for rate in [30, 60, 144, 360] {
        let mut desk = Desk::playing(Party, "");
        desk.display_frame = Duration::from_secs(1) / rate;
        desk.heard.clear();
        let start = desk.column();
        for (key, column) in [(Left, start - 1), (Right, start)].repeat(10) {
            desk.tap(key);
            desk.frame();
            assert_eq!(
                (desk.column(), desk.heard.pop()),
                (column, Some(Cue::Move)),
                "at {rate} Hz"
            );
        }
        assert_eq!((desk.actions().len(), desk.column(), desk.heard.len()), (20, start, 0));
    }
}

#[test]
fn up_turns_by_the_rules_unless_the_player_has_chosen() {
    for (preset, choice, rotation) in [
        (Party, "auto", Rotation::Right),
        (Classic, "auto", Rotation::Left),
        (Classic, "clockwise", Rotation::Right),
    ] {
        let mut desk = Desk::playing(preset, &format!("handling.up_turns = '{choice}'"));
        desk.press(&[Up]);
        assert_eq!(desk.rotation(), rotation);
    }
}

#[test]
fn a_turn_and_a_hold_before_a_spawn_count_as_the_handling_says() {
    use Action::{Cw, Drop, Hold};
    for (mode, expected) in
        [("off", vec![Drop]), ("tap", vec![Hold, Cw, Drop]), ("held", vec![Hold, Cw, Drop, Cw])]
    {
        let mut desk = Desk::counting_down(
            Party,
            &format!("handling = {{buffer_turn = '{mode}', buffer_hold = '{mode}'}}"),
        );
        desk.press(&[Z]);
        desk.run(2600);
        desk.hold(X);
        desk.tap(C);
        desk.run(600);
        desk.tap(Space);
        assert_eq!(desk.actions(), expected);
    }
}

#[test]
fn a_drop_just_after_a_lock_is_ignored_unless_the_guard_is_off() {
    for (guard, drops) in [(150, 1), (0, 2)] {
        let mut desk = Desk::playing(
            Party,
            &format!("handling = {{drop_guard_ms = {guard}, soft_drop_ms = 0}}"),
        );
        desk.hold(Down);
        desk.run_until(|current| current.game().boards()[0].stack().height() > 0);
        desk.release(Down);
        desk.tap(Space);
        desk.run(200);
        desk.tap(Space);
        assert_eq!(desk.actions().iter().filter(|&&action| action == Action::Drop).count(), drops);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn every_seat_can_be_targeted_once_a_press_with_or_without_key_codes() {
    let mut desk = Desk::playing(Party, "");
    let french = [Unknown, Unknown, Unknown, KeyCode::Apostrophe, Unknown, KeyCode::Minus];
    french.into_iter().zip('1'..).for_each(|(key, digit)| desk.type_key(key, digit));
    desk.run(50);
    desk.type_key(KeyCode::Key3, '3');
    desk.type_key(Unknown, 'я');
    let expected =
        Seat::ALL.map(Action::UseOn).into_iter().chain([Action::UseOn(Seat::ALL[2]), Action::Ccw]);
    assert_eq!(desk.actions(), Vec::from_iter(expected));
}

#[test]
fn any_display_rate_plays_600_frames_in_ten_seconds() {
    for rate in [30, 60, 144] {
        let mut desk = Desk::playing(Party, "");
        desk.display_frame = Duration::from_secs(1) / rate;
        let before = desk.frames();
        desk.run(10_000);
        assert_eq!(desk.frames() - before, 600, "at {rate} Hz");
    }
}

#[test]
fn rebound_keys_and_a_gamepad_play_side_by_side() {
    let mut desk = Desk::playing(Party, "keys = {left = ['J', 'H'], hold = 'Left'}");
    desk.press(&[KeyCode::J, KeyCode::H, Left, C]);
    desk.press_pad(&[PadButton::Right, PadButton::A, PadButton::B, PadButton::Y, PadButton::Up]);
    use Action as A;
    assert_eq!(
        desk.actions(),
        [A::Left, A::Left, A::Hold, A::Right, A::Ccw, A::Cw, A::Discard, A::Drop]
    );
}

#[test]
fn tab_and_a_click_aim_while_playing_and_pick_the_large_board_once_out() {
    let mut desk = Desk::playing(Party, "");
    desk.tap(Tab);
    desk.click("Tata");
    assert_eq!(desk.actions(), [Action::Aim(Some(Seat::ALL[3])), Action::Aim(Some(Seat::ALL[5]))]);
    desk.current(|current| current.press(Action::Resign));
    desk.run(100);
    desk.press(&[Tab]);
    assert!(desk.shows("2 · Team A"));
    desk.press(&[KeyCode::Key5]);
    assert!(desk.shows("5 · Team B"));
}

#[test]
fn the_menu_stops_a_match_against_bots() {
    let mut desk = Desk::playing(Party, "");
    desk.press(&[Escape]);
    let stopped_at = desk.frames();
    desk.run(5000);
    assert_eq!(desk.frames(), stopped_at);
    desk.tap(Escape);
    desk.run(500);
    assert!((28..=31).contains(&(desk.frames() - stopped_at)));
}

#[test]
fn an_item_that_changes_nothing_still_shows_and_sounds() {
    let mut desk = Desk::playing(Party, "");
    desk.current(|current| {
        current.give(Seat::ALL[0], stackmates_sim::Item::new(stackmates_sim::ItemKind::Clear, 0))
    });
    desk.press(&[KeyCode::S]);
    assert!(
        desk.shows("Clear · No effect")
            && desk.canvas().written.iter().any(|line| line.text == "No effect")
    );
    assert!(desk.heard.contains(&Cue::Dud));
}
