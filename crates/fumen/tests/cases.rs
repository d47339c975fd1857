//! Fumens with known answers from outside the project, in the folder that STACKMATES_CASES names.

mod support;

use std::path::Path;
use std::{env, fs};

use serde_json::{Value, json};
use stackmates_fumen::{Page, decode};
use support::{board_text, row_text};

fn answer(page: &Page) -> Value {
    let piece = page.piece.map(|piece| {
        let rotation = ["spawn", "right", "reverse", "left"][piece.shape.rotation as usize];
        let kind = format!("{:?}", piece.shape.kind);
        json!({"kind": kind, "rotation": rotation, "cells": piece.sorted_cells()})
    });
    let quiz = page.comment.quiz().map(|quiz| {
        let letters = |kinds: &[_]| String::from_iter(kinds.iter().map(|kind| format!("{kind:?}")));
        json!({"hold": letters(quiz.hold.as_slice()), "queue": letters(&quiz.queue)})
    });
    json!({
        "board": board_text(page),
        "garbage": row_text(&page.garbage),
        "piece": piece,
        "flags": {
            "lock": page.flags.lock,
            "rise": page.flags.rise,
            "mirror": page.flags.mirror,
            "colorize": page.flags.modern_colours,
        },
        "comment": page.comment.to_string(),
        "quiz": quiz,
    })
}

#[test]
#[ignore = "needs the folder of cases that STACKMATES_CASES names"]
fn every_case_decodes_as_the_reference_says() {
    let folder = env::var_os("STACKMATES_CASES").expect("STACKMATES_CASES names a folder");
    let cases = fs::read_to_string(Path::new(&folder).join("fumen.jsonl")).expect("fumen.jsonl");
    assert!(!cases.is_empty());
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (id, decoded) = (&case["id"], decode(case["fumen"].as_str().unwrap()));
        if case["error"].is_string() {
            assert!(decoded.is_err(), "{id}");
            continue;
        }
        let pages = decoded.unwrap_or_else(|error| panic!("{id}: {error}"));
        let expected = case["pages"].as_array().unwrap();
        assert_eq!(pages.len(), expected.len(), "{id}");
        for (number, (page, expected)) in (1..).zip(pages.iter().zip(expected)) {
            assert_eq!(&answer(page), expected, "{id}, page {number}");
        }
    }
}
