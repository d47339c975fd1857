//! A reload or a short absence loses nothing.

use KeyCode::{B, Escape, Space};
use stackmates_bot::Level;
use stackmates_client::End;
use stackmates_room::Command::{AddBot, SetRules, SetTeam};
use stackmates_sim::Team;

use super::*;

impl Desk {
    fn pieces_placed(&self) -> u32 {
        self.current(|current| current.log().stats().of(current.own_seat().unwrap()).pieces)
    }

    fn has_its_seat(&self) -> bool {
        self.client(|client| client.current().is_some_and(Match::is_playing))
    }

    /// Plays the match to its end, and checks that its one replay holds all of it.
    fn finish_and_verify(&mut self) {
        self.run_until(|current| current.end().is_some());
        assert_eq!(self.current(|current| current.end()), Some(End::Decided));
        let [replay] = &self.data().replays()[..] else { panic!("one match has one replay") };
        let ending = stackmates_replay::verify(std::fs::File::open(&replay.path).unwrap());
        assert_eq!(ending.unwrap(), self.current(|current| current.log().ending()));
    }
}

#[test]
fn a_host_who_is_alone_gets_the_room_and_its_match_back() {
    let (friends, rules) = (Friends::in_a_room(1), timed(12).with(|it| it.width = 12));
    let team = SetTeam(Seat::ALL[1], Team::B);
    friends.desk(0).command([AddBot(Level::Hard), AddBot(Level::Easy), team, SetRules(rules)]);
    friends.desk(0).say("brb");
    let seats = friends.desk(0).seats();
    friends.reload(0);
    let desk = friends.desk(0);
    assert_eq!((desk.seats(), desk.state().rules, desk.said()), (seats, rules, vec!["brb".into()]));
    drop(desk);

    friends.start_match(&[0]);
    friends.desk(0).press(&[Space; 3]);
    let cells =
        |board: Board| Vec::from_iter((0..12 * 8).map(|it| board.is_filled(it % 12, it / 12)));
    let stack = cells(friends.desk(0).board());
    friends.reload(0);
    let mut desk = friends.desk(0);
    desk.run(3000);
    assert!(desk.shows("Paused"));
    assert_eq!((cells(desk.board()), desk.pieces_placed()), (stack, 3));
    desk.click("Continue");
    desk.press(&[Space]);
    desk.finish_and_verify();
    assert_eq!(desk.pieces_placed(), 4);
}

#[test]
fn a_match_against_bots_and_its_companions_come_back_from_the_menu() {
    let mut desk = Desk::with_settings("");
    desk.gather(2);
    desk.press(&[Escape, KeyCode::N]);
    desk.command([SetRules(timed(8))]);
    desk.press(&[KeyCode::R]);
    desk.run(4000);
    desk.press(&[Space]);
    let seats = desk.seats();
    let mut desk = desk.killed();
    desk.click("Back to your match");
    desk.wait_for(1, "Paused");
    desk.click("Continue");
    desk.press(&[KeyCode::Enter]);
    assert_eq!(desk.seats(), seats);
    desk.finish_and_verify();
    let pieces = desk.current(|it| [0, 1].map(|seat| it.log().stats().of(Seat::ALL[seat]).pieces));
    assert_eq!(pieces, [1, 1]);
}

#[test]
fn the_only_player_gets_the_seat_back_while_a_friend_watches() {
    let friends = Friends::in_a_room(2);
    friends.desk(1).click("Only watch");
    friends.desk(0).command([AddBot(Level::Easy), SetRules(timed(15))]);
    friends.start_match(&[0]);
    friends.desk(0).press(&[Space; 2]);
    friends.reload(0);
    let mut desk = friends.desk(0);
    desk.wait_until(3, Desk::has_its_seat);
    desk.click("Continue");
    desk.press(&[Space]);
    desk.finish_and_verify();
    assert_eq!(desk.pieces_placed(), 3);
    let ending = desk.current(|current| current.log().ending());
    drop(desk);
    friends.desk(1).finish_and_verify();
    assert_eq!(friends.desk(1).current(|current| current.log().ending()), ending);
}

#[test]
fn a_match_comes_back_to_the_last_player_after_the_others_have_left_it() {
    let friends = Friends::in_a_room(2);
    friends.desk(0).command([AddBot(Level::Easy), SetRules(timed(25))]);
    friends.start_match(&[0, 1]);
    friends.reload(1);
    friends.desk(1).wait_until(10, Desk::has_its_seat);
    friends.desk(0).resign();
    friends.desk(0).run(4000);
    friends.desk(0).go(Navigation::ToMenu);
    friends.desk(1).run(2000);
    friends.desk(1).press(&[Space; 2]);
    friends.desk(1).run(1500);
    friends.reload(1);
    let mut desk = friends.desk(1);
    assert_eq!(desk.pieces_placed(), 2);
    desk.click("Continue");
    desk.press(&[Space]);
    desk.run(700);
    assert_eq!(desk.pieces_placed(), 3);
    desk.finish_and_verify();
    assert_eq!(desk.current(|current| current.log().frames()), 25 * 60);
}

