//! Solo games, their scores and their replays.

use KeyCode::{Enter, Escape, P, R, Space};

use super::*;
use crate::app::effect::SessionEffect;
use crate::store::Score;
use stackmates_bot::{Bot, Level};
use stackmates_sim::{Draw, Scoring};

pub(super) fn named(name: &str) -> Mode {
    Mode::named(name).unwrap()
}

fn with_options(name: &str, choose: fn(&mut Rules)) -> Mode {
    named(name).with_options_of(&named(name).rules().with(choose))
}

impl Desk {
    pub(super) fn solo(&mut self) -> &mut Match {
        self.driver.runtime.sessions.solo()
    }

    /// Lets a bot play `mode` until `is_done`.
    pub(super) fn play_solo(&mut self, mode: Mode, is_done: fn(&Match) -> bool) {
        self.go(Navigation::PlaySolo(mode));
        self.run(50);
        self.press(&[Space]);
        self.play_on(Level::Normal, is_done);
    }

    /// Lets a bot play the solo game that is on until `is_done`.
    pub(super) fn play_on(&mut self, level: Level, is_done: fn(&Match) -> bool) {
        let mut bot = Bot::new(Seat::ALL[0], level, 1);
        self.solo().set_autopilot(Box::new(move |game| bot.input(game)));
        self.display_frame = Duration::from_millis(200);
        while !is_done(self.solo()) {
            self.frame();
        }
        self.solo().set_autopilot(Box::new(|_| Default::default()));
        self.display_frame = Duration::from_secs(1) / 60;
    }

    pub(super) fn best(&self, mode: Mode) -> Vec<Score> {
        self.model().records.scores.best(mode).to_vec()
    }
}

pub(super) fn has_a_line(current: &Match) -> bool {
    current.game().boards()[0].lines() > 0
}

pub(super) fn is_over(current: &Match) -> bool {
    current.end().is_some()
}

#[test]
fn a_dig_counts_only_garbage_rows_and_each_depth_has_its_own_best_times() {
    let (mut desk, ten) =
        (Desk::with_settings(""), with_options("dig", |it| it.line_goal = Some(10)));
    desk.click_each(&["Solo", "Dig"]);
    desk.click_at(desk.place_of("18") - vec2(40.0, 0.0));
    desk.click("Start");
    assert_eq!(desk.solo().game().boards()[0].stack().height(), 10);
    desk.press(&[Space]);
    desk.play_on(Level::Normal, is_over);
    desk.run(1000);
    desk.assert_says("A new record!");
    let time = crate::app::times::exact_time(desk.solo().game().clock());

    desk.play_solo(named("dig"), |current| current.game().boards()[0].race_lines() >= 12);
    let dug = desk.solo().game().boards()[0].race_lines();
    desk.check_everywhere();
    desk.perform(SessionEffect::ResignSolo);
    desk.run(50);
    let mut desk = desk.restarted();
    assert!(
        matches!(desk.best(ten)[..], [Score { lines: 10, .. }])
            && desk.best(named("dig")).is_empty()
    );
    desk.go(Navigation::Open(Page::Replays));
    desk.run(200);
    desk.assert_says(&time);
    desk.assert_says(&format!("{dug} of 18"));
}

#[test]
fn survival_counts_up_through_the_waves_and_ends_at_the_first_top_out() {
    let (mut desk, mode) = (Desk::with_settings(""), named("survival"));
    desk.play_solo(mode, |current| current.game().clock() > 43 * 60);
    desk.assert_says("Wave 3");
    desk.assert_says("Time 0:43");
    desk.check_everywhere();
    while desk.solo().end().is_none() {
        desk.press(&[Space]);
    }
    desk.run(500);
    assert!(!desk.shows("Back in"));
    desk.run(2000);
    let [best] = &desk.best(mode)[..] else { panic!("one game has one score") };
    let time = crate::app::times::exact_time(best.frames);
    assert_eq!(
        (best.frames, desk.solo().game().boards()[0].top_outs()),
        (desk.solo().game().clock(), 1)
    );
    desk.assert_says(&format!("A new record! {time}"));
    desk.check_everywhere();
    desk.click("Watch replay");
    desk.check_everywhere();
    desk.go(Navigation::Open(Page::Replays));
    desk.run(200);
    desk.assert_says(&time);
}

#[test]
fn a_gamepad_reaches_every_mode_on_a_phone() {
    for (steps, mode) in Mode::all().enumerate() {
        let mut desk = Desk::with_settings("");
        desk.window = SMALL_PHONE;
        desk.go(Navigation::ToSoloMenu(None));
        desk.run(50);
        desk.press_pad(&[PadButton::RightBumper].repeat(steps));
        desk.press_pad(&[PadButton::A]);
        assert_eq!(*desk.solo().game().rules(), mode.rules());
    }
}

#[test]
fn a_sprint_ends_at_forty_lines_and_a_score_attack_at_two_minutes_each_with_its_replay() {
    let mut desk = Desk::with_settings("");
    for mode in [named("sprint"), named("score-attack")] {
        desk.play_solo(mode, |current| current.end().is_some());
        desk.run(1000);
        assert!(desk.shows("A new record!") && desk.heard.contains(&Cue::Win));
    }
    let desk = desk.restarted();
    let [sprint, attack] =
        [named("sprint"), named("score-attack")].map(|mode| desk.best(mode).remove(0));
    assert!((40..44).contains(&sprint.lines) && attack.frames == 7200);
    for score in [sprint, attack] {
        let file = std::fs::File::open(desk.data().replay(&score.replay.unwrap())).unwrap();
        let ending = stackmates_replay::verify(file).unwrap();
        assert_eq!((ending.frames, ending.seats[0].score), (score.frames, score.score));
    }
}

