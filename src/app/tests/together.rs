//! Several people at one computer.

use KeyCode::{A, Enter, Escape, Left, R, Space, Tab};

use super::*;

impl Desk {
    /// Opens the room's dialog of players, and fills it with this many.
    pub(super) fn gather(&mut self, people: usize) {
        self.enter(Venue::OneComputer, Preset::default().into());
        self.run(100);
        for _ in 2..people {
            self.click(&self.tr(Text::PartyAdd));
        }
    }

    pub(super) fn actions_by_seat(&mut self) -> Vec<Vec<Action>> {
        self.run(700);
        let of_seat = |current: &mut Match, seat: Seat| {
            current
                .log()
                .entries()
                .iter()
                .flat_map(|entry| entry.inputs[seat.index()].actions())
                .collect()
        };
        self.current(|current| {
            current.local_seats().iter().map(|seat| of_seat(current, seat)).collect()
        })
    }
}

#[test]
fn two_halves_of_a_keyboard_and_each_gamepad_play_their_own_boards() {
    let mut desk = Desk::with_settings("");
    desk.gather(4);
    desk.press(&[Escape, KeyCode::N, R]);
    desk.run_until(Match::has_started);
    [A, Left, Enter, Tab, Space, KeyCode::M].into_iter().for_each(|key| desk.tap(key));
    for (pad, button) in [(1, PadButton::B), (0, PadButton::Right), (4, PadButton::Up)] {
        [true, false]
            .into_iter()
            .for_each(|is_down| desk.inbox.pad_event(PadEvent { pad, button, is_down }, desk.now));
    }
    use Action::{Aim, Cw, Drop};
    let expected = [
        vec![Action::Left, Aim(Some(Seat::ALL[1])), Drop],
        vec![Action::Left, Drop],
        vec![Action::Right],
        vec![Cw],
    ];
    assert_eq!(desk.actions_by_seat(), expected);
    assert!(desk.model().settings.sound.muted);
    assert_eq!(desk.current(|current| current.game().boards().len()), 5);
}

#[test]
fn one_who_chats_by_gamepad_neither_stops_nor_steers_the_others() {
    use PadButton::{Select, Up};
    let mut desk = Desk::with_settings("");
    desk.gather(3);
    desk.press(&[Escape, R]);
    desk.run_until(Match::has_started);
    desk.press_pad(&[Select, PadButton::A]);
    desk.type_key(A, 'a');
    desk.press_pad(&[Up, PadButton::Left, PadButton::A]);
    assert_eq!(desk.actions_by_seat(), [vec![Action::Left], vec![], vec![]]);
    assert_eq!(desk.said(), ["1"]);
}

#[test]
fn once_all_here_are_out_the_bots_are_watched_and_their_match_can_be_skipped() {
    let mut desk = Desk::with_settings("");
    desk.gather(2);
    desk.press(&[Escape]);
    let rules = Rules::from(Preset::Modern).with(|it| {
        it.time_limit_s = Some(40);
        it.garbage = false;
    });
    desk.client(|client| client.room_mut().command(stackmates_room::Command::SetRules(rules)));
    desk.press(&[KeyCode::N, KeyCode::N, R]);
    desk.run(3100);
    desk.press(&[Escape]);
    desk.click_each(&["Give up and watch", "Give up"]);
    desk.run(2100);
    assert!(desk.shows("Pick a board to watch"));
    desk.press(&[Escape]);
    desk.click("Skip to the result");
    desk.run(1000);
    assert_eq!(
        desk.current(|current| (current.end(), current.log().frames())),
        (Some(stackmates_client::End::Decided), 2400)
    );
}

#[test]
fn asking_who_plays_here_in_a_full_room_leaves_the_keys_alone() {
    let mut desk =
        Desk::playing(Rules::from(Preset::Party).with(|it| it.time_limit_s = Some(1)), "");
    desk.run(5000);
    desk.press(&[Escape, KeyCode::P, Escape, R]);
    desk.run(3200);
    desk.tap(Left);
    assert_eq!(desk.actions_by_seat(), [[Action::Left]]);
}

#[test]
fn a_companion_gets_a_team_and_gives_the_seat_back() {
    let mut desk = Desk::with_settings("");
    desk.gather(3);
    desk.click_each(&["Player 2", "Cancel"]);
    let second = desk.place_of("Player 2").y;
    let team =
        desk.canvas().written.iter().find(|it| it.text == "Team" && it.rect.center().y == second);
    desk.click_at(team.unwrap().rect.center());
    desk.press(&[KeyCode::Right]);
    assert_eq!(desk.seats(), ["Ann free 0", "Player 2 A 0", "Player 3 free 0"]);
    desk.press(&[Tab, Space]);
    assert_eq!(desk.seats(), ["Ann free 0", "Player 3 free 0"]);
    desk.press(&[Escape, KeyCode::W]);
    assert_eq!(desk.seats(), [""; 0]);
}
