//! Reading and writing fumens. The reference gives the same pages for the sound ones.

mod support;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use stackmates_fumen::{
    Cell, Damage, DecodeError, EncodeError, HEIGHT, MAX_PAGES, MAX_QUEUE, MAX_TEXT_BYTES, Quiz,
    WIDTH, decode, encode,
};
use stackmates_sim::{Piece, PieceKind, Rotation, Shape};
use support::{board_text, row_text};

const COLOURS: &str = "v115@RhwhglQpAtwwg0Q4A8BeD8BeE8AeH8dDJ";
const LOCKS: &str = "v115@Rhg0IeD8BeE8AeH8TLnvhCTrBAoFAAA";
const COMMENTS: &str = "v115@vhDAgWnADCXTAF278AwZk2AFrnRASoDfE3xN6BFbcR?AV3+ABEYf8Bl+oAAAAAAAPEAuo\
                        neEAAPAA";
const QUIZ: &str = "v115@vhJ1OY6AFLDmClcJSAVDEHBEooRBUoAVBFbssCaHcS?ATD88AzZUABEYfzBKYP6BFbOLCFrwR\
                    ATzBNEuoBAA0fBxaB?3LBzBfzBBy8AxyA2oAAAA";
const EMPTY_ROW: [Cell; WIDTH] = [Cell::Empty; WIDTH];

fn boards(text: &str) -> Vec<Vec<String>> {
    decode(text).unwrap().iter().map(board_text).collect()
}

fn comments(text: &str) -> Vec<String> {
    decode(text).unwrap().iter().map(|page| page.comment.to_string()).collect()
}

fn quiz(hold: Option<PieceKind>, queue: &str) -> Quiz {
    Quiz { hold, queue: PieceKind::parse_queue(queue).unwrap() }
}

#[test]
fn a_page_has_colours_a_garbage_row_and_a_piece() {
    let page = &decode(COLOURS).unwrap()[0];
    assert_eq!(board_text(page), ["ILOZTJSX..", "XXXX..XXXX"]);
    assert_eq!(row_text(&page.garbage), "X.XXXXXXXX");
    let shape = Shape { kind: PieceKind::T, rotation: Rotation::Left };
    assert_eq!(page.piece, Some(Piece { shape, x: 7, y: 2 }));
}

#[test]
fn a_lock_clears_rows_then_raises_the_garbage_then_mirrors() {
    let start = vec!["J.........", "XXXX..XXXX"];
    let after = [start.clone(), start, vec!["J...OO...."], vec!["....OO...J", "XXXXXXXX.X"]];
    assert_eq!(boards(LOCKS), after);
    assert_eq!(decode(LOCKS).unwrap()[3].garbage, EMPTY_ROW);
}

#[test]
fn every_shape_is_where_srs_turns_it() {
    // Each kind in each state, turned about the cell (4, 10).
    let fumen = "v115@vhbRemJ+eh9eZ5eT5eL+ej9e74eV+eN+eF+ed+eW+eO+eG+ee+eS+eK+eC+ea+eX5ev+eH+ef+eU\
                 5eM+eE+e89e";
    let pages = decode(fumen).unwrap();
    assert_eq!(pages.len(), 28);
    for (kind, pages) in PieceKind::ALL.into_iter().zip(pages.chunks(4)) {
        let corners = match kind {
            PieceKind::I => [(3, 8), (2, 8), (2, 9), (3, 9)],
            PieceKind::O => [(4, 10), (4, 9), (3, 9), (3, 10)],
            _ => [(3, 9); 4],
        };
        for ((page, rotation), (x, y)) in pages.iter().zip(Rotation::ALL).zip(corners) {
            assert_eq!(page.piece, Some(Piece { shape: Shape { kind, rotation }, x, y }));
        }
    }
}

#[test]
fn a_comment_stays_until_another_replaces_it() {
    assert_eq!(comments(COMMENTS), ["Café 100% 積 🙂", "Café 100% 積 🙂", "next", ""]);
}

