//! A group's evening: the ways to play, a series to its podium, balancing, and saved rules.

use KeyCode::{Enter, Escape, G, O, R, S};
use stackmates_bot::{Bot, Level, Skill};
use stackmates_room::Command;
use stackmates_sim::{GameMode, Team};
use stackmates_text::Name;

use super::screens::WIDE_LETTERS;
use super::*;
use crate::app::paint::{Art, theme};

impl Desk {
    /// Lets `milliseconds` pass in long frames, which is quick.
    fn skip(&mut self, milliseconds: u64) {
        let usual = std::mem::replace(&mut self.display_frame, Duration::from_millis(200));
        self.run(milliseconds);
        self.display_frame = usual;
    }

    fn skip_until(&mut self, is_done: impl Fn(&Match) -> bool) {
        let usual = std::mem::replace(&mut self.display_frame, Duration::from_millis(200));
        self.run_until(is_done);
        self.display_frame = usual;
    }

    /// Drops pieces until the player's stack reaches the top.
    fn top_out(&mut self) {
        let before = self.board().top_outs();
        while self.board().top_outs() == before && !self.board().is_out() {
            self.current(|current| current.press(Action::Drop));
            self.frame();
        }
    }

    fn let_a_bot_play(&mut self) {
        let mut bot = Bot::with_skill(Seat::ALL[0], Skill::BRISK, 1);
        self.current(|current| current.set_autopilot(Box::new(move |game| bot.input(game))));
    }

    /// Enters an offline room with these bots, on teams A and B in turn.
    fn room_with(&mut self, bots: &[Level], rules: Rules) {
        self.enter(Venue::Saved, rules);
        self.run(100);
        self.command(bots.iter().map(|&level| Command::AddBot(level)));
        let teams = Seat::ALL.into_iter().zip([Team::A, Team::B].repeat(3));
        self.command(
            teams
                .map(|(seat, team)| Command::SetTeam(seat, team))
                .chain([Command::SetRules(rules)]),
        );
    }

    fn start(&mut self) {
        self.client(|client| client.room_mut().next_seed = Some(1));
        self.client(|client| client.room_mut().set_ready(true));
        self.skip(3400);
    }

    fn finish(&mut self) {
        self.skip_until(|current| current.end().is_some());
        self.skip(3000);
    }

    fn press_and_check(&mut self, labels: &[Text]) {
        for &label in labels {
            match self.canvas().is_compact() {
                true => self.touch_text(&self.tr(label)),
                false => self.click(&self.tr(label)),
            }
            self.check();
        }
    }
}

/// Returns a desk with the longest names for each language and window.
fn every_desk() -> impl Iterator<Item = (Desk, Name)> {
    let languages = Language::all().zip(WIDE_LETTERS.into_iter().cycle());
    let settings =
        languages.flat_map(|it| [STAGE.size(), PHONES[0], PHONES[1]].map(|size| (it, size)));
    settings.map(|((language, letter), window)| {
        let long: Name = letter.repeat(Name::MAX_GRAPHEMES).parse().unwrap();
        let mut desk = Desk::called(&long, language);
        if window != STAGE.size() {
            desk.become_browser();
            desk.turn_to(window);
        }
        (desk, long)
    })
}

#[test]
fn the_dialogs_of_modes_saved_rules_and_balance_are_whole() {
    for (mut desk, long) in every_desk() {
        desk.room_with(
            &[Level::Easy, Level::Hard, Level::Normal, Level::Easy, Level::Easy],
            Rules::default(),
        );
        desk.client(|client| client.room_mut().rename_bots(&long));
        let most = Rules::default()
            .with(|it| (it.lives, it.time_limit_s, it.hold) = (5, Some(1800), false));
        desk.perform(StorageEffect::SaveRules(long, most.into()));
        desk.command([
            Command::SetRules(most),
            Command::SetFirstTo(9),
            Command::MarkBeginner(Seat::ALL[0], true),
        ]);
        desk.check();
        desk.press_and_check(&[
            Text::RoomBalance,
            Text::BalanceApply,
            Text::RoomMode,
            Text::RuleLives,
            Text::RuleBench,
            Text::RuleSeries,
        ]);
        desk.press_and_check(&[
            Text::GameDig,
            Text::RuleGoal,
            Text::GameTimed,
            Text::RuleDuration,
            Text::RulesSaved,
            Text::ButtonBack,
        ]);
        desk.press_and_check(&[
            Text::GameCoop,
            Text::RuleTeamLives,
            Text::RulesDetails,
            Text::RuleMess,
            Text::RuleDelay,
            Text::ButtonDone,
        ]);
        assert_eq!(desk.state().rules.mode, GameMode::Coop);
    }
}

