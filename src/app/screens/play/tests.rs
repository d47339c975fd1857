//! Real key events go through the real screen into a real match, with no window.

use std::time::Duration;

use macroquad::input::KeyCode::{
    self, Down, Enter, Escape, Left, Right, Space, Tab, Unknown, Up, X, Z,
};
use macroquad::miniquad::{EventHandler, KeyMods};

use super::*;
use crate::app::Strings;
use crate::app::input::Inbox;
use crate::app::screens::chat::ChatBox;
use crate::bot::Level;
use crate::play::Visitor;
use crate::room::{Command, Line, Line::Said};
use crate::sim::{Board, Frame, Preset, Rotation, Rules};
use crate::store::{DataDir, Language};

struct Desk {
    inbox: Inbox,
    ui: Ui,
    client: Client,
    chat: ChatBox,
    screen: PlayScreen,
    display_frame: Duration,
    _folder: tempfile::TempDir,
}

impl Desk {
    fn new() -> Self {
        Self::with(Preset::Party.into(), Handling::default())
    }

    fn with(rules: Rules, handling: Handling) -> Self {
        let _folder = tempfile::tempdir().unwrap();
        let visitor =
            Visitor { first_seed: Some(1), ..Visitor::new("Ann".parse().unwrap(), rules) };
        let mut client = visitor.enter(None, &DataDir::new(Some(_folder.path().into())));
        let mut ui = Ui::new(Strings::new(Language::English), || None);
        client.tick(ui.now);
        (0..5).for_each(|_| client.room_mut().command(Command::AddBot(Level::Easy)));
        client.room_mut().set_ready(true);
        while !client.current().is_some_and(Match::has_started) {
            ui.now += Duration::from_millis(10);
            client.tick(ui.now);
        }
        let (screen, display_frame) =
            (PlayScreen::new(client.current().unwrap(), handling), Duration::from_secs(1) / 60);
        Self {
            inbox: Inbox::default(),
            ui,
            client,
            chat: ChatBox::new(),
            screen,
            display_frame,
            _folder,
        }
    }

    fn run(&mut self, milliseconds: u64) {
        let end = self.ui.now + Duration::from_millis(milliseconds);
        while self.ui.now + self.display_frame / 2 < end {
            let now = self.ui.now + self.display_frame;
            self.ui.canvas.begin_frame(crate::app::paint::STAGE.size(), 1.0);
            self.ui.begin_frame(self.inbox.take(true), self.inbox.pointer, now);
            self.screen.take_keys(&mut self.ui, &mut self.client, &mut self.chat, now);
            self.client.tick(now);
            self.screen.frame(
                &mut self.ui,
                Scene { client: &mut self.client, chat: &mut self.chat, now, invitation: None },
            );
            self.ui.end_frame();
        }
    }

    fn hold(&mut self, key: KeyCode) {
        // The platform's own flag is wrong after a loss of focus.
        self.inbox.key_down_event(key, KeyMods::default(), true);
    }

    fn tap(&mut self, key: KeyCode) {
        self.hold(key);
        self.inbox.key_up_event(key, KeyMods::default());
    }

    fn type_key(&mut self, key: KeyCode, character: char) {
        self.inbox.char_event(character, KeyMods::default(), false);
        self.tap(key);
    }

    fn board(&self) -> &Board {
        &self.client.current().unwrap().game().boards()[0]
    }

    fn frame(&self) -> Frame {
        self.client.current().unwrap().game().frame()
    }

    fn column(&self) -> i32 {
        self.board().piece().unwrap().x
    }

    /// All that the player's seat has done, once that is final.
    fn actions(&mut self) -> Vec<Action> {
        self.run(700);
        self.client
            .current()
            .unwrap()
            .log()
            .entries()
            .iter()
            .flat_map(|entry| entry.inputs[0].actions())
            .collect()
    }
}

#[test]
fn a_held_key_stops_when_focus_goes_and_the_next_press_works() {
    let mut desk = Desk::new();
    desk.hold(Right);
    desk.run(50);
    desk.inbox.window_minimized_event();
    desk.run(600);
    desk.tap(Right);
    assert_eq!(desk.actions(), [Action::Right; 2]);
}

