//! The handling settings that players bring from other games, their import, and the pieces' colours.

use KeyCode::{A, Down, Escape, Left, R, Right, Space, V, X};

use super::*;
use crate::app::paint::theme::Palette;
use crate::controls::Millis;
use crate::store::Settings;

const CONFIG: &str = "tests/imports/config.ttc";

impl Desk {
    fn on_a_wide_board(handling: &str) -> Self {
        let rules = Rules::from(Preset::Party).with(|it| it.width = 100);
        Self::playing(rules, &format!("[handling]\n{handling}"))
    }

    fn row(&self) -> i32 {
        self.board().piece().unwrap().y
    }

    /// Returns how many columns the piece moves to the right in this time.
    fn slide_in(&mut self, milliseconds: u64) -> i32 {
        let start = self.column();
        self.run(milliseconds);
        self.column() - start
    }
}

#[test]
fn a_fraction_of_a_millisecond_counts() {
    let slides = ["8", "8.9"].map(|arr| {
        let mut desk = Desk::on_a_wide_board(&format!("das_ms = 0\narr_ms = {arr}"));
        desk.hold(Right);
        desk.run(50);
        desk.slide_in(300)
    });
    assert!((3..=5).contains(&(slides[0] - slides[1])), "{slides:?}");
}

#[test]
fn a_slide_pauses_for_the_cut_after_a_turn_and_after_a_new_piece() {
    for (cut, pauses) in [(0, false), (200, true)] {
        for key in [X, Space] {
            let mut desk = Desk::on_a_wide_board(&format!("das_cut_ms = {cut}"));
            desk.hold(Right);
            desk.run(300);
            desk.tap(key);
            desk.run(50);
            assert_eq!(desk.slide_in(100) == 0, pauses);
            assert!(desk.slide_in(200) > 2);
        }
    }
}

#[test]
fn with_cancelling_the_key_that_takes_over_waits_its_delay_again() {
    for cancels in [false, true] {
        let mut desk = Desk::on_a_wide_board(&format!("cancel_das = {cancels}"));
        desk.hold(Right);
        desk.run(300);
        desk.hold(Left);
        desk.run(80);
        desk.release(Left);
        assert_eq!(desk.slide_in(120) == 0, cancels);
        assert!(desk.slide_in(200) > 2);
    }
}

#[test]
fn a_soft_drop_factor_multiplies_gravity_or_a_twentieth_of_a_row_a_frame() {
    let rows_in_half_a_second = |start_level, factor| {
        let rules = Rules::from(Preset::Party).with(|it| it.start_level = start_level);
        let mut desk = Desk::playing(rules, &format!("handling.soft_drop_factor = {factor}"));
        let start = desk.row();
        desk.hold(Down);
        desk.run(490);
        start - desk.row()
    };
    // The press itself moves one row. Level 7 falls at 5.3 rows a second.
    assert_eq!([(1, 4), (1, 8), (7, 3)].map(|it| rows_in_half_a_second(it.0, it.1)), [6, 12, 8]);
}

#[test]
fn one_key_drops_one_row_and_another_to_the_floor_without_locking() {
    let mut desk = Desk::playing(Preset::Party, "[keys]\ndrop_one_row = 'V'\nsonic_drop = 'B'");
    desk.hold(V);
    desk.run(400);
    desk.press(&[KeyCode::B]);
    let board = desk.board();
    let piece = board.piece().unwrap();
    assert_eq!((board.stack().landing(piece), board.stack().height()), (piece, 0));
    assert_eq!(desk.actions(), [Action::Down, Action::Floor]);
}

#[test]
fn each_person_at_the_computer_can_have_their_own_handling() {
    let slides = |settings: &str| {
        let mut desk = Desk::with_settings(&format!("handling.arr_ms = 0\n{settings}"));
        desk.gather(2);
        desk.press(&[Escape, R]);
        desk.run_until(Match::has_started);
        [A, Left].into_iter().for_each(|key| desk.hold(key));
        Vec::from_iter(desk.actions_by_seat().iter().map(|it| it.contains(&Action::FarLeft)))
    };
    assert_eq!(slides(""), [true, true]);
    assert_eq!(slides("handling_2.das_ms = 100"), [true, false]);
    assert_eq!(slides("handling_2 = {own = false, das_ms = 100}"), [true, true]);
}