#[test]
fn every_mode_is_whole_from_its_start_to_its_results() {
    for (mut desk, _) in every_desk() {
        // The smallest boards cut a long name short.
        desk.model_mut().settings.nickname = Some("Ann".parse().unwrap());
        desk.room_with(&[Level::Easy; 5], Rules::default());
        for mode in GameMode::ALL {
            let lives = if mode == GameMode::Battle { 2 } else { 3 };
            let rules = Rules::default()
                .in_mode(mode)
                .with(|it| (it.lives, it.time_limit_s) = (lives, Some(7)));
            desk.command([Command::SetRules(rules)]);
            desk.start();
            desk.skip(600);
            desk.check();
            for _ in 0..2 {
                desk.top_out();
                desk.check();
                desk.skip(2200);
                desk.check();
            }
            assert_eq!(desk.board().is_benched(), mode == GameMode::Battle);
            desk.finish();
            desk.check();
            desk.press_and_check(&[Text::ResultsWatch]);
            desk.press(&[Escape]);
        }
    }
}

#[test]
fn a_series_counts_down_between_matches_and_ends_on_a_podium_that_is_whole() {
    for (mut desk, long) in every_desk() {
        let rules =
            Rules::default().with(|it| (it.time_limit_s, it.height, it.width) = (Some(12), 8, 6));
        desk.room_with(&[Level::Easy, Level::Normal, Level::Easy, Level::Easy, Level::Easy], rules);
        desk.client(|client| client.room_mut().rename_bots(&long));
        desk.command([Command::SetFirstTo(2), Command::SetTeam(Seat::ALL[5], Team::Free)]);
        desk.start();
        while desk.state().series.podium.is_empty() {
            desk.let_a_bot_play();
            desk.finish();
            desk.check();
            if desk.state().series.countdown.is_some() {
                desk.client(|client| client.room_mut().next_seed = Some(2));
                desk.skip_until(|current| current.end().is_none());
            }
        }
        desk.assert_says(&desk.tr(Text::AwardAttack));
        desk.press_and_check(&[Text::ButtonDone]);
        if desk.canvas().is_compact() {
            desk.press_and_check(&[Text::ResultsPlayers, Text::ResultsToRoom, Text::RoomMore]);
        } else {
            desk.press_and_check(&[Text::ResultsToRoom]);
        }
        desk.press_and_check(&[Text::PodiumTitle]);
    }
}

#[test]
fn the_podium_is_saved_as_a_picture_or_handed_to_the_browser() {
    let mut desk = Desk::with_settings("");
    desk.room_with(&[Level::Easy], Rules::default());
    desk.command([Command::SetFirstTo(2)]);
    for _ in 0..2 {
        desk.start();
        desk.resign();
        desk.finish();
    }
    desk.assert_says("Team B takes the series!");
    desk.press(&[S]);
    desk.assert_says("The picture is in");
    let file =
        std::fs::File::open(desk.folder.path().join("exports/stackmates-series.png")).unwrap();
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut saved = vec![0; reader.output_buffer_size()];
    assert_eq!(reader.next_frame(&mut saved).unwrap().width, 1080);
    let gold: [u8; 4] = theme::ACCENT.into();
    assert!(saved.chunks(4).filter(|&pixel| pixel == gold).count() > 5000);

    desk.press(&[Escape]);
    desk.become_browser();
    desk.click("Save picture");
    assert!(
        matches!(&desk.asked[..], [PlatformEffect::SharePicture(it)] if it.pixels.len() == saved.len())
    );
}

#[test]
fn a_guest_can_stop_the_countdown_and_the_series_goes_on_when_all_are_ready() {
    let friends = Friends::in_a_room(2);
    friends.desk(0).press(&[O]);
    friends.desk(0).step("Single matches", 1.0);
    friends.desk(0).click("Done");
    friends.desk(1).wait_for(1, "The room now plays: First to 2");
    friends.start_match(&[0, 1]);
    friends.desk(1).resign();
    friends.desk(1).wait_for(5, "The next match starts in");
    friends.desk(1).click("Wait");
    friends.desk(1).wait_for(1, "Waiting for Ann, Bo to get ready");
    friends.start_match(&[0, 1]);
    friends.desk(1).resign();
    friends.desk(1).wait_for(5, "Ann takes the series!");
}

