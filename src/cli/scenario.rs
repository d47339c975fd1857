//! `stackmates scenario`: plays scripted keys on given boards.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use serde::{Deserialize, Serialize};

use super::options::preset;
use stackmates_fumen::{Page, Quiz};
use stackmates_sim::{
    Action, BoardSandbox, HIDDEN_ROWS, Happening, Item, ItemKind, Piece, PieceKind, Rules, Spin,
};
use stackmates_text::excerpt;

const MAX_LINE_BYTES: u64 = 1 << 20;
const MAX_KEYS: usize = 20_000;

#[derive(Args)]
pub struct Options {
    /// One JSON object a line; - is standard input
    file: PathBuf,
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Scenario {
    rules: Option<String>,
    size: Option<[u32; 2]>,
    board: Option<Vec<String>>,
    fumen: Option<String>,
    seed: Option<u64>,
    queue: Option<String>,
    keys: String,
}

#[derive(Serialize)]
struct Played {
    board: Vec<String>,
    piece: Vec<(i32, i32)>,
    locks: Vec<Lock>,
    score: u32,
    over: bool,
}

#[derive(Serialize)]
struct Lock {
    lines: u8,
    spin: Spin,
    attack: u8,
}

#[derive(Clone, Copy)]
enum ScriptedKey {
    Press(Action),
    Land(Item),
}

pub fn run(options: &Options) -> Result<()> {
    if options.file.as_os_str() == "-" {
        return play_scenarios(io::stdin().lock(), io::stdout().lock()).context("standard input");
    }
    let file = File::open(&options.file).map_err(Into::into);
    let played = file.and_then(|file| play_scenarios(BufReader::new(file), io::stdout().lock()));
    played.with_context(|| options.file.display().to_string())
}

/// Writes a line to `output` for each line of `input`, and stops at the first bad one.
pub fn play_scenarios(mut input: impl BufRead, mut output: impl Write) -> Result<()> {
    for number in 1u64.. {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if let Some(played) = play_line(&line).with_context(|| format!("line {number}"))? {
            writeln!(output, "{}", serde_json::to_string(&played)?)?;
        }
    }
    Ok(())
}

fn play_line(line: &[u8]) -> Result<Option<Played>> {
    ensure!(line.len() as u64 <= MAX_LINE_BYTES, "it is over the limit of 1 MiB");
    let line = str::from_utf8(line)
        .ok()
        .filter(|line| !line.contains('\0'))
        .context("it is not UTF-8 text")?;
    let line = line.trim_start_matches('\u{feff}').trim();
    if line.is_empty() {
        return Ok(None);
    }
    let scenario: Scenario = serde_json::from_str(line).map_err(|error| {
        anyhow!(
            "it is not a scenario: {}",
            excerpt(&error.to_string()).replace("line 1 column", "column")
        )
    })?;
    scenario.play().map(Some)
}

impl Scenario {
    fn play(&self) -> Result<Played> {
        let rules = self.rules()?;
        let page = self.page(&rules)?;
        let Quiz { hold, queue } = self.pieces(page.as_ref())?;
        let keys =
            self.keys.split_whitespace().take(MAX_KEYS + 1).map(key).collect::<Result<Vec<_>>>()?;
        ensure!(keys.len() <= MAX_KEYS, "it has over {MAX_KEYS} keys");
        let filled =
            page.as_ref().map_or_else(|| self.filled(&rules), |page| Ok(filled_on(page)))?;

        let mut sandbox = BoardSandbox::new(rules, self.seed.unwrap_or(0), &filled, queue);
        sandbox.set_hold(hold);
        let sandbox = play_keys(sandbox, &keys);
        let board = sandbox.board();
        let piece = board.piece().into_iter().flat_map(Piece::sorted_cells).collect();
        let (score, over) = (board.score(), board.is_out());
        Ok(Played { board: board.stack().text_rows(), piece, locks: locks(&sandbox), score, over })
    }

