//! Runs the program, and reads what it prints.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub messages: String,
}

impl Outcome {
    pub fn lines(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{}", self.messages);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        assert!(
            self.status == status && self.messages.contains(cause),
            "{}: {}",
            self.status,
            self.messages
        );
        assert!(!self.messages.contains("panicked"), "{}", self.messages);
    }
}

pub fn run_in(folder: &Path, arguments: &str, input: &[u8]) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackmates"));
    command.current_dir(folder).args(arguments.split_whitespace()).args(["--data-dir", "data"]);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The program may stop reading early, which is not an error.
    child.stdin.take().unwrap().write_all(input).ok();
    let output = child.wait_with_output().unwrap();
    let [out, messages] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap(), out, messages }
}

pub fn run(arguments: &str, input: &[u8]) -> Outcome {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

pub fn short_replay() -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    run_in(
        folder.path(),
        "arena --seats a:hard,b:hard --seed 1 --time-limit 4 --record file --json",
        b"",
    )
    .lines();
    std::fs::read(folder.path().join("file")).unwrap()
}
