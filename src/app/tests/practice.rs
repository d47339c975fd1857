//! The free board and its tools.

use KeyCode::{B, C, Enter, Escape, F, G, H, I, Left, N, PageDown, PageUp, R, Space, U, Y, Z};
use stackmates_fumen::decode;
use stackmates_sim::{Cell, ItemKind, PieceKind};

use super::*;
use crate::app::input::InputEvent;
use crate::app::screens::PracticeScreen;
use crate::session::Practice;

/// Three pages with no quiz: an I at the left, an O at the right, and a T on the I.
const OPENER: &str = "v115@vhCxOJTtB1pB";

impl Desk {
    pub(super) fn practising(settings: &str) -> Self {
        let mut desk = Desk::with_settings(settings);
        desk.click("Practice");
        desk
    }

    pub(super) fn practice_screen(&self) -> &PracticeScreen {
        self.driver.app.overlays.iter().rev().find_map(|it| it.as_screen()).unwrap()
    }

    pub(super) fn practice(&self) -> &Practice {
        self.practice_screen().state().0
    }

    fn rows(&self) -> Vec<String> {
        self.practice().board().stack().text_rows()
    }

    /// Returns the hold, the falling piece and the preview, as in `[T]IOSZJL`.
    fn pieces(&self) -> String {
        let (board, rules) = (self.practice().board(), self.practice().game().rules());
        let shapes =
            board.piece().map(|it| it.shape).into_iter().chain(board.preview(rules).to_vec());
        let queue = String::from_iter(shapes.map(|it| format!("{:?}", it.kind)));
        format!("[{}]{queue}", board.held().map(|it| format!("{:?}", it.kind)).unwrap_or_default())
    }

    fn set_queue(&mut self, letters: &str) {
        self.press(&[N]);
        self.type_text(letters);
        self.press(&[Enter]);
    }

    fn paste(&mut self, text: &str) {
        self.inbox.push_front(InputEvent::Pasted(text.into()));
        self.run(50);
    }

    fn shortcut(&mut self, key: KeyCode) {
        self.inbox.key_down_event(key, KeyMods { ctrl: true, ..KeyMods::default() }, false);
        self.release(key);
        self.run(50);
    }

    pub(super) fn copied(&self) -> String {
        self.model().copied.clone().unwrap().0
    }

    fn cell_at(&self, x: i32, y: i32) -> Vec2 {
        self.practice_screen().grid(self.model()).span(x, y, 1).center()
    }
}

#[test]
fn a_piece_hangs_until_gravity_is_turned_on() {
    let mut desk = Desk::practising("");
    desk.press(&[Left]);
    let piece = desk.practice().board().piece();
    desk.run(5000);
    assert_eq!(desk.practice().board().piece(), piece);
    desk.press(&[G; 5]);
    desk.run(2000);
    assert!(desk.shows("Gravity: 20") && desk.shows("Move to go on") && desk.rows().is_empty());
    desk.press(&[Left]);
    desk.run(700);
    assert!(!desk.rows().is_empty());
}

#[test]
fn a_long_typed_queue_is_dealt_whole_and_every_piece_can_be_undone_and_redone() {
    let mut desk = Desk::practising("");
    let typed = "ooooo iiiii ooooo ttt";
    desk.set_queue(typed);
    let (mut dealt, mut states) = (String::new(), Vec::new());
    for index in 0..18 {
        states.push((desk.rows(), desk.pieces()));
        dealt.push_str(&desk.pieces()[2..3]);
        desk.press(&[[Left, KeyCode::Right][index % 2]; 4]);
        desk.press(&[Space]);
    }
    assert_eq!(dealt, typed.to_uppercase().replace(' ', ""));
    assert_eq!(desk.pieces().len(), 8, "random pieces follow");
    for state in states.iter().rev() {
        desk.press(&[U]);
        assert_eq!(&(desk.rows(), desk.pieces()), state);
    }
    desk.press(&[Y; 3]);
    desk.shortcut(Z);
    assert_eq!((desk.rows(), desk.pieces()), states[2]);
    desk.press(&[Space, Y]);
    assert!(!desk.practice().can_redo());
    desk.press(&[R]);
    assert_eq!((desk.rows(), desk.pieces()), states[0]);
}

#[test]
fn a_letter_that_is_no_piece_is_named_and_changes_nothing() {
    let mut desk = Desk::practising("");
    let before = desk.pieces();
    desk.set_queue("tix");
    desk.assert_says("x is not a piece");
    desk.press(&[Escape]);
    assert_eq!(desk.pieces(), before);
}

