//! Everyone learns of a change that concerns them, and the owner can act on it.

use KeyCode::{Escape, R};
use stackmates_bot::Level;
use stackmates_client::End;
use stackmates_room::Command::{AddBot, SetHandicap, SetRules, SetTeam};
use stackmates_sim::{Handicap, Team};

use super::*;

#[test]
fn a_guest_who_has_asked_for_a_rematch_learns_of_the_new_preset() {
    let friends = Friends::in_a_room(2);
    friends.desk(0).command([SetRules(timed(1))]);
    friends.start_match(&[0, 1]);
    friends.desk(1).wait_for(10, "Rematch");
    friends.desk(1).press(&[R]);
    friends.desk(0).command([SetRules(Preset::Classic.into())]);
    let guest = friends.desk(1);
    guest.assert_says("Next: Battle · Classic");
    guest.assert_says("New rules: Battle · Classic");
    guest.assert_says("Everyone gets ready again.");
}

#[test]
fn a_friend_who_finds_bots_in_every_seat_is_told_and_can_be_given_one() {
    let friends = Friends::in_a_room(1);
    friends.desk(0).command([AddBot(Level::Easy); 5]);
    friends.desk(0).command([SetTeam(Seat::ALL[1], Team::B)]);
    friends.join(1);
    friends.desk(1).assert_says("Every seat is taken");
    assert!(!friends.desk(1).shows("I am ready"));
    friends.desk(0).click_each(&["Press to seat Bo", "Give this seat to Bo"]);
    friends.desk(1).wait_for(1, "I am ready");
    assert_eq!(friends.desk(1).seats()[1], "Bo B 0");
}

#[test]
fn a_name_a_team_a_handicap_and_a_spectator_each_get_a_line() {
    let friends = Friends::in_a_room(2);
    friends.desk(0).model_mut().settings.nickname = "Zoe".parse().ok();
    let mut handicap = Handicap::default();
    handicap.garbage_percent = 50;
    friends.desk(0).command([SetTeam(Seat::ALL[1], Team::C), SetHandicap(Seat::ALL[1], handicap)]);
    friends.desk(0).click("Only watch");
    let mut guest = friends.desk(1);
    guest.run(300);
    guest.assert_says("Ann is now called Zoe");
    guest.assert_says("Bo now plays as: Team C");
    guest.assert_says("Bo now has a handicap: 50% rows");
    guest.assert_says("Zoe now only watches");
}

#[test]
fn the_crown_is_handed_over_and_stays_there() {
    let friends = Friends::in_a_room(3);
    friends.desk(0).click_each(&["Cy", "Make owner", "Make owner"]);
    friends.desk(2).wait_until(2, Desk::is_owner);
    friends.reload(0);
    friends.desk(0).run(3000);
    assert_eq!([0, 1, 2].map(|index| friends.desk(index).is_owner()), [false, false, true]);
    let guest = friends.desk(1);
    guest.assert_says(&guest.model().strings.with(Text::ChatNewOwner, "Cy"));
}

#[test]
fn the_owner_skips_to_the_result_for_everyone_once_only_bots_play() {
    let friends = Friends::in_a_room(2);
    let rules =
        Rules::from(Preset::Modern).with(|it| (it.garbage, it.time_limit_s) = (false, Some(120)));
    friends.desk(0).command([AddBot(Level::Normal), AddBot(Level::Normal), SetRules(rules)]);
    friends.start_match(&[0, 1]);
    friends.desk(0).resign();
    friends.desk(0).run(3000);
    assert!(!friends.desk(0).shows("Skip to the result"), "Bo is still playing");
    friends.desk(1).resign();
    friends.desk(1).run(3000);
    assert!(!friends.desk(1).shows("Skip to the result"));
    friends.desk(0).click("Skip to the result");
    friends.desk(1).wait_for(15, "Rematch");
    let ends = [0, 1].map(|index| friends.desk(index).current(|it| (it.end(), it.log().ending())));
    assert_eq!(ends[0], ends[1]);
    assert_eq!((ends[0].0, ends[0].1.frames), (Some(End::Decided), 120 * 60));
}

#[test]
fn an_owner_who_only_watches_ends_a_match_whose_players_have_gone() {
    let friends = Friends::in_a_room(3);
    friends.desk(0).click("Only watch");
    friends.desk(0).run(300);
    friends.start_match(&[1, 2]);
    drop([1, 2].map(|index| friends.take(index)));
    let mut owner = friends.desk(0);
    owner.wait_for(15, "End the match");
    owner.click_each(&["End the match", "End the match"]);
    owner.wait_until(2, |desk| desk.state().config.is_none());
    owner.run(3000);
    owner.press(&[Escape]);
    owner.assert_says("Take a seat");
}
