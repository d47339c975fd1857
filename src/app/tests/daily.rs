//! The daily challenge.

use KeyCode::{Escape, R};
use stackmates_bot::Level;

use super::solo::{has_a_line, is_over, named};
use super::*;
use crate::day::Day;
use crate::store::{Persisted, Score, Scores};

/// The start of 2027 in UTC.
const MIDNIGHT: u64 = 1_798_761_600;

fn desk_at(wall_clock: fn() -> u64) -> Desk {
    let mut desk = Desk::with_settings("");
    desk.model_mut().wall_clock = wall_clock;
    desk
}

fn daily_at(seconds: u64) -> Mode {
    named("daily").on(Day::at(seconds))
}

fn seed(desk: &mut Desk) -> u64 {
    desk.solo().log().header().setup.seed()
}

#[test]
fn friends_get_the_same_game_all_day_and_in_every_release() {
    let clocks: [fn() -> u64; 3] = [|| MIDNIGHT, || MIDNIGHT + 86_399, || MIDNIGHT + 86_400];
    let [early, late, next] = clocks.map(|clock| {
        let mut desk = desk_at(clock);
        desk.go(Navigation::PlaySolo(named("daily")));
        let mut game = desk.solo().game().clone();
        while game.outcome().is_none() {
            stackmates_replay::Entry::default().play(&mut game, drop);
        }
        game.checksum()
    });
    assert_eq!([early, late], [9_960_250_668_131_402_727; 2]);
    assert_ne!(next, early);
}

#[test]
fn a_result_is_copied_as_a_line_and_a_worse_retry_leaves_the_days_best() {
    let mut desk = desk_at(|| MIDNIGHT + 18 * 3600 + 20 * 60);
    desk.play_solo(named("daily"), |current| current.game().boards()[0].lines() > 8);
    desk.check_everywhere();
    desk.model_mut().settings.display.live_figures = true;
    desk.play_on(Level::Hard, is_over);
    desk.run(2000);
    desk.assert_says("Your best of the day!");
    desk.check_everywhere();
    let (best, first_seed) = (desk.best(daily_at(MIDNIGHT)).remove(0), seed(&mut desk));
    let line =
        format!("Stackmates daily 2027-01-01: {} points, {} lines in 3:00", best.score, best.lines);
    desk.click("Copy result");
    assert!(desk.asked.contains(&PlatformEffect::Copy(line.clone())), "{:?}", desk.asked);
    desk.assert_says("Copied");

    desk.click("Play again");
    assert_eq!(seed(&mut desk), first_seed);
    desk.play_on(Level::Normal, has_a_line);
    desk.go(Navigation::ToSoloMenu(None));
    desk.run(2000);
    assert_eq!(desk.best(daily_at(MIDNIGHT)), [best]);
    desk.assert_says("2027-01-01 (UTC) The next one comes in 5 h 40 min.");
    desk.click("Copy today's best");
    assert!(desk.asked.contains(&PlatformEffect::Copy(line)));
}

#[test]
fn a_game_counts_for_the_day_it_began_even_if_it_is_resumed_on_the_next() {
    let mut desk = desk_at(|| MIDNIGHT - 5);
    desk.play_solo(named("daily"), has_a_line);
    let mut desk = desk.killed();
    desk.model_mut().wall_clock = || MIDNIGHT + 60;
    desk.click_each(&["Resume your solo game", "Continue"]);
    desk.play_on(Level::Hard, |current| current.game().boards()[0].lines() > 6);
    desk.perform(crate::app::effect::SessionEffect::ResignSolo);
    desk.run(2000);
    desk.assert_says("Daily 2026-12-31");
    assert!(
        desk.best(daily_at(MIDNIGHT - 5))[0].lines > 6 && desk.best(daily_at(MIDNIGHT)).is_empty()
    );

    desk.press(&[R]);
    assert_eq!(seed(&mut desk), Day::at(MIDNIGHT).seed());
    desk.assert_says("Daily 2027-01-01");
    desk.press(&[Escape]);
    desk.click("End the game");
    desk.assert_says("2026-12-31");
    assert!(!desk.shows("Copy today's best"));
}

#[test]
fn the_menu_pages_through_the_best_of_every_day() {
    let desk = Desk::with_settings("");
    let mut scores = Persisted::<Scores>::load(desk.data()).0;
    for played_at in (0..8).map(|days| MIDNIGHT - days * 86_400) {
        let name = "Ann".parse().unwrap();
        let score =
            Score { name, score: 12_300, lines: 104, frames: 10_800, played_at, replay: None };
        scores.change(move |scores| scores.add(daily_at(played_at), score.clone()));
    }
    scores.save(desk.data()).unwrap();
    let mut desk = desk.restarted();
    desk.model_mut().wall_clock = || MIDNIGHT + 60;
    desk.click("Solo");
    desk.check_everywhere();
    assert!(desk.shows("2026-12-28") && !desk.shows("2026-12-27"));
    desk.click_at(desk.place_of("1 / 2") + vec2(60.0, 0.0));
    assert!(desk.shows("2026-12-25") && !desk.shows("2026-12-28"));
}