#[test]
fn a_quiz_follows_the_pieces_that_lock() {
    let after = [
        "#Q=[](T) SZOL;#Q=[J](I);done", // T is played
        "#Q=[](S)ZOL;#Q=[J](I);done",   // Z, by holding S
        "#Q=[S](O)L;#Q=[J](I);done",    // I, which is not on offer
        "#Q=[S](O)L;#Q=[J](I);done",    // S, out of the hold
        "#Q=[O](L);#Q=[J](I);done",     // O, without a lock
        "#Q=[O](L);#Q=[J](I);done",     // O
        "#Q=[](L);#Q=[J](I);done",      // L
        "#Q=[J](I);done",               // I
        "#Q=[](J);done",                // J
        "done",
    ];
    assert_eq!(comments(QUIZ), after);
    let pages = decode(QUIZ).unwrap();
    assert_eq!(pages[0].comment.quiz(), Some(quiz(None, "TSZOL")));
    assert_eq!(pages[2].comment.quiz(), Some(quiz(Some(PieceKind::S), "OL")));
    assert_eq!(pages[9].comment.quiz(), None);
}

#[test]
fn version_110_has_a_lower_board() {
    let page = &decode("v110@neD3vb1fI").unwrap()[0];
    assert_eq!(board_text(page), ["XXXX......"]);
    assert_eq!(page.piece.unwrap().sorted_cells(), [(6, 0), (7, 0), (7, 1), (8, 0)]);
}

#[test]
fn a_fumen_is_found_in_whatever_surrounds_it() {
    let data = &QUIZ[5..];
    let strewn = |with: &str| String::from_iter(data.chars().map(|digit| format!("{digit}{with}")));
    for text in [
        format!(" \n m115@{data}\r\n"),
        format!("https://example.org/?page=2&d=d115@{data}&view=list"),
        format!("https://example.org/?v115%40{}#top", data.replace('?', "%3F")),
        format!("Ann@home asks: can you solve {QUIZ}? It took me 100% of a day"),
        format!("({QUIZ})"),
        format!("これ{QUIZ}です"),
        format!("{QUIZ} {COLOURS}"),
        format!("v115@{}", strewn("?")),
        format!("v115@{}", strewn("\n")),
    ] {
        assert_eq!(comments(&text), comments(QUIZ), "{text}");
    }
}

#[test]
fn a_damaged_fumen_is_refused_with_its_page_and_cause() {
    for (text, page, damage) in [
        ("v115@", 1, Damage::CutShort),
        ("v115@vhCAgHAgH", 3, Damage::CutShort),
        ("v115@vhAAgHv", 2, Damage::CutShort),
        ("v115@vhAA…", 1, Damage::Character('…')),
        ("v115@AevhAgH", 1, Damage::Board),
        ("v115@AAuhAgH", 1, Damage::Board),
        ("v115@vhA///", 1, Damage::Flags),
        ("v115@vhARgH", 1, Damage::Piece),
        ("v115@vhAAgWBAfBAAA", 1, Damage::Comment),
    ] {
        assert_eq!(decode(text).unwrap_err(), DecodeError::Damaged { page, damage }, "{text}");
    }
    assert_eq!(decode("ann@example.org").unwrap_err(), DecodeError::NotFound);
    assert_eq!(decode("v105@7eAA4G").unwrap_err(), DecodeError::Version(105));
}

#[test]
fn the_text_and_the_pages_have_limits() {
    let most = format!("v115@{}", "vhAAgH".repeat(MAX_PAGES));
    assert_eq!(decode(&most).unwrap().len(), MAX_PAGES);
    assert_eq!(decode(&format!("{most}vhAAgH")).unwrap_err(), DecodeError::TooManyPages);
    let longest = COLOURS.to_owned() + &" ".repeat(MAX_TEXT_BYTES - COLOURS.len());
    assert!(decode(&longest).is_ok());
    assert_eq!(decode(&format!("{longest} ")).unwrap_err(), DecodeError::TooLong);
}

