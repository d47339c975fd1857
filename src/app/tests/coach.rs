//! The review in the viewer, and taking a replay's seat over.

use KeyCode::{B, C, End, Enter, Escape, G, H, Home, N, R, Right, Space, U};

use super::replays::PARTY;
use super::*;

fn watching(file: &[u8]) -> Desk {
    let mut desk = Desk::with_settings("");
    desk.watch(SeekableReplay::read(file).unwrap());
    desk
}

#[test]
fn the_viewer_plays_on_while_it_reviews_and_each_mark_can_be_tried() {
    let (mut desk, replay) = (watching(PARTY), SeekableReplay::read(PARTY).unwrap());
    desk.run(100);
    assert!(desk.shows("Reviewing") && !desk.shows("0:00.00 /"));
    desk.wait_for(10, "costly placement");
    let seat = replay.log.header().recorded_by.unwrap_or(Seat::ALL[0]);
    let mut review = stackmates_coach::Review::new(&replay.log, seat);
    while !review.step(&replay.log) {}
    let marks = review.mistakes().unwrap();
    desk.press(&[Space, Home]);
    for (number, mark) in (1..).zip(marks) {
        desk.press(&[N]);
        assert!(desk.shows(&format!("{number}/{}: cost about {} rows", marks.len(), mark.rows())));
        desk.press(&[Enter]);
        assert_eq!(desk.practice().game().checksum(), replay.seek(mark.frame).checksum());
        assert_eq!(desk.practice().seat(), seat);
        desk.click("Back");
    }
    desk.press(&[N, B]);
    assert!(desk.shows(&format!("{0}/{0}: cost", marks.len())));
}

#[test]
fn any_seat_of_every_released_replay_is_played_on_against_bots_and_undone() {
    let files = std::fs::read_dir("tests/replays").unwrap().map(|it| it.unwrap().path());
    for path in files.filter(|it| it.extension() == Some("replay".as_ref())) {
        let mut desk = watching(&std::fs::read(&path).unwrap());
        desk.press(&[Space, Home, Right, KeyCode::Tab, Enter]);
        let (seat, start) = (desk.practice().seat(), desk.practice().game().clone());
        desk.run(500);
        assert_eq!(desk.practice().game().checksum(), start.checksum(), "it waits for the player");
        // The first press may only end a pause that the replay was in.
        desk.press(&[H, KeyCode::Left]);
        desk.run(700);
        desk.press(&[Space]);
        let mut idle = start.living();
        for _ in 0..40 {
            desk.run(100);
            for (board, earlier) in desk.practice().game().boards().iter().zip(start.boards()) {
                if board.stack().text_rows() != earlier.stack().text_rows() {
                    idle = idle.without([board.seat()].into_iter().collect());
                }
            }
        }
        assert!(idle.is_empty(), "{path:?}: {idle:?} while playing {seat:?}");
        while desk.practice().can_undo() {
            desk.press(&[U]);
        }
        assert_eq!(desk.practice().game().checksum(), start.checksum());
        desk.press(&[Space, R]);
        assert_eq!(desk.practice().game().checksum(), start.checksum());
    }
}

#[test]
fn the_bots_play_on_while_the_players_gravity_is_off_and_nothing_is_recorded() {
    let mut desk = watching(PARTY);
    desk.press(&[Space, Home, Enter, G, KeyCode::Left]);
    let piece = desk.practice().board().piece();
    desk.run(3000);
    assert_eq!(desk.practice().board().piece(), piece);
    assert!(desk.practice().game().boards()[1].stack().height() > 0);
    while !desk.practice().is_over() {
        desk.press(&[Space]);
    }
    assert!(desk.data().replays().is_empty() && desk.model().records.profile.recent.is_empty());
}

#[test]
fn a_position_of_a_replay_is_copied_and_a_finished_match_cannot_be_taken_over() {
    let (mut desk, replay) = (watching(PARTY), SeekableReplay::read(PARTY).unwrap());
    desk.press(&[Space, Home, Right, Right, KeyCode::Key2, C]);
    let (game, page) =
        (replay.seek(600), stackmates_fumen::decode(&desk.copied()).unwrap().remove(0));
    let board = game.board(Seat::ALL[1]).unwrap();
    for (x, y) in (0..200).map(|at| (at % 10, at / 10)) {
        assert_eq!(page.board[y][x].is_filled(), board.stack().get(x, y).is_filled());
    }
    assert_eq!(page.comment.quiz().unwrap().queue[0], board.piece().unwrap().shape.kind);
    desk.press(&[End, Enter]);
    assert!(desk.shows("wins!"));
}

#[test]
fn a_board_that_no_fumen_holds_says_so() {
    let mut desk = Desk::playing(timed(1).with(|it| it.width = 12), "");
    desk.run(4000);
    desk.press(&[KeyCode::V, C]);
    desk.assert_says("this board is 12");
}

#[test]
fn the_coach_and_a_takeover_are_whole_in_every_language_and_size() {
    let mut desk = watching(include_bytes!("../../../tests/replays/lines.replay"));
    desk.press(&[Space]);
    desk.check();
    desk.wait_for(10, "costly placement");
    for window in [STAGE.size(), PHONES[0], PHONES[1]] {
        if window != STAGE.size() {
            desk.turn_to(window);
        }
        for language in Language::all() {
            desk.model_mut().settings.language = language;
            for key in [N, Home, Enter, H, Escape] {
                desk.press(&[key]);
                desk.check();
            }
            desk.go(Navigation::Back);
        }
    }
}
