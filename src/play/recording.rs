//! Keeps a match's replay file up with its log and the room's chat. A failing disk stops only this.

use std::io::{self, Write};
use std::path::Path;

use super::{End, Match, Vault};
use crate::replay::{Recorder, Remark};
use crate::room::{Chat, Line};
use crate::store::files;

type FileRecorder = Recorder<Box<dyn Write + Send>>;

pub(super) struct Recording {
    recorder: Option<FileRecorder>,
    chat_lines: u64,
    /// Where the replay is, or why it is not whole.
    pub replay: Result<String, String>,
    /// The same for the evidence of a desync.
    pub desync: Option<Result<String, String>>,
}

impl Recording {
    /// Goes on with the replay at `path`, which may end in half a record.
    pub fn resume(live: &Match, path: &Path) -> Self {
        let rewritten =
            live.log().to_file().and_then(|whole| files::write_atomically(path, &whole));
        let opened = rewritten.and_then(|()| files::append(path)).map(|file| {
            (Recorder::resume(Box::new(file) as _, live.log()), path.display().to_string())
        });
        Self::new(opened, 0)
    }

    pub fn start(live: &Match, chat: &Chat, vault: &mut dyn Vault) -> Self {
        let opened = vault.create_replay(live.plan().id);
        let opened = opened
            .and_then(|(file, place)| Ok((Recorder::start(file, live.log().header())?, place)));
        Self::new(opened, chat.count())
    }

    fn new(opened: io::Result<(FileRecorder, String)>, chat_lines: u64) -> Self {
        let (recorder, replay) = match opened {
            Ok((recorder, place)) => (Some(recorder), Ok(place)),
            Err(error) => (None, Err(error.to_string())),
        };
        Self { recorder, chat_lines, replay, desync: None }
    }

    /// Writes the frames since the last whole second too.
    pub fn flush(&mut self, live: &Match) {
        if let Some(Err(error)) = self.recorder.as_mut().map(|it| it.write_all(live.log())) {
            (self.recorder, self.replay) = (None, Err(error.to_string()));
        }
    }

    pub fn keep_up(&mut self, live: &Match, chat: &Chat, vault: &mut dyn Vault) {
        if let Err(error) = self.append(live, chat) {
            (self.recorder, self.replay) = (None, Err(error.to_string()));
        }
        if let Some(End::Desync(frame)) = live.end().filter(|_| self.desync.is_none()) {
            let (log, dump) = live.desync_evidence(frame);
            let saved =
                log.to_file().and_then(|replay| vault.save_desync(live.plan().id, &replay, &dump));
            self.desync = Some(saved.map_err(|error| error.to_string()));
        }
    }

    fn append(&mut self, live: &Match, chat: &Chat) -> io::Result<()> {
        self.recorder.take_if(|_| live.is_unrecorded());
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        for line in chat.since(std::mem::replace(&mut self.chat_lines, chat.count())) {
            if let Line::Said(said) = line {
                let (name, text, frame) =
                    (said.name.clone(), said.text.clone(), live.game().frame());
                recorder.remark(Remark { frame, name, text, team_only: said.team_only })?;
            }
        }
        match self.recorder.take_if(|_| live.end().is_some()) {
            Some(mut recorder) => recorder.write_all(live.log()),
            None => self.recorder.iter_mut().try_for_each(|recorder| recorder.keep_up(live.log())),
        }
    }
}
