//! The outside program. Threads do its reading and writing, so nothing that it does or fails to do
//! can block a match, and it never outlives this value.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::Fault;
use super::messages::{self, Reply};
use crate::text::excerpt;

const MAX_LINE_BYTES: u64 = 1 << 20;
/// Lines in a row that mean nothing to us.
const MAX_IGNORED: usize = 1000;
const MAX_QUEUED: usize = 64;
/// From `quit` until it is killed.
const GRACE: Duration = Duration::from_millis(500);

/// A program and its arguments, split as a POSIX shell would split them.
#[derive(Clone, Debug)]
pub(crate) struct CommandLine {
    program: String,
    arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let mut words = shlex::split(line).ok_or("a quote is not closed")?.into_iter();
        Ok(Self { program: words.next().ok_or("it names no program")?, arguments: words.collect() })
    }
}

pub(super) struct Process {
    /// Until it is dismissed.
    running: Option<(Child, SyncSender<Value>)>,
    replies: Receiver<Result<Reply, Fault>>,
    reaper: Option<JoinHandle<()>>,
}

impl Process {
    pub fn start(line: &CommandLine) -> Result<Self, Fault> {
        let mut command = std::process::Command::new(&line.program);
        command.args(&line.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        // Its own messages could flood or steer the terminal.
        command.stderr(Stdio::null());
        // With a group of its own, whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.spawn().map_err(|error| Fault::NoStart(line.program.clone(), error))?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("piped");

        let (requests, unsent) = mpsc::sync_channel::<Value>(MAX_QUEUED);
        thread::spawn(move || {
            unsent.iter().try_for_each(|request| input.write_all(format!("{request}\n").as_bytes()))
        });
        let (heard, replies) = mpsc::sync_channel(MAX_QUEUED);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                let reply = read_reply(&mut output);
                let is_last = reply.is_err();
                if heard.send(reply).is_err() || is_last {
                    break;
                }
            }
            // Closing the pipe might kill it before it has read `quit`.
            std::io::copy(&mut output, &mut std::io::sink())
        });
        Ok(Self { running: Some((child, requests)), replies, reaper: None })
    }

    pub fn send(&self, request: Value) -> Result<(), Fault> {
        match self.running.as_ref().map(|running| running.1.try_send(request)) {
            Some(Err(TrySendError::Full(_))) => Err(Fault::Deaf),
            // If it has gone, its last words or its silence say more than the broken pipe.
            _ => Ok(()),
        }
    }

    pub fn receive(&self, wait: Duration) -> Result<Option<Reply>, Fault> {
        match self.replies.recv_timeout(wait) {
            Ok(reply) => reply.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Fault::Gone),
        }
    }

    /// Sends `quit` and returns at once.
    pub fn dismiss(&mut self) {
        self.send(messages::plain("quit")).ok();
        if let Some((child, _)) = self.running.take() {
            self.reaper = Some(thread::spawn(|| reap(child)));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.dismiss();
        self.reaper.take().map(JoinHandle::join);
    }
}

fn reap(mut child: Child) {
    let deadline = Instant::now() + GRACE;
    while matches!(child.try_wait(), Ok(None)) && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(2));
    }
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        kill_process_group(Pid::from_child(&child), Signal::KILL).ok();
    }
    child.kill().ok();
    child.wait().ok();
}

fn read_reply(output: &mut impl BufRead) -> Result<Reply, Fault> {
    for _ in 0..MAX_IGNORED {
        let mut line = Vec::new();
        match output.take(MAX_LINE_BYTES).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => return Err(Fault::Gone),
            Ok(length) if length as u64 == MAX_LINE_BYTES => return Err(Fault::Flood),
            Ok(_) if line.trim_ascii().is_empty() => continue,
            Ok(_) => {}
        }
        match serde_json::from_slice(&line) {
            Ok(Reply::Unknown) => {}
            Ok(reply) => return Ok(reply),
            Err(_) => return Err(Fault::Nonsense(excerpt(String::from_utf8_lossy(&line).trim()))),
        }
    }
    Err(Fault::Flood)
}
