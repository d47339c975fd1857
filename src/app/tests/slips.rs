//! One press does one thing, and one slip loses nothing.

use KeyCode::{Backspace, Enter, Escape, O, R, Right, Space, Tab, Up};
use stackmates_bot::Level;
use stackmates_room::Command::{AddBot, SetRules, SetTeam};
use stackmates_sim::Team;

use super::*;
use crate::controls::{Keymap, Scheme};

impl Desk {
    /// Presses the arrow at the right of the value that reads `shown`, or with -1 at its left.
    pub(super) fn step(&mut self, shown: &str, direction: f32) {
        self.click_at(self.place_of(shown) + vec2(40.0 * direction, 0.0));
    }
}

#[test]
fn a_double_click_on_remove_only_removes_the_bot() {
    let friends = Friends::in_a_room(1);
    let mut desk = friends.desk(0);
    desk.command([AddBot(Level::Easy), AddBot(Level::Easy), SetTeam(Seat::ALL[0], Team::C)]);
    desk.click("Momo");
    let (remove, used) = (desk.place_of("Remove"), desk.driver.inputs_used);
    for _ in 0..2 {
        desk.mouse_click(remove);
        desk.run(120);
    }
    assert_eq!(desk.seats(), ["Ann C 0", "Koko free 0"]);
    assert_eq!(desk.driver.inputs_used, used + 1);
}

#[test]
fn the_second_half_of_a_double_click_misses_the_screen_that_the_first_has_opened() {
    for (gap, is_second_click) in [(120, false), (400, true)] {
        let friends = Friends::in_a_room(1);
        let mut desk = friends.desk(0);
        let seat = desk.place_of("Empty. Press to add a bot");
        for wait in [gap, 120] {
            desk.mouse_click(seat);
            desk.run(wait);
        }
        assert_eq!(desk.seats().len(), 2);
        assert_eq!(desk.shows("Bot's level"), is_second_click);
    }
}

#[test]
fn a_button_acts_on_a_release_inside_it() {
    let mut desk = Desk::with_settings("");
    let [settings, help] = ["Settings", "Help"].map(|text| desk.place_of(text));
    for (release, opens) in [(help, false), (settings, true)] {
        desk.inbox.mouse_button_down_event(MouseButton::Left, settings.x, settings.y);
        desk.run(500);
        assert!(desk.driver.app.overlays.is_empty());
        desk.inbox.mouse_button_up_event(MouseButton::Left, release.x, release.y);
        desk.run(50);
        assert_eq!(!desk.driver.app.overlays.is_empty(), opens);
    }
}

#[test]
fn a_swipe_that_starts_on_a_row_changes_nothing() {
    let mut desk = Desk::with_settings("");
    desk.turn_to(SMALL_PHONE);
    desk.touch_text("Settings");
    let before = desk.model().settings.clone();
    for (area, _) in desk.driver.gui.click_areas() {
        desk.swipe(area.center(), area.center() - vec2(4.0, 150.0));
    }
    assert!(desk.model().settings == before);
    desk.run(2000);
    desk.reveal("Mute");
    desk.touch(vec2(340.0, desk.place_of("Mute").y));
    assert!(desk.model().settings.sound.muted);
}

#[test]
fn the_summary_stays_while_space_is_still_being_tapped() {
    let mut desk = Desk::with_settings("");
    desk.go(Navigation::PlaySolo(Mode::named("marathon").unwrap()));
    for _ in 0..80 {
        desk.tap(Space);
        desk.run(150);
    }
    assert!(desk.shows("Game over"));
    desk.run(700);
    desk.press(&[Space]);
    assert!(desk.shows("Ready"));
    while !desk.shows("Game over") {
        desk.press(&[Space]);
    }
    desk.press(&[R]);
    assert!(desk.shows("Ready"), "a key that was not played with counts at once");
}

#[test]
fn clear_it_clears_one_key_however_late_or_often_it_is_tapped() {
    let mut desk = Desk::with_settings("keys.left = ['J']");
    desk.turn_to(SMALL_PHONE);
    ["Settings", "Keys", "Space"].into_iter().for_each(|text| desk.touch_text(text));
    desk.run(6000);
    let clear = desk.place_of("Clear it");
    (0..3).for_each(|_| desk.touch(clear));
    let keymap = desk.model().settings.keymap(Scheme::Keyboard).clone();
    assert_eq!((keymap.keys(Control::Drop).len(), keymap.keys(Control::Left)[0].name()), (0, "J"));

    desk.click_each(&["Restore the defaults", "Cancel"]);
    assert!(*desk.model().settings.keymap(Scheme::Keyboard) == keymap);
    desk.click_each(&["Restore the defaults", "Restore the defaults"]);
    assert!(
        *desk.model().settings.keymap(Scheme::Keyboard) == Keymap::default_for(Scheme::Keyboard)
    );
}

