//! Fuzzes the fumen parser, and checks that its last page is the same when it is written back.

#![no_main]

use stackmates_fumen::{EncodeError, decode, encode};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(page) = decode(text).unwrap_or_default().pop() else { return };
    let quiz = page.comment.quiz();
    let written = match encode(&page.board, page.piece, quiz.as_ref()) {
        Err(EncodeError::Queue(_)) => return,
        written => written.unwrap(),
    };
    let again = &decode(&written).unwrap()[0];
    assert_eq!((again.board, again.piece, again.comment.quiz()), (page.board, page.piece, quiz));
});