#[test]
fn classic_waits_at_its_prompt_and_ends_as_the_stack_passes_the_top() {
    let mut desk = Desk::with_settings("");
    let classic = with_options("classic", |it| {
        (it.start_level, it.width, it.height) = (9, 17, 31);
        (it.draw, it.scoring) = (Draw::TurnedShapes, Scoring::PerLine);
    });
    desk.go(Navigation::PlaySolo(classic));
    desk.run(3000);
    assert!(desk.shows("Press Space to start") && desk.solo().game().frame() == 0);
    desk.press(&[Enter]);
    desk.run(800);
    while desk.solo().end().is_none() {
        assert!(desk.solo().game().boards()[0].stack().height() <= 31);
        desk.press(&[Space]);
    }
    desk.press(&[Space; 10]);
    desk.run(1500);
    assert!(desk.shows("Game over") && desk.best(classic).is_empty());
}

#[test]
fn a_pause_a_lost_focus_and_the_help_each_stop_the_clock() {
    let stops: [fn(&mut Desk); 4] = [
        |it| it.tap(P),
        |it| it.tap(Escape),
        |it| it.inbox.window_minimized_event(),
        |it| it.tap(KeyCode::F1),
    ];
    for stop in stops {
        let mut desk = Desk::with_settings("");
        desk.play_solo(named("score-attack"), |current| current.game().frame() > 0);
        stop(&mut desk);
        desk.run(50);
        let stopped_at = desk.solo().game().frame();
        desk.run(70_000);
        while !desk.shows("Ready") {
            desk.press(&[Escape]);
        }
        desk.press(&[Space]);
        assert_eq!(desk.solo().game().frame(), stopped_at);
        desk.run(1700);
        assert!((55..70).contains(&(desk.solo().game().frame() - stopped_at)));
        assert_eq!(
            desk.solo().game().boards()[0].stack().height(),
            0,
            "no key counts while the clock stands"
        );
    }
}

#[test]
fn a_restart_keeps_a_score_that_counts_and_else_leaves_no_replay() {
    let (mut desk, mode) =
        (Desk::with_settings(""), with_options("marathon", |it| it.start_level = 3));
    desk.play_solo(mode, has_a_line);
    for _ in 0..3 {
        desk.press(&[R]);
        assert_eq!(desk.solo().game().frame(), 0);
        desk.run(1500);
    }
    assert!(desk.shows(&desk.best(mode)[0].score.to_string()), "the best is shown in play");
    let desk = desk.restarted();
    assert_eq!((desk.best(mode).len(), desk.data().replays().len()), (1, 1));
}

#[test]
fn a_game_that_is_killed_counts_at_once_and_goes_on_where_it_was() {
    let (mut desk, mode) = (Desk::with_settings(""), named("marathon"));
    desk.play_solo(mode, has_a_line);
    let seen = desk.solo().game().clone();
    let mut desk = desk.killed().killed();
    assert_eq!(
        Vec::from_iter(desk.best(mode).iter().map(|it| it.score)),
        [seen.boards()[0].score()]
    );
    desk.click("Resume your solo game");
    desk.run(2000);
    assert_eq!(desk.solo().game().checksum(), seen.checksum());

    desk.click("Continue");
    let mut bot = Bot::new(Seat::ALL[0], Level::Hard, 1);
    desk.solo().set_autopilot(Box::new(move |game| bot.input(game)));
    desk.run(20_000);
    desk.press(&[Escape]);
    desk.click("End the game");
    desk.run(2000);
    assert!(desk.shows("A new record!"));
    let desk = desk.killed();
    let [best] = &desk.best(mode)[..] else { panic!("one game has one score") };
    assert!(best.score > seen.boards()[0].score() && !desk.shows("Resume your solo game"));
    let [replay] = &desk.data().replays()[..] else { panic!("and one replay") };
    let ending = stackmates_replay::verify(std::fs::File::open(&replay.path).unwrap()).unwrap();
    assert_eq!((ending.frames, ending.seats[0].score), (best.frames, best.score));
}

#[test]
fn a_game_that_another_window_is_playing_is_not_offered() {
    let mut desk = Desk::with_settings("");
    desk.play_solo(named("score-attack"), has_a_line);
    let second = Driver::new(Start::Menu, desk.data().clone(), Environment::default(), || None);
    assert!(!second.app.model.records.has_interrupted_game);
}

#[test]
fn a_replay_whose_folder_goes_away_is_named_during_the_game() {
    let mut solo = Desk::with_settings("");
    solo.play_solo(named("score-attack"), |current| current.game().frame() > 0);
    for mut desk in [solo, Desk::playing(Preset::Party, "")] {
        assert!(!desk.shows("Saving failed"));
        std::fs::remove_dir_all(desk.folder.path().join("replays")).unwrap();
        desk.run(2000);
        desk.assert_says("Saving failed. The file is no longer there.");
    }
}

#[test]
fn a_restart_spares_a_replay_that_is_kept() {
    let mut desk = Desk::with_settings("");
    desk.play_solo(named("sprint"), |current| current.game().frame() > 0);
    let name = desk.data().replays().remove(0).name;
    desk.perform(StorageEffect::KeepReplay { name: name.clone(), is_kept: true });
    desk.press(&[R]);
    assert!(desk.data().replay(&name).exists());
}