#[test]
fn topping_out_can_be_undone() {
    let mut desk = Desk::practising("");
    while !desk.practice().is_over() {
        desk.press(&[Space]);
    }
    assert!(desk.shows("Undo or restart"));
    desk.press(&[Space, U]);
    assert!(!desk.practice().is_over() && desk.rows().len() > 15);
}

#[test]
fn a_stroke_paints_leaves_a_hole_and_is_undone_whole() {
    let mut desk = Desk::practising("");
    desk.turn_to(SMALL_PHONE);
    desk.press(&[B]);
    desk.swipe(desk.cell_at(0, 0), desk.cell_at(9, 0));
    desk.run(500);
    desk.swipe(desk.cell_at(0, 1), desk.cell_at(2, 1));
    desk.run(500);
    assert_eq!(desk.rows(), ["###.......", "#########."]);
    desk.finger_tap(desk.cell_at(1, 1));
    desk.run(500);
    assert_eq!(desk.rows()[0], "#.#.......", "the brush's own colour is erased");
    desk.press(&[U, U]);
    assert_eq!(desk.rows(), ["#########."]);
}

#[test]
fn garbage_rises_after_a_piece_and_every_item_lands() {
    let mut desk = Desk::practising("");
    desk.press(&[I]);
    desk.click("+4");
    assert_eq!(desk.practice().board().waiting_rows(), 4);
    desk.run(700);
    desk.press(&[Space]);
    let stack = desk.practice().board().stack();
    assert_eq!((0..60).filter(|at| stack.get(at % 10, at / 10) == Cell::GARBAGE).count(), 4 * 9);
    let before = desk.practice().board().checksum();
    // A strip finds no item to take on a free board.
    for kind in ItemKind::ALL.into_iter().filter(|&kind| kind != ItemKind::Strip) {
        desk.press(&[I]);
        desk.click(&desk.model().strings.item(stackmates_sim::Item::new(kind, 2)));
        assert_ne!(desk.practice().board().checksum(), before, "{kind:?}");
        desk.press(&[U]);
        assert_eq!(desk.practice().board().checksum(), before);
    }
}

#[test]
fn a_fumen_in_a_link_gives_its_pages_and_their_pieces_and_follows_the_player() {
    let mut desk = Desk::practising("");
    desk.paste(&format!("看这个 https://example.org/?{}", OPENER.replace('@', "%40")));
    assert!(desk.shows("1/3") && desk.pieces().starts_with("[]IOT"));
    desk.press(&[PageDown, PageDown, PageDown]);
    assert!(desk.shows("3/3") && desk.pieces().starts_with("[]T"));
    let last = desk.rows();
    desk.press(&[PageUp, PageUp]);
    for page in ["2/3", "3/3"] {
        let wanted = desk.practice().page().unwrap().page().piece.unwrap().sorted_cells()[0].0;
        let steps = wanted - desk.practice().board().piece().unwrap().sorted_cells()[0].0;
        desk.press(&vec![
            if steps < 0 { Left } else { KeyCode::Right };
            steps.unsigned_abs() as usize
        ]);
        desk.press(&[Space]);
        assert!(desk.shows(page));
    }
    assert_eq!(desk.rows(), last);
}

#[test]
fn a_copied_position_is_the_same_when_it_is_pasted() {
    let mut desk = Desk::practising("");
    desk.press(&[Left, Space, C, Space, Space]);
    let position = (desk.rows(), desk.pieces());
    desk.shortcut(C);
    let fumen = desk.copied();
    assert!(desk.shows("Copied"));
    assert!(
        decode(&fumen).unwrap()[0].board[0]
            .iter()
            .any(|it| matches!(it, stackmates_fumen::Cell::Piece(_)))
    );
    desk.click("New board");
    assert!(desk.rows().is_empty());
    desk.press(&[F]);
    desk.paste(&fumen);
    assert_eq!((desk.rows(), desk.pieces()), position);
}

#[test]
fn a_bad_fumen_is_named_and_changes_nothing() {
    let mut desk = Desk::practising("");
    desk.press(&[Space]);
    let before = desk.practice().board().checksum();
    let huge = format!("v115@{}", "A".repeat(300_000));
    for (text, cause) in [
        ("https://tinyurl.com/abcdef", "holds no fumen"),
        (&OPENER[..12], "breaks off on page 2"),
        ("v095@7eBAEA", "version 95"),
        (&huge, "256 KiB"),
    ] {
        desk.paste(text);
        desk.assert_says(cause);
        desk.check();
    }
    desk.press(&[Escape]);
    assert_eq!(desk.practice().board().checksum(), before);
}