#[test]
fn a_position_is_written_as_the_reference_writes_it() {
    let mut row = [Cell::Grey; WIDTH];
    row[4..6].fill(Cell::Empty);
    assert_eq!(
        encode(&[row], None, Some(&quiz(Some(PieceKind::I), "OTS"))).unwrap(),
        "v115@bhD8BeD8JeAgWXAFLDmClcJSAVDVSAVG88A4W88AZ+zBA"
    );
    assert_eq!(encode(&[EMPTY_ROW; 40], None, None).unwrap(), "v115@vhAAgH");
}

#[test]
fn a_position_that_does_not_fit_is_refused_with_its_cause() {
    assert_eq!(encode(&[[Cell::Empty; 12]], None, None), Err(EncodeError::Width(12)));
    assert_eq!(encode(&[[Cell::Grey; WIDTH]; 24], None, None), Err(EncodeError::Height(24)));
    for (x, y) in [(-1, 0), (8, 0), (0, -2), (0, 21), (i32::MAX, i32::MIN)] {
        let piece = Piece { shape: Shape::upright(PieceKind::T), x, y };
        assert_eq!(encode(&[EMPTY_ROW], Some(piece), None), Err(EncodeError::Piece));
    }
    let mut long = quiz(Some(PieceKind::I), &"T".repeat(MAX_QUEUE));
    let fumen = encode(&[EMPTY_ROW], None, Some(&long)).unwrap();
    assert_eq!(decode(&fumen).unwrap()[0].comment.quiz().as_ref(), Some(&long));
    long.queue.push(PieceKind::T);
    assert_eq!(encode(&[EMPTY_ROW], None, Some(&long)), Err(EncodeError::Queue(MAX_QUEUE + 1)));
}

fn kinds() -> impl Strategy<Value = PieceKind> {
    select(&PieceKind::ALL)
}

fn cells() -> impl Strategy<Value = Cell> {
    prop_oneof![Just(Cell::Empty), Just(Cell::Grey), kinds().prop_map(Cell::Piece)]
}

fn pieces() -> impl Strategy<Value = Piece> {
    (kinds(), select(&Rotation::ALL), -2..10, -2..23)
        .prop_map(|(kind, rotation, x, y)| Piece { shape: Shape { kind, rotation }, x, y })
        .prop_filter("on the board", |piece| {
            piece.cells().iter().all(|(x, y)| (0..10).contains(x) && (0..23).contains(y))
        })
}

proptest! {
    #[test]
    fn a_position_comes_back_as_it_was_written(
        mut rows in vec(prop::array::uniform10(cells()), 0..=HEIGHT),
        piece in prop::option::of(pieces()),
        hold in prop::option::of(kinds()),
        queue in vec(kinds(), 0..9),
    ) {
        let quiz = Quiz { hold, queue };
        let pages = decode(&encode(&rows, piece, Some(&quiz))?)?;
        rows.resize(HEIGHT, EMPTY_ROW);
        prop_assert_eq!((pages.len(), &pages[0].board[..], pages[0].piece), (1, &rows[..], piece));
        prop_assert_eq!(pages[0].comment.quiz().unwrap_or_default(), quiz);
    }

    #[test]
    fn no_damage_causes_a_panic(
        fumen in select(&[COLOURS, LOCKS, COMMENTS, QUIZ]),
        edits in vec((any::<Index>(), 0..3usize, "[A-Za-z0-9+/]{0,2}|[ ?%@é]"), 1..4),
    ) {
        let mut text: Vec<char> = fumen.chars().collect();
        for (place, removed, inserted) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + removed), inserted.chars());
        }
        for page in decode(&String::from_iter(text)).unwrap_or_default() {
            prop_assert!(encode(&page.board, page.piece, page.comment.quiz().as_ref()).is_ok());
        }
    }
}
