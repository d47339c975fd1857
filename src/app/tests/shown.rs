//! What a screen shows agrees with what the game has decided.

use KeyCode::{End, Enter, Escape, P, Space, Tab};
use stackmates_bot::{Bot, Level};
use stackmates_room::Command::SetRules;
use stackmates_sim::Happening;

use super::*;
use crate::app::paint::Art;
use crate::verdict::Verdict;

impl Desk {
    fn watch_newest_replay(&mut self) {
        self.perform(StorageEffect::WatchReplay(self.data().replays().remove(0).path));
        self.run(50);
    }

    fn cells_drawn(&self) -> usize {
        self.canvas().pictures.iter().filter(|it| matches!(it.0, Art::Tile(_))).count()
    }
}

#[test]
fn the_item_button_shows_who_will_get_a_harmful_item_while_a_teammate_is_aimed_at() {
    let mut desk =
        Desk::on_a_phone(Rules::from(Preset::Party).with(|it| it.item_min_lines = 1), "");
    desk.earn_an_item(false);
    desk.touch_board(Seat::ALL[1]);
    let button = desk.button(Control::Use);
    let shown = desk.canvas().pictures.iter().find_map(|&(art, at)| match art {
        Art::Avatar(avatar) if button.contains(at) => Some(avatar),
        _ => None,
    });
    desk.finger_tap(button.center());
    desk.frame();
    let current = desk.model().room.as_ref().unwrap().current.as_ref().unwrap();
    let to = current.events.iter().find_map(|event| match event.what {
        Happening::ItemUsed { to, .. } if event.seat == Seat::ALL[0] => Some(to),
        _ => None,
    });
    assert!(to.unwrap().index() >= 3);
    assert_eq!(shown, Some(current.header.avatars[to.unwrap().index()]));
}

#[test]
fn leaving_a_duel_is_a_loss_and_the_way_back_is_not_offered() {
    let friends = Friends::in_a_room(2);
    friends.start_match(&[0, 1]);
    let mut leaver = friends.desk(1);
    leaver.press(&[Escape]);
    leaver.click_each(&["Leave the room", "Leave"]);
    assert!(leaver.shows("0W 1L 0D") && !leaver.shows("Back to your"));
    assert_eq!(leaver.model().records.profile.recent[0].verdict, Verdict::Loss);
    drop(leaver);
    friends.desk(0).wait_for(5, "You win!");
}

#[test]
fn a_draw_is_a_loss_for_whoever_is_not_in_the_tie() {
    let friends = Friends::in_a_room(3);
    friends.desk(0).command([SetRules(timed(3))]);
    friends.start_match(&[0, 1, 2]);
    friends.desk(0).resign();
    friends.desk(0).wait_for(10, "Rematch");
    friends.desk(0).assert_says("You lose Bo, Cy tied for first place");
    friends.desk(1).wait_for(1, "A draw");
    let verdicts =
        [0, 1, 2].map(|index| friends.desk(index).model().records.profile.recent[0].verdict);
    assert_eq!(verdicts, [Verdict::Loss, Verdict::Draw, Verdict::Draw]);
}

#[test]
fn the_way_back_to_a_match_is_offered_only_while_its_room_is_there() {
    let friends = Friends::in_a_room(2);
    friends.start_match(&[0, 1]);
    friends.put(1, friends.take(1).killed());
    assert!(friends.desk(1).shows("Back to your match"));
    drop(friends.take(0));
    assert!(!friends.take(1).killed().shows("Back to your"));
}

#[test]
fn a_new_record_shows_the_new_score_and_the_profile_shows_it_too() {
    let (mut desk, mode) = (Desk::with_settings(""), Mode::named("marathon").unwrap());
    desk.play_solo(mode, super::solo::has_a_line);
    let old = desk.solo().game().boards()[0].score();
    desk.play_solo(mode, |current| current.game().boards()[0].lines() > 8);
    desk.run(50);
    let new = desk.solo().game().boards()[0].score().to_string();
    let (label, written) = (desk.place_of("A new record!"), &desk.canvas().written);
    let under = written.iter().find(|it| it.rect.contains(label + vec2(0.0, 35.0))).unwrap();
    assert!(under.text == new && new != old.to_string(), "{under:?}");

    desk.go(Navigation::ToMenu);
    desk.go(Navigation::Open(Page::Profile));
    desk.frame();
    desk.assert_says(&format!("Marathon {new}"));
}

#[test]
fn a_sprint_is_listed_with_its_time_or_how_far_it_got() {
    let (mut desk, sprint) = (Desk::with_settings(""), Mode::named("sprint").unwrap());
    desk.play_solo(sprint, |current| current.end().is_some());
    let time = crate::app::times::exact_time(desk.solo().game().clock());
    desk.play_solo(sprint, super::solo::has_a_line);
    let lines = desk.solo().game().boards()[0].lines();
    desk.press(&[Escape]);
    desk.click("End the game");
    desk.go(Navigation::Open(Page::Replays));
    desk.run(200);
    desk.assert_says(&time);
    desk.assert_says(&format!("{lines} of 40"));
    assert!(!desk.shows("points"));
}

