//! Racing the replay of the best sprint.

use KeyCode::Space;
use stackmates_bot::Level;

use super::solo::{is_over, named};
use super::*;
use crate::app::times::{exact_time, time_gap};
use crate::session::RaceSnapshot;

const RACING: &str = "display.race_best = true\n";

impl Desk {
    fn race(&self) -> &RaceSnapshot {
        self.model().solo.as_ref().and_then(|solo| solo.race.as_ref()).expect("a sprint is on")
    }

    fn open_sprint(&mut self) {
        self.go(Navigation::PlaySolo(named("sprint")));
        self.run(50);
    }

    fn sprint(&mut self, level: Level, is_done: fn(&Match) -> bool) {
        self.open_sprint();
        self.press(&[Space]);
        self.play_on(level, is_done);
    }
}

fn has_ten_lines(current: &Match) -> bool {
    current.log().game().boards()[0].lines() >= 10
}

#[test]
fn the_best_run_plays_in_step_and_each_split_says_who_is_ahead() {
    let mut desk = Desk::with_settings("");
    desk.sprint(Level::Normal, is_over);
    let (first, log) = (desk.race().splits.clone(), desk.solo().log().clone());
    assert_eq!((first.len(), first[3].own, first[3].ghost), (4, Some(log.game().clock()), None));
    desk.open_sprint();
    assert!(desk.race().ghost.is_none(), "the race is off at first");

    desk.go(Navigation::ToSoloMenu(None));
    desk.run(50);
    desk.click("Off");
    desk.check_everywhere();
    desk.model_mut().settings.display.live_figures = true;
    desk.driver.runtime.sessions.solo_seed = || 2;
    desk.sprint(Level::Hard, has_ten_lines);
    let (frame, split) = (desk.solo().log().frames(), desk.race().splits[0]);
    let recorded = SeekableReplay::new(log).seek(frame);
    assert_eq!(desk.race().ghost.as_ref().unwrap().0.checksum(), recorded.checksum());
    assert!(split.ghost == first[0].own && split.own < split.ghost);
    desk.assert_says(&format!("10 lines {}", time_gap(split.gap().unwrap())));
    desk.check_everywhere();
    desk.model_mut().settings.touch.controls = crate::controls::TouchControls::Buttons;
    desk.check_everywhere();

    desk.play_on(Level::Hard, is_over);
    desk.run(1000);
    for (split, earlier) in desk.race().splits.iter().zip(first) {
        let (own, earlier) = (split.own.unwrap(), earlier.own.unwrap());
        let gap = time_gap(own as i32 - earlier as i32);
        desk.assert_says(&format!("{} lines {} {gap}", split.lines, exact_time(own)));
    }
    desk.check_everywhere();
    let time = desk.solo().game().clock();
    desk.click("Play again");
    assert_eq!(desk.race().ghost.as_ref().unwrap().1, time, "the new record is raced next");
}

#[test]
fn a_resumed_sprint_has_its_splits_and_its_rival() {
    let mut desk = Desk::with_settings(RACING);
    desk.sprint(Level::Hard, is_over);
    desk.sprint(Level::Normal, has_ten_lines);
    let splits = desk.race().splits.clone();
    let mut desk = desk.killed();
    desk.click("Resume your solo game");
    assert!(desk.race().splits == splits && splits[0].gap() > Some(0));
}

#[test]
fn a_replay_that_is_cut_short_damaged_or_gone_gives_way_to_the_next_best() {
    let mut desk = Desk::with_settings(RACING);
    desk.sprint(Level::Normal, is_over);
    desk.sprint(Level::Hard, is_over);
    let scores = desk.best(named("sprint"));
    let [best, second] =
        [0, 1].map(|place| desk.data().replay(scores[place].replay.as_ref().unwrap()));
    let whole = std::fs::read(&best).unwrap();
    for contents in [&whole[..whole.len() / 2], b"nonsense", super::replays::PARTY] {
        std::fs::write(&best, contents).unwrap();
        desk.open_sprint();
        assert_eq!(desk.race().ghost.as_ref().unwrap().1, scores[1].frames);
        desk.assert_says("The replay of your best run is missing or damaged.");
    }
    desk.check_everywhere();

    [best, second].iter().for_each(|path| std::fs::remove_file(path).unwrap());
    let mut desk = desk.restarted();
    desk.click("Solo");
    desk.assert_says("The replay of your best run is missing or damaged.");
    desk.sprint(Level::Hard, has_ten_lines);
    assert!(desk.race().ghost.is_none() && desk.race().splits[0].own.is_some());
}