#[test]
fn one_press_marks_a_beginner_and_everyone_sees_the_handicap() {
    let friends = Friends::in_a_room(2);
    let sprout =
        |desk: &Desk| desk.canvas().pictures.iter().rfind(|it| it.0 == Art::Sprout).map(|it| it.1);
    assert_eq!(sprout(&friends.desk(1)), None);
    let place = sprout(&friends.desk(0)).unwrap();
    friends.desk(0).click_at(place);
    friends.desk(1).wait_for(1, "Bo now has a handicap");
    assert!(friends.desk(1).shows("40% rows · +items · +1 life"));
    assert!(sprout(&friends.desk(1)).is_some());
    friends.desk(1).press(&[G]);
    assert!(friends.desk(1).shows("750") && !friends.desk(1).shows("Apply"));
    friends.desk(0).click_at(place);
    assert_eq!(friends.desk(0).state().seat(Seat::ALL[1]).unwrap().handicap, Default::default());
}

#[test]
fn saved_rules_outlast_a_restart_and_can_be_used_and_deleted() {
    let mut desk = Desk::with_settings("");
    let friday =
        Rules::default().in_mode(GameMode::Dig).with(|it| (it.width, it.garbage_mess) = (7, 50));
    desk.room_with(&[Level::Easy], friday);
    desk.press(&[O, S]);
    desk.type_text("周五 night");
    desk.press(&[Enter]);

    let mut desk = desk.restarted();
    desk.room_with(&[Level::Easy], Preset::Classic.into());
    desk.press(&[O, S]);
    desk.click_each(&["周五 night", "Done"]);
    assert_eq!(desk.state().rules, friday);
    desk.press(&[O, S]);
    let bin = desk.canvas().pictures.iter().find(|it| it.0 == Art::Bin).unwrap().1;
    desk.click_at(bin);
    desk.click("Delete");
    assert!(desk.restarted().model().records.groups.rules.is_empty());
}

#[test]
fn co_op_keeps_the_groups_record() {
    let mut desk = Desk::with_settings("");
    desk.room_with(
        &[Level::Normal],
        Rules::default().in_mode(GameMode::Coop).with(|it| it.time_limit_s = Some(20)),
    );
    desk.start();
    desk.finish();
    desk.assert_says("Wave 1 beaten");
    desk.assert_says("A record for this group!");
    let best = desk.current(|current| current.log().game().team_score());
    desk.press(&[R]);
    desk.skip(3400);
    while desk.current(|current| current.log().game().outcome().is_none()) {
        desk.current(|current| current.press(Action::Drop));
        desk.frame();
    }
    desk.finish();
    desk.assert_says("Fell in wave 1");
    desk.assert_says(&format!("This group's record: {best}, in wave 1"));
}

#[test]
fn a_board_shows_who_aims_at_it_and_the_results_who_knocked_out_whom() {
    let mut desk = Desk::with_settings("");
    desk.room_with(&[Level::Hard], Rules::default());
    desk.start();
    let avatar = Art::Avatar(desk.current(|it| it.log().header().avatars[1]));
    let own_side = |it: &&(_, Vec2)| it.0 == avatar && it.1.x < 800.0;
    assert_eq!(desk.canvas().pictures.iter().filter(own_side).count(), 1);
    desk.skip_until(|current| current.game().boards()[0].waiting_rows() > 0);
    desk.top_out();
    desk.finish();
    desk.assert_says("Knocked out Ann");
    let (attack, frames) =
        desk.current(|it| (it.log().stats().of(Seat::ALL[1]).attack, it.log().frames()));
    assert!(desk.shows(&format!("{:.1}", f64::from(attack) * 3600.0 / f64::from(frames))));
}

#[test]
fn a_flat_board_is_whole() {
    for (mut desk, _) in every_desk().take(3) {
        for size in [(100, 4), (40, 12)] {
            desk.room_with(
                &[Level::Easy; 5],
                Rules::default().with(|it| ((it.width, it.height), it.lives) = (size, 2)),
            );
            desk.start();
            desk.skip(1000);
            desk.check();
        }
    }
}