#[test]
fn a_player_who_rejoins_has_one_replay_with_all_its_chat() {
    let friends = Friends::in_a_room(2);
    friends.desk(0).command([SetRules(timed(15))]);
    friends.start_match(&[0, 1]);
    friends.desk(0).say("before");
    friends.reload(1);
    friends.desk(0).say("after");
    let mut desk = friends.desk(1);
    desk.finish_and_verify();
    let file = std::fs::File::open(desk.data().replays().remove(0).path).unwrap();
    let said = SeekableReplay::read(file).unwrap().chat_records;
    assert_eq!(Vec::from_iter(said.iter().map(|it| it.text.as_str())), ["before", "after"]);
}

#[test]
fn a_guest_who_was_away_has_their_team_wins_and_chat() {
    let friends = Friends::in_a_room(2);
    friends.desk(1).press(&[B]);
    friends.desk(1).say("hello");
    friends.start_match(&[0, 1]);
    friends.desk(0).resign();
    friends.desk(0).run(4000);
    let (link, away) = (friends.desk(0).fragment().unwrap(), friends.take(1));
    friends.desk(0).wait_until(20, |desk| desk.seats() == ["Ann free 0"]);

    friends.put(1, away.killed());
    let mut guest = friends.desk(1);
    guest.enter_by(link);
    assert_eq!(guest.seats(), ["Ann free 0", "Bo B 1"]);
    assert_eq!(guest.said(), ["hello"]);
}

#[test]
fn the_crown_comes_back_to_a_host_who_reloads() {
    let friends = Friends::in_a_room(3);
    friends.desk(1).press(&[KeyCode::O]);
    friends.reload(0);
    friends.desk(0).wait_until(3, Desk::is_owner);
    friends.desk(0).run(2000);
    assert_eq!([0, 1, 2].map(|index| friends.desk(index).is_owner()), [true, false, false]);
    assert_eq!(friends.desk(2).seats(), ["Ann free 0", "Bo free 0", "Cy free 0"]);
}

#[test]
fn a_stand_in_finishes_an_edit_before_the_crown_goes_back() {
    let friends = Friends::in_a_room(2);
    let link = friends.desk(0).fragment().unwrap();
    let away = friends.take(0);
    friends.desk(1).wait_until(15, Desk::is_owner);
    friends.desk(1).press(&[KeyCode::O, KeyCode::O]);
    friends.desk(1).step("Party", 1.0);
    friends.put(0, away.killed());
    friends.desk(0).enter_by(link);
    friends.desk(0).run(2000);
    friends.desk(1).click("Done");
    friends.desk(0).wait_until(3, Desk::is_owner);
    assert_eq!(friends.desk(0).state().rules.preset, Preset::Modern);
}

#[test]
fn a_room_outlives_a_reload_by_everyone_at_once() {
    let friends = Friends::in_a_room(2);
    friends.desk(1).press(&[B]);
    friends.desk(0).command([AddBot(Level::Hard), SetRules(timed(60))]);
    let (link, seats) = (friends.desk(0).fragment().unwrap(), friends.desk(1).seats());
    let [host, guest] = [0, 1].map(|index| friends.take(index)).map(Desk::killed);
    for (index, desk) in [(1, guest), (0, host)] {
        friends.put(index, desk);
        friends.desk(index).enter_by(link.clone());
    }
    let mut host = friends.desk(0);
    host.wait_until(3, Desk::is_owner);
    assert_eq!((host.seats(), host.state().rules), (seats, timed(60)));
}

#[test]
fn a_setting_outlives_a_reload_in_the_very_next_frame() {
    let mut desk = Desk::with_settings("");
    desk.tap(KeyCode::M);
    desk.frame();
    assert!(desk.killed().model().settings.sound.muted);
}

#[test]
fn back_closes_the_settings_over_a_match_and_leaves_the_site_only_from_the_menu() {
    let mut desk = Desk::playing(Preset::Party, "");
    desk.press(&[Escape]);
    desk.click("Settings");
    assert!(desk.driver.app.can_go_back());
    desk.back();
    assert!(desk.driver.app.overlays.is_empty() && desk.shows("Continue"));
    desk.go(Navigation::ToMenu);
    assert!(!desk.driver.app.can_go_back());
}