    fn rules(&self) -> Result<Rules> {
        let name = self.rules.as_deref().unwrap_or("party");
        let preset = preset(name).with_context(|| {
            format!("the rules are party, modern or classic, not {:?}", excerpt(name))
        })?;
        let mut rules = Rules::from(preset);
        if let Some(size) = self.size {
            let side =
                |side: u32| u8::try_from(side).ok().filter(|side| Rules::SIDES.contains(side));
            let sides = side(size[0]).zip(side(size[1]));
            (rules.width, rules.height) =
                sides.with_context(|| format!("size {size:?} is not from 4 to 100 each way"))?;
        }
        Ok(rules)
    }

    /// Returns the first page of the fumen, if there is one.
    fn page(&self, rules: &Rules) -> Result<Option<Page>> {
        let Some(fumen) = &self.fumen else { return Ok(None) };
        ensure!(self.board.is_none(), "it has both a board and a fumen, and can have only one");
        ensure!(
            usize::from(rules.width) == stackmates_fumen::WIDTH,
            "a fumen is {} wide, and the size is {} wide",
            stackmates_fumen::WIDTH,
            rules.width
        );
        Ok(stackmates_fumen::decode(fumen)?.into_iter().next())
    }

    fn pieces(&self, page: Option<&Page>) -> Result<Quiz> {
        let Some(letters) = &self.queue else {
            let quiz = page.and_then(|page| page.comment.quiz());
            return quiz.context("missing field `queue`, which only a fumen's quiz can replace");
        };
        Ok(Quiz { hold: None, queue: PieceKind::parse_queue(letters).map_err(anyhow::Error::msg)? })
    }

    fn filled(&self, rules: &Rules) -> Result<Vec<bool>> {
        let rows = self.board.as_deref().unwrap_or_default();
        let most = usize::from(rules.height) + HIDDEN_ROWS;
        ensure!(rows.len() <= most, "board has {} rows, and at most {most} fit", rows.len());
        for (number, row) in (1..).zip(rows) {
            let cells = row.chars().count();
            ensure!(
                cells == usize::from(rules.width),
                "board row {number} has {cells} cells, not {}",
                rules.width
            );
        }
        Ok(rows.iter().rev().flat_map(|row| row.chars().map(|cell| cell != '.')).collect())
    }
}

/// Returns the page's cells, bottom first. They fit even the lowest board, with its hidden rows.
fn filled_on(page: &Page) -> Vec<bool> {
    page.board.iter().flatten().map(|cell| cell.is_filled()).collect()
}

fn play_keys(mut sandbox: BoardSandbox, keys: &[ScriptedKey]) -> BoardSandbox {
    for &key in keys {
        match key {
            _ if sandbox.board().piece().is_none() => break,
            ScriptedKey::Press(action) => sandbox.press(action),
            ScriptedKey::Land(item) => sandbox.land(item),
        }
    }
    sandbox
}

fn locks(sandbox: &BoardSandbox) -> Vec<Lock> {
    let locks = sandbox.events().iter().filter_map(|event| match event.what {
        Happening::Locked { clear, .. } => {
            Some(Lock { lines: clear.lines, spin: clear.spin, attack: clear.attack })
        }
        _ => None,
    });
    locks.collect()
}

fn key(word: &str) -> Result<ScriptedKey> {
    Ok(ScriptedKey::Press(match word {
        "left" => Action::Left,
        "right" => Action::Right,
        "down" => Action::Down,
        "floor" => Action::Floor,
        "cw" => Action::Cw,
        "ccw" => Action::Ccw,
        "flip" => Action::Flip,
        "hold" => Action::Hold,
        "drop" => Action::Drop,
        _ => match word.strip_prefix("item:") {
            Some(name) => {
                return item(name)
                    .map(ScriptedKey::Land)
                    .with_context(|| format!("key {:?}", excerpt(word)));
            }
            None => bail!("there is no key {:?}", excerpt(word)),
        },
    }))
}

fn item(text: &str) -> Result<Item> {
    let (name, rows) = text.split_once(':').unwrap_or((text, "1"));
    let kind = ItemKind::ALL
        .into_iter()
        .find(|kind| kind.name() == name)
        .context("there is no such item")?;
    ensure!(kind != ItemKind::Swap, "a swap needs a second board");
    let rows = rows.parse().ok().filter(|rows| (1..=Item::MAX_ROWS).contains(rows));
    Ok(Item::new(kind, rows.context("its number must be 1, 2 or 3")?))
}