#[test]
fn the_hint_shows_a_quad_and_its_keys_follow_the_piece() {
    let mut desk = Desk::practising("");
    let mut row = [stackmates_fumen::Cell::Grey; 10];
    row[9] = stackmates_fumen::Cell::Empty;
    let quiz =
        stackmates_fumen::Quiz { hold: None, queue: PieceKind::parse_queue("IOSZJL").unwrap() };
    desk.paste(&stackmates_fumen::encode(&[row; 14], None, Some(&quiz)).unwrap());
    let keys = |desk: &Desk| desk.practice_screen().state().1.unwrap().get().unwrap().1.to_vec();
    desk.press(&[H]);
    assert_eq!(keys(&desk), [Action::Cw, Action::FarRight, Action::Drop]);
    desk.press(&[KeyCode::X]);
    assert_eq!(keys(&desk), [Action::FarRight, Action::Drop]);
    desk.hold(KeyCode::Right);
    desk.run(600);
    desk.release(KeyCode::Right);
    assert_eq!(keys(&desk), [Action::Drop]);
    desk.press(&[Space]);
    assert_eq!(desk.rows().len(), 10);
    assert_eq!(keys(&desk).last(), Some(&Action::Drop), "the next piece has a hint too");
}

#[test]
fn the_live_figures_count_a_finesse_fault_and_undo_takes_it_back() {
    let mut desk = Desk::practising("[display]\nlive_figures = true\n");
    desk.set_queue("oo");
    let counted = |desk: &Desk| {
        let figures = desk.practice_screen().figures();
        [figures.pieces, figures.keys, figures.faults]
    };
    desk.press(&[Left, Space, Left, Left, Left, Left, Space]);
    assert_eq!(counted(&desk), [2, 7, 1]);
    assert!(desk.shows("3.50"));
    desk.press(&[U]);
    assert_eq!(counted(&desk), [1, 2, 0]);
}

#[test]
fn a_key_that_the_player_has_bound_keeps_its_meaning() {
    let mut desk = Desk::practising("[keys]\ndrop = ['U']\nturn_ccw = ['LeftControl']\n");
    desk.press(&[U]);
    assert!(!desk.rows().is_empty());
    desk.shortcut(C);
    assert!(desk.practice().board().held().is_some() && desk.model().copied.is_none());
    desk.press(&[KeyCode::Backspace]);
    assert!(desk.rows().is_empty());
}

#[test]
fn every_part_of_practice_is_whole_in_every_language_and_size() {
    for language in Language::all() {
        for window in [STAGE.size(), PHONES[0], PHONES[1]] {
            let mut desk =
                Desk::with_settings(if language.tag() == "zh-CN" { BUTTONS } else { "" });
            desk.model_mut().settings.language = language;
            desk.model_mut().settings.display.live_figures = language.tag() != "zh-CN";
            match window == STAGE.size() {
                true => desk.frame(),
                false => desk.turn_to(window),
            }
            desk.go(Navigation::Open(Page::Practice));
            desk.paste(OPENER);
            desk.press(&[H]);
            desk.check();
            for key in [Escape, N, I, F, B] {
                desk.press(&[key]);
                desk.check();
                desk.press(&[Escape]);
            }
            desk.paste("nothing but words");
            desk.check();
        }
    }
}

#[test]
fn a_title_page_is_played_past() {
    let mut desk = Desk::practising("");
    desk.paste("v115@vhDAgHxOJTtB1pB");
    assert!(desk.shows("1/4"));
    desk.press(&[Left, Left, Left, Space]);
    assert!(desk.shows("3/4"));
}

#[test]
fn a_tool_that_has_nothing_to_do_leaves_the_position_alone() {
    let mut desk = Desk::practising("");
    desk.set_queue(&"t".repeat(30));
    desk.press(&[N, Enter]);
    assert_eq!(desk.practice().coming().take_while(|&it| it == PieceKind::T).count().min(29), 29);
    desk.press(&[C, Left]);
    let before = desk.practice().board().piece();
    desk.press(&[Y]);
    assert_eq!(desk.practice().board().piece(), before);
    desk.press(&[G; 6]);
    assert_eq!(
        (desk.practice().board().level(), desk.practice().board().has_gravity()),
        (1, false)
    );

    let mut row = [stackmates_fumen::Cell::Grey; 10];
    row[0] = stackmates_fumen::Cell::Empty;
    desk.paste(&stackmates_fumen::encode(&[row; 23], None, None).unwrap());
    desk.set_queue("i");
    assert!(desk.practice().is_over() && desk.rows().len() == 23);
}
