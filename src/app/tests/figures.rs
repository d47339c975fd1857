//! The live figures, and their history in the profile.

use KeyCode::{C, Down, Left, R, Right, Space, X};

use super::solo::{is_over, named};
use super::*;
use crate::app::screens::figures::{one_decimal, two_decimals};
use crate::store::{Figures, PastGame, Persisted, Profile};

const LIVE: &str = "display.live_figures = true\n";

impl Desk {
    fn in_solo(mode: Mode) -> Self {
        let mut desk = Self::with_settings(LIVE);
        desk.go(Navigation::PlaySolo(mode));
        desk.run(50);
        desk.press(&[Space]);
        desk.run(800);
        desk
    }

    fn figures(&self) -> Figures {
        self.model().solo.as_ref().unwrap().current.figures
    }

    fn history(&self) -> &[PastGame] {
        self.model().records.profile.history.games()
    }

    fn hold_for(&mut self, key: KeyCode, milliseconds: u64) {
        self.hold(key);
        self.run(milliseconds);
        self.release(key);
    }
}

#[test]
fn a_held_key_is_one_press_and_only_a_wasteful_drop_from_above_is_a_fault() {
    // What is done before the drop, and the keys, judged pieces and faults that come of it.
    type Case = (fn(&mut Desk), [u32; 3]);
    let cases: [Case; 9] = [
        (|_| {}, [1, 1, 0]),
        (|it| it.hold_for(Left, 600), [2, 1, 0]),
        (|it| it.press(&[Left; 4]), [5, 1, 1]),
        (|it| it.press(&[X; 4]), [5, 1, 1]),
        (|it| it.press(&[Left, Right, C]), [4, 1, 0]),
        // A second hold does nothing, so it excuses nothing.
        (|it| it.press(&[C, Left, Right, C]), [5, 1, 1]),
        (|it| it.press(&[Left, Right, Down]), [4, 0, 0]),
        (|it| it.press(&[Left, KeyCode::P, Right, Right, KeyCode::P]), [2, 1, 0]),
        (
            |it| it.perform(crate::session::MatchCommand::Tap(Seat::ALL[0], Control::Left)),
            [0, 0, 0],
        ),
    ];
    for (index, (steer, expected)) in cases.into_iter().enumerate() {
        let mut desk = Desk::in_solo(named("sprint"));
        steer(&mut desk);
        desk.wait_until(2, |desk| !desk.shows("Ready"));
        desk.press(&[Space]);
        let Figures { pieces, keys, judged_pieces, faults, .. } = desk.figures();
        assert_eq!((pieces, [keys, judged_pieces, faults]), (1, expected), "case {index}");
    }
}

#[test]
fn a_piece_is_not_judged_under_instant_gravity_or_a_soft_drop_that_is_still_held() {
    let marathon = named("marathon");
    let mut desk =
        Desk::in_solo(marathon.with_options_of(&marathon.rules().with(|it| it.start_level = 20)));
    desk.press(&[Space]);
    assert_eq!((desk.figures().keyed_pieces, desk.figures().judged_pieces), (1, 0));
    desk.assert_says("Finesse faults –");

    let mut desk = Desk::in_solo(marathon);
    desk.hold(Down);
    desk.press(&[Space, Left, Right, Space]);
    assert_eq!((desk.figures().keyed_pieces, desk.figures().judged_pieces), (2, 0));
}

#[test]
fn a_finished_solo_game_shows_its_figures_and_adds_one_point_and_a_restart_adds_none() {
    let mut desk = Desk::with_settings("");
    desk.play_solo(named("sprint"), |current| current.game().boards()[0].lines() > 6);
    assert!(!desk.shows("Pieces/s"), "the figures are off at first");
    desk.press(&[R]);
    desk.go(Navigation::ToMenu);
    desk.go(Navigation::Open(Page::Settings));
    desk.run(50);
    desk.click_at(desk.place_of("Live figures").with_x(600.0));
    desk.check();
    desk.go(Navigation::Back);
    assert!(desk.history().is_empty());

    desk.play_solo(named("sprint"), is_over);
    desk.run(1000);
    let (figures, log) = (desk.figures(), desk.solo().log().clone());
    assert_eq!(
        (figures.pieces, figures.frames),
        (log.stats().of(Seat::ALL[0]).pieces, log.game().clock())
    );
    assert!(figures.attack > 0, "a clear counts with what it would have sent");
    let (pace, attack) = (figures.pieces_a_second().unwrap(), figures.attack_a_minute().unwrap());
    desk.assert_says(&format!(
        "Pieces/s {} Attack a min {}",
        two_decimals(pace),
        one_decimal(attack)
    ));
    let desk = desk.killed();
    assert!(
        matches!(desk.history(), [PastGame { is_solo: true, figures: saved, .. }] if *saved == figures)
    );
    assert!(desk.model().settings.display.live_figures);
}

#[test]
fn a_match_shows_the_players_own_figures_and_an_export_carries_its_point() {
    let mut desk = Desk::playing(timed(8), LIVE);
    for side in [Left, Right].repeat(5) {
        desk.hold_for(side, 400);
        desk.press(&[Space]);
    }
    desk.assert_says("KPP 2.00 Faults 0");
    desk.check_everywhere();
    desk.press(&[KeyCode::F3]);
    desk.check();
    desk.run_until(is_over);
    desk.run(100);
    let [game] = *desk.history() else { panic!("one match is one point") };
    assert_eq!((game.is_solo, game.figures.pieces, game.figures.keys), (false, 10, 20));

    desk.perform(StorageEffect::Export);
    let mut other = Desk::with_settings("");
    other.perform(StorageEffect::OpenFile(
        desk.folder.path().join("exports/stackmates-profile.json"),
    ));
    other.run(50);
    other.click("Import");
    assert_eq!(other.history(), [game]);
}

#[test]
fn the_profile_plots_the_history_with_the_mean_of_the_last_ten_games() {
    let mut desk = Desk::with_settings("");
    desk.click_each(&["Ann", "Progress"]);
    desk.assert_says("Finish a game");
    let mut profile = Persisted::<Profile>::load(desk.data()).0;
    for number in 0..80 {
        let (pieces, judged_pieces) = (60 + number + number % 5 * 6, number % 7 * 10);
        let (attack, keys, faults) =
            (number / 2 + number % 3 * 4, 480 - 2 * number, judged_pieces / (2 + number / 9));
        let figures = Figures {
            frames: 3600,
            pieces,
            attack,
            keys,
            keyed_pieces: 100,
            faults,
            judged_pieces,
        };
        let game = PastGame {
            started_at: 1_798_000_000 + 9000 * u64::from(number),
            is_solo: number % 3 > 0,
            figures,
        };
        profile.change(move |profile| profile.history.add(game));
    }
    profile.save(desk.data()).unwrap();
    let mut desk = desk.restarted();
    desk.click("Ann");
    desk.check();
    desk.click("Progress");
    desk.assert_says("3.31 Keys a piece");
    desk.check_everywhere();
}