#[test]
fn a_companions_handling_is_set_on_the_handling_page_and_saved() {
    let mut desk = Desk::with_settings("handling.das_ms = 90.5");
    desk.gather(2);
    desk.press(&[Escape]);
    desk.go(Navigation::Open(Page::Settings));
    desk.click("Handling");
    assert!(desk.shows("90.5 ms"));
    for (row, key) in [
        ("Whose handling", Right),
        ("Their own handling", Right),
        ("Auto-repeat delay (DAS)", Left),
    ] {
        desk.click(row);
        desk.press(&[key]);
        desk.check();
    }
    assert!(!desk.shows("Import from TETR.IO"));
    let desk = desk.restarted();
    let delays = [0, 1, 2].map(|person| desk.model().settings.handling_of(person).das_ms.as_f64());
    assert_eq!(delays, [90.5, 158.0, 90.5]);
}

#[test]
fn a_dropped_config_shows_what_it_changes_and_changes_it_only_if_the_player_agrees() {
    let mut desk = Desk::with_settings("");
    let before = desk.model().settings.clone();
    for _ in 0..2 {
        desk.perform(StorageEffect::OpenFile(CONFIG.into()));
        desk.frame();
    }
    for line in ["(DAS): 91.7 ms", "Use the item: S → W", "Turn: D", "volume.stereo"] {
        desk.assert_says(line);
    }
    desk.click("Cancel");
    assert!(desk.driver.app.overlays.is_empty() && desk.model().settings == before);

    desk.go(Navigation::Open(Page::Settings));
    desk.click_each(&["Handling", "Import from TETR.IO"]);
    desk.type_text(&format!("\"{CONFIG}\""));
    desk.press(&[KeyCode::Enter]);
    desk.press(&[KeyCode::Enter]);
    assert!(desk.shows("Try it here") && desk.shows("91.7 ms"));
    assert_eq!(desk.restarted().model().settings.handling.arr_ms, Millis::whole(5));
}

#[test]
fn another_file_or_a_damaged_one_is_named_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (whole, path) =
        (std::fs::read_to_string(CONFIG).unwrap(), folder.path().join("config.ttc"));
    for (contents, message) in [
        ("[a]", "not a config.ttc"),
        (&whole[..200], "cut short or damaged"),
        (&whole.replace("41", "42"), "handling.sdf must be 1–41"),
        (&" ".repeat(2 << 20), "too large"),
    ] {
        std::fs::write(&path, contents).unwrap();
        let pasted = StorageEffect::ReadTetrio(path.display().to_string());
        for effect in [pasted, StorageEffect::OpenFile(path.clone())] {
            let mut desk = Desk::with_settings("");
            desk.perform(effect);
            desk.frame();
            desk.assert_says(message);
            assert_eq!(desk.model().settings.handling, Settings::default().handling);
        }
    }
}

#[test]
fn the_offer_and_the_handling_page_are_whole_in_every_language_and_shape() {
    for language in Language::all() {
        for window in [STAGE.size(), PHONES[0], PHONES[1]] {
            let mut desk = Desk::with_settings("");
            (desk.window, desk.model_mut().settings.language) = (window, language);
            desk.go(Navigation::Open(Page::Settings));
            desk.touch_text(&desk.tr(Text::SettingsHandling));
            desk.perform(StorageEffect::OpenFile(CONFIG.into()));
            desk.check();
            desk.touch_text(&desk.tr(Text::TransferImport));
            desk.check();
            desk.reveal(&desk.tr(Text::HandlingBufferHold));
            desk.check();
        }
    }
}

#[test]
fn the_familiar_colours_are_one_press_and_each_piece_can_differ() {
    let mut desk = Desk::with_settings("");
    desk.go(Navigation::Open(Page::Settings));
    desk.click_each(&["Piece colours", "As in other games"]);
    let mut expected = Palette::FAMILIAR_PIECES.map(Some);
    assert_eq!(desk.model().settings.colours.0, expected);
    desk.check();
    // The first piece is chosen, and the second swatch is two rows under the left button.
    desk.click("Stackmates");
    desk.click_at(desk.place_of("Stackmates") + vec2(-60.0, 200.0));
    expected = [Some(Palette::FAMILIAR_PIECES[1]), None, None, None, None, None, None];
    assert_eq!(desk.restarted().model().settings.colours.0, expected);
}
