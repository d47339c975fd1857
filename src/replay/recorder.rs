//! Appends a growing log to a file, a second at a time.

use std::io::{self, Write};

use super::record::{MAGIC, Record};
use super::{Header, Log, Remark};
use crate::sim::Frame;

pub(crate) struct Recorder<W> {
    file: W,
    written: Frame,
}

impl<W: Write> Recorder<W> {
    pub fn start(mut file: W, header: &Header) -> io::Result<Self> {
        file.write_all(MAGIC)?;
        let mut recorder = Self { file, written: 0 };
        recorder.append(&Record::Header(Box::new(header.clone())))?;
        Ok(recorder)
    }

    /// Writes the whole seconds that are new in `log`.
    pub fn keep_up(&mut self, log: &Log) -> io::Result<()> {
        self.write_until(log, log.frames() - log.frames() % Log::CHECKPOINT)
    }

    /// Writes all that is new in `log`.
    pub fn finish(&mut self, log: &Log) -> io::Result<()> {
        self.write_until(log, log.frames())
    }

    pub fn remark(&mut self, remark: Remark) -> io::Result<()> {
        self.append(&Record::Chat(remark))
    }

    fn write_until(&mut self, log: &Log, end: Frame) -> io::Result<()> {
        while self.written < end {
            self.append(&Record::Frames(log.stretch(self.written, 0)))?;
            self.written = (self.written + 1).next_multiple_of(Log::CHECKPOINT).min(end);
        }
        Ok(())
    }

    fn append(&mut self, record: &Record) -> io::Result<()> {
        self.file.write_all(&record.to_bytes()?)?;
        self.file.flush()
    }
}