#[test]
fn removing_a_friend_asks_first_and_can_be_undone() {
    let friends = Friends::in_a_room(2);
    let link = friends.desk(0).fragment().unwrap();
    friends.desk(1).press(&[KeyCode::B]);
    friends.desk(0).click_each(&["Bo", "Remove"]);
    friends.desk(0).press(&[Space]);
    assert_eq!(friends.desk(0).seats().len(), 2, "Cancel has the focus");
    friends.desk(0).click_each(&["Bo", "Remove", "Remove"]);
    friends.desk(1).wait_until(2, |desk| !desk.is_in_room());
    friends.desk(1).click("OK");

    friends.desk(0).click_each(&["Removed: 1", "Allow back"]);
    friends.desk(1).enter_by(link);
    assert_eq!(friends.desk(0).seats(), ["Ann free 0", "Bo B 0"]);
}

#[test]
fn giving_up_leaving_and_closing_the_window_ask_first_in_a_match() {
    let mut desk = Desk::playing(Preset::Party, "");
    desk.press(&[Escape]);
    for (entry, question) in
        [("Give up and watch", "Give up?"), ("Leave the room", "Leave the room?")]
    {
        desk.click(entry);
        desk.assert_says(question);
        desk.press(&[Space]);
    }
    desk.go(Navigation::AskToQuit);
    desk.frame();
    assert!(desk.asked.is_empty() && desk.says("Leaving gives it up"));
    desk.press(&[Escape, Escape]);
    assert_eq!(desk.actions(), []);
}

#[test]
fn a_second_enter_after_a_mistyped_code_creates_no_room() {
    use stackmates_net::{Destination, JoinError, ServerUrl};
    for window in [STAGE.size(), SMALL_PHONE] {
        let (mut desk, server) = (Desk::with_settings(""), ServerUrl::this_computer(1));
        let to = Destination::new(server, "AC3X9".parse().unwrap(), false);
        desk.window = window;
        desk.go(Navigation::Fail(stackmates_client::Failure::Join(JoinError::NoSuchRoom(0)), to));
        desk.run(50);
        desk.check();
        desk.press(&[Enter]);
        assert!(desk.model().destination.is_none() && desk.shows("AC3X9"));
    }
}

#[test]
fn an_enter_in_the_frame_of_the_last_letter_takes_the_whole_name() {
    let mut desk = Desk::first_start();
    desk.type_text("B");
    desk.inbox.char_event('o', KeyMods::default(), false);
    desk.press(&[Enter]);
    assert_eq!(desk.model().nickname().as_str(), "Bo");
}

#[test]
fn a_half_typed_name_is_discarded() {
    let mut desk = Desk::with_settings("");
    desk.click_each(&["Ann", "Ann"]);
    desk.type_text("Z");
    desk.press(&[Escape]);
    desk.click("Ann");
    desk.press(&[KeyCode::End, Backspace, Backspace, Backspace, Enter]);
    desk.back();
    desk.back();
    assert_eq!(desk.killed().model().nickname().as_str(), "Ann");
}

#[test]
fn the_start_waits_for_the_owners_edit() {
    let friends = Friends::in_a_room(2);
    friends.desk(0).press(&[R, O, O]);
    friends.desk(0).step("Party", 1.0);
    friends.desk(1).press(&[R]);
    friends.desk(1).run(2000);
    friends.desk(1).assert_says("Waiting for Ann to finish a change");
    friends.desk(0).click("Done");
    friends.desk(0).run(500);
    friends.start_match(&[0, 1]);
    assert_eq!(friends.desk(1).current(|it| it.game().rules().preset), Preset::Modern);
}

#[test]
fn a_change_of_preset_can_be_taken_back() {
    let rules = Rules::from(Preset::Party).with(|it| (it.width, it.hold) = (14, false));
    let friends = Friends::in_a_room(1);
    let mut desk = friends.desk(0);
    desk.command([SetRules(rules)]);
    for way_out in [&[Escape, Escape][..], &[KeyCode::Left, Enter]] {
        desk.press(&[O, O]);
        desk.step("Party", 1.0);
        assert!(desk.shows("Modern") && desk.shows("14"));
        desk.press(way_out);
        assert!(desk.state().rules == rules && desk.shows("I am ready"));
    }
    desk.press(&[O, O, Tab, Right, Escape]);
    desk.click("Cancel");
    assert_eq!(desk.state().rules, rules);
}

#[test]
fn a_stopped_board_takes_no_keys() {
    let friends = Friends::in_a_room(3);
    friends.start_match(&[0, 1, 2]);
    let mut desk = friends.desk(0);
    internet::set_broken(true);
    desk.wait_for(15, "Waiting for");
    desk.press(&[Space; 20]);
    internet::set_broken(false);
    desk.wait_until(15, |desk| !desk.says("Waiting for"));
    desk.run(2000);
    desk.press(&[Right]);
    assert_eq!(desk.actions(), [Action::Right]);
}

#[test]
fn keys_in_one_slow_frame_all_count_in_a_replay() {
    let mut desk = Desk::with_settings("");
    desk.display_frame = Duration::from_millis(50);
    desk.watch(SeekableReplay::read(super::replays::PARTY).unwrap());
    desk.frame();
    (0..3).for_each(|_| desk.tap(Up));
    desk.run(200);
    assert!(desk.shows("8×"));
}
