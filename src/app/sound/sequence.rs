//! Turns the written lines of an effect or a tune into a sequence of timed notes.

use std::collections::HashMap;
use std::sync::Arc;

use toml_edit::{Item, Table};

use super::instrument::{Instrument, number};
use super::notation::{self, ParseError, PitchContext, WrittenNote};

const STEPS_PER_BEAT: u32 = 4;
const STEPS_PER_BAR: u32 = 16;

pub type Instruments = HashMap<String, Arc<Instrument>>;

#[derive(Clone)]
pub struct Note {
    pub instrument: Arc<Instrument>,
    pub start_s: f32,
    pub length_s: f32,
    pub pitch: f32,
    pub end_pitch: f32,
    pub strength: f32,
}

pub struct Sequence {
    /// The notes, sorted by their start.
    pub notes: Vec<Note>,
    pub step_s: f32,
    pub length_s: f32,
    /// The fraction of a step by which every second step is delayed.
    swing: f32,
}

impl Sequence {
    pub fn effect(table: &Table, instruments: &Instruments) -> Result<Self, ParseError> {
        let mut sequence = Self::empty(setting(table, "step", positive)? / 1000.0, 0.0);
        for (name, line) in table.iter().filter(|&(key, _)| key != "step") {
            let (instrument, line) = part(name, line, instruments)?;
            let (notes, steps) =
                notation::read(line, &PitchContext { hit: instrument.pitch, chord: &[] })?;
            sequence.add(instrument, &notes, 0, steps);
        }
        Ok(sequence.sorted())
    }

    pub fn tune(file: &Table, instruments: &Instruments) -> Result<Self, ParseError> {
        let step_s = 60.0 / setting(file, "tempo", positive)? / STEPS_PER_BEAT as f32;
        let swing = setting(file, "swing", |item| number(item.as_value()?))?;
        let voicings = setting(file, "chords", Item::as_table)?;
        let mut sequence = Self::empty(step_s, swing);
        let mut first_step = 0;
        for section in setting(file, "section", Item::as_array_of_tables)? {
            let chords = setting(section, "chords", Item::as_str)?.split_whitespace();
            let chords: Vec<_> =
                chords.map(|name| setting(voicings, name, voicing)).collect::<Result<_, _>>()?;
            for pattern in setting(section, "play", Item::as_str)?.split_whitespace() {
                for (name, line) in setting(file, pattern, Item::as_table)? {
                    let (instrument, line) = part(name, line, instruments)?;
                    sequence.add_bars(instrument, line, &chords, first_step)?;
                }
            }
            first_step += chords.len() as u32 * STEPS_PER_BAR;
        }
        if sequence.notes.is_empty() {
            return Err(ParseError::Setting("play".into()));
        }
        Ok(sequence.sorted())
    }

    fn empty(step_s: f32, swing: f32) -> Self {
        Self { notes: Vec::new(), step_s, length_s: 0.0, swing }
    }

    /// Adds a bar for each chord, repeating the line as needed.
    fn add_bars(
        &mut self,
        instrument: &Arc<Instrument>,
        line: &str,
        chords: &[Vec<f32>],
        mut first_step: u32,
    ) -> Result<(), ParseError> {
        for (chord, bar) in chords.iter().zip(line.split('|').cycle()) {
            let (notes, steps) =
                notation::read(bar, &PitchContext { hit: instrument.pitch, chord })?;
            if steps != STEPS_PER_BAR {
                return Err(ParseError::BarLength { bar: bar.trim().into(), steps });
            }
            self.add(instrument, &notes, first_step, steps);
            first_step += steps;
        }
        Ok(())
    }

    fn add(&mut self, instrument: &Arc<Instrument>, notes: &[WrittenNote], first: u32, steps: u32) {
        let time_s = |step: u32| {
            let step = first + step;
            (step as f32 + (step % 2) as f32 * self.swing) * self.step_s
        };
        self.length_s = self.length_s.max(time_s(steps));
        self.notes.extend(notes.iter().map(|note| Note {
            instrument: Arc::clone(instrument),
            start_s: time_s(note.step),
            length_s: time_s(note.step + note.steps) - time_s(note.step),
            pitch: note.pitch,
            end_pitch: note.end_pitch,
            strength: note.strength,
        }));
    }

    fn sorted(mut self) -> Self {
        tiny_sort::stable::sort_by(&mut self.notes, |a, b| a.start_s.total_cmp(&b.start_s));
        self
    }
}

pub fn setting<'a, T>(
    table: &'a Table,
    key: &str,
    read: impl FnOnce(&'a Item) -> Option<T>,
) -> Result<T, ParseError> {
    table.get(key).and_then(read).ok_or_else(|| ParseError::Setting(key.into()))
}

fn part<'a>(
    name: &str,
    line: &'a Item,
    instruments: &'a Instruments,
) -> Result<(&'a Arc<Instrument>, &'a str), ParseError> {
    instruments.get(name).zip(line.as_str()).ok_or_else(|| ParseError::Setting(name.into()))
}

fn positive(item: &Item) -> Option<f32> {
    number(item.as_value()?).filter(|&number| number > 0.0)
}

fn voicing(item: &Item) -> Option<Vec<f32>> {
    item.as_str()?.split_whitespace().map(notation::pitch).collect()
}