#[test]
fn opening_the_chat_stops_the_piece_and_keeps_the_two_kinds_of_keys_apart() {
    let mut desk = Desk::new();
    desk.hold(Right);
    desk.type_key(X, 'x');
    desk.tap(Enter);
    desk.inbox.char_event('x', KeyMods::default(), true);
    [(Z, 'z'), (Space, ' '), (KeyCode::Key1, '1')]
        .into_iter()
        .for_each(|(key, character)| desk.type_key(key, character));
    desk.run(600);
    desk.tap(Enter);
    desk.type_key(Z, 'z');
    assert_eq!(desk.actions(), [Action::Right, Action::Cw, Action::Ccw]);
    let said: Vec<_> = desk
        .client
        .room()
        .chat()
        .since(0)
        .filter_map(
            |line: &Line| if let Said(said) = line { Some(said.text.as_str()) } else { None },
        )
        .collect();
    assert_eq!(said, ["z 1"]);
}

#[test]
fn a_tap_left_while_holding_right_at_the_wall_goes_one_step_and_back() {
    for arr_ms in [33, 0] {
        let mut desk = Desk::with(Preset::Party.into(), Handling { arr_ms, ..Handling::default() });
        desk.hold(Right);
        desk.run(500);
        let wall = desk.column();
        desk.hold(Left);
        desk.run(80);
        assert_eq!(desk.column(), wall - 1);
        desk.inbox.key_up_event(Left, KeyMods::default());
        desk.run(50);
        assert_eq!(desk.column(), wall);
        assert!(desk.actions().len() < 10, "a key held against the wall sends nothing");
    }
}

#[test]
fn taps_within_one_frame_all_count_in_order() {
    let mut desk = Desk::new();
    [Left, Left, Up, Right, Space, Left, Down, Z].into_iter().for_each(|key| desk.tap(key));
    use Action as A;
    assert_eq!(
        desk.actions(),
        [A::Left, A::Left, A::Cw, A::Right, A::Drop, A::Left, A::Down, A::Ccw]
    );
}

#[test]
fn up_turns_the_other_way_in_classic() {
    let mut desk = Desk::with(Preset::Classic.into(), Handling::default());
    desk.tap(Up);
    desk.run(50);
    assert_eq!(desk.board().piece().unwrap().shape.rotation, Rotation::Left);
}

#[test]
fn a_drop_just_after_a_lock_is_ignored_unless_the_guard_is_off() {
    for (drop_guard_ms, drops) in [(150, 1), (0, 2)] {
        let mut desk = Desk::with(
            Preset::Party.into(),
            Handling { drop_guard_ms, soft_drop_ms: 0, ..Handling::default() },
        );
        desk.hold(Down);
        while desk.board().stack().height() == 0 {
            desk.run(17);
        }
        desk.inbox.key_up_event(Down, KeyMods::default());
        desk.tap(Space);
        desk.run(200);
        desk.tap(Space);
        assert_eq!(desk.actions().iter().filter(|&&action| action == Action::Drop).count(), drops);
    }
}

#[test]
fn every_seat_can_be_targeted_once_a_press_with_or_without_key_codes() {
    let mut desk = Desk::new();
    for digit in '1'..='6' {
        desk.type_key(Unknown, digit);
    }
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
        let mut desk = Desk::new();
        desk.display_frame = Duration::from_secs(1) / rate;
        let before = desk.frame();
        desk.run(10_000);
        assert_eq!(desk.frame() - before, 600, "at {rate} Hz");
    }
}

#[test]
fn tab_aims_while_playing_and_picks_the_large_board_once_out() {
    let mut desk = Desk::new();
    desk.tap(Tab);
    assert_eq!(desk.actions(), [Action::Aim(Some(Seat::ALL[1]))]);
    desk.client.current_mut().unwrap().press(Action::Resign);
    desk.run(100);
    desk.tap(Tab);
    desk.run(20);
    assert_eq!(desk.screen.watched, Seat::ALL[1]);
    desk.tap(KeyCode::Key5);
    desk.run(20);
    assert_eq!(desk.screen.watched, Seat::ALL[4]);
}

#[test]
fn the_menu_stops_a_match_against_bots() {
    let mut desk = Desk::new();
    desk.tap(Escape);
    desk.run(50);
    let stopped_at = desk.frame();
    desk.run(5000);
    assert_eq!(desk.frame(), stopped_at);
    desk.tap(Escape);
    desk.run(500);
    assert!((28..=31).contains(&(desk.frame() - stopped_at)));
}