#[test]
fn a_replay_that_ends_in_a_top_out_shows_the_final_stack() {
    let mut desk = Desk::with_settings("");
    desk.play_solo(Mode::named("marathon").unwrap(), Match::has_started);
    while desk.solo().end().is_none() {
        desk.solo().press(Action::Drop);
        desk.frame();
    }
    let pieces = desk.solo().log().stats().of(Seat::ALL[0]).pieces as usize;
    desk.watch_newest_replay();
    desk.press(&[Space, KeyCode::Home]);
    let at_the_start = desk.cells_drawn();
    desk.press(&[End]);
    desk.run(5000);
    assert!(desk.cells_drawn() >= at_the_start + 4 * (pieces - 4));
}

#[test]
fn a_replay_that_is_cut_short_says_so() {
    let whole = super::replays::PARTY;
    for (length, is_cut) in [(whole.len(), false), (whole.len() / 2, true)] {
        let mut desk = Desk::with_settings("");
        desk.watch(SeekableReplay::read(&whole[..length]).unwrap());
        for key in [Space, End] {
            desk.press(&[key]);
            assert_eq!(desk.shows("Cut short"), is_cut);
        }
    }
}

#[test]
fn team_chat_is_offered_only_when_a_teammate_would_hear_it() {
    let friends = Friends::in_a_room(2);
    for (team, is_offered) in [(KeyCode::F, false), (KeyCode::A, true)] {
        [0, 1].into_iter().for_each(|index| friends.desk(index).press(&[team]));
        let mut desk = friends.desk(0);
        desk.run(300);
        desk.press(&[Enter, Tab]);
        assert_eq!(desk.shows(&desk.tr(Text::ChatToTeam)), is_offered);
        desk.type_text("hi");
        desk.press(&[Enter]);
        desk.run(300);
    }
    assert_eq!(friends.desk(1).said(), ["hi", "hi"]);
    assert!(friends.desk(1).shows("[Team] Ann"));
}

#[test]
fn the_boards_under_the_banner_have_the_scores_of_the_results() {
    let rules = Rules::from(Preset::Modern).with(|it| it.garbage = false);
    // The winner plays on until the result arrives. It takes some tries until they score meanwhile.
    let differ = (0..20).any(|wait| {
        let friends = Friends::in_a_room(2);
        friends.desk(0).command([SetRules(rules)]);
        friends.start_match(&[0, 1]);
        let mut bot = Bot::new(Seat::ALL[1], Level::Hard, 1);
        friends.desk(1).current(|it| it.set_autopilot(Box::new(move |game| bot.input(game))));
        friends.desk(0).run(4000 + 200 * wait);
        internet::set_broken(true);
        friends.desk(0).resign();
        let mut desk = friends.desk(1);
        desk.run(400);
        internet::set_broken(false);
        let seen = std::cell::Cell::new(0);
        desk.wait_until(3, |desk| {
            seen.set(seen.get().max(desk.current(|it| it.game().boards()[1].score())));
            desk.shows("You win!")
        });
        let decided = desk.current(|current| current.log().ending().seats[1].score);
        desk.wait_until(5, |desk| {
            desk.place_of(&decided.to_string());
            desk.shows("Rematch")
        });
        seen.get() != decided
    });
    assert!(differ);
}

#[test]
fn a_pause_is_called_a_pause_in_the_menu_and_by_a_spectator() {
    let friends = Friends::in_a_room(3);
    friends.desk(2).click("Only watch");
    friends.start_match(&[0, 1]);
    friends.desk(0).press(&[P]);
    friends.desk(0).run(8000);
    for index in [1, 2] {
        let mut desk = friends.desk(index);
        desk.assert_says("Paused Ann can resume the match.");
        desk.press(&[Escape]);
        assert!(desk.shows("Paused") && !desk.shows("goes on"));
    }
}

#[test]
fn a_guests_replay_opens_on_their_own_board() {
    let friends = Friends::in_a_room(2);
    friends.desk(0).command([SetRules(timed(2))]);
    friends.start_match(&[0, 1]);
    let mut guest = friends.desk(1);
    guest.wait_for(10, "Rematch");
    guest.click("Watch replay");
    assert!(guest.shows("2 · ") && !guest.shows("1 · "));
}

#[test]
fn no_label_lies_over_an_avatar_in_a_replay() {
    let mut desk = Desk::with_settings("");
    desk.watch(SeekableReplay::read(super::replays::PARTY).unwrap());
    let mut has_seen_incoming = false;
    for seat in [KeyCode::Key1, KeyCode::Key4].repeat(20) {
        desk.press(&[KeyCode::Right, seat]);
        let Canvas { written, pictures, .. } = desk.canvas();
        has_seen_incoming |= desk.shows("Incoming");
        for (_, at) in pictures.iter().filter(|it| matches!(it.0, Art::Avatar(_))) {
            assert!(written.iter().all(|line| !line.rect.contains(*at)), "{at}");
        }
    }
    assert!(has_seen_incoming);
}
