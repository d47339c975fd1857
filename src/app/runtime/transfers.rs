//! Reads the files and texts that come in from outside, and exports the player's profile and
//! pictures.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use stackmates_replay::{Log, ReplayError};

use super::storage::Storage;
use crate::app::effect::PlatformEffect;
use crate::app::message::Reply;
use crate::store::{Settings, TetrioConfig, TetrioError, Transfer, TransferError, files};

/// File managers copy a path with quotes around it.
fn pasted_path(text: &str) -> &Path {
    Path::new(text.trim().trim_matches(['"', '\'']))
}

/// Reads a profile, or else the settings of TETR.IO.
fn read_import(path: &Path) -> Reply {
    let is_named_ttc = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ttc"));
    match Transfer::read(path) {
        Err(TransferError::Foreign) => match TetrioConfig::read(path) {
            Err(TetrioError::Foreign | TetrioError::Io(_)) if !is_named_ttc => {
                Reply::TransferRead(Err(TransferError::Foreign))
            }
            config => Reply::TetrioRead(config.map(Box::new)),
        },
        transfer => Reply::TransferRead(transfer.map(Box::new)),
    }
}

impl Storage {
    pub(super) fn open_file(&mut self, path: &Path, is_browser: bool) {
        match files::open(path).map_err(ReplayError::Io).and_then(Log::read) {
            Err(ReplayError::Foreign) => self.replies.push(read_import(path)),
            read => {
                if let Some(name) = self.data.name_of_replay(path) {
                    self.keep_replay(name, true);
                } else if is_browser && read.is_ok() {
                    self.keep_copy(path).unwrap_or_else(|error| self.report(error.into()));
                }
                self.watch(path);
            }
        }
    }

    /// The copy is named after its contents, so that opening the file again adds nothing.
    fn keep_copy(&mut self, replay: &Path) -> io::Result<()> {
        let mut contents = Vec::new();
        files::open(replay)?.read_to_end(&mut contents)?;
        let name = format!("{:016x}-0.replay", xxhash_rust::xxh64::xxh64(&contents, 0));
        self.keep_replay(name.clone(), true);
        files::write_atomically(&self.data.folder("replays")?.join(name), &contents)?;
        self.list_replays();
        Ok(())
    }

    pub(super) fn read_transfer(&mut self, text: &str, is_browser: bool) {
        let path = pasted_path(text);
        let is_file = !is_browser && files::age(path).is_some();
        self.replies.push(match is_file {
            true => read_import(path),
            false => Reply::TransferRead(Transfer::from_text(text).map(Box::new)),
        });
    }

    pub(super) fn read_tetrio(&mut self, path: &str) {
        self.replies.push(Reply::TetrioRead(TetrioConfig::read(pasted_path(path)).map(Box::new)));
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn save_picture(&mut self, picture: &crate::app::paint::Picture) {
        match picture.to_png().and_then(|png| self.write_export("stackmates-series", "png", &png)) {
            Ok(path) => self.replies.push(Reply::PictureSaved(path)),
            Err(error) => self.report(error.into()),
        }
    }

    /// Writes a new file in the folder of exports, and returns its path.
    fn write_export(&self, stem: &str, extension: &str, contents: &[u8]) -> io::Result<PathBuf> {
        let path = files::unused_path(&self.data.folder("exports")?, stem, extension);
        files::write_atomically(&path, contents).map(|()| path)
    }

    /// Writes the profile to a file, or in a browser returns the download that offers it.
    pub(super) fn export(
        &mut self,
        settings: &Settings,
        is_browser: bool,
    ) -> Option<PlatformEffect> {
        self.profile.ensure_id();
        self.save_records();
        let contents = Transfer::new(settings, self.profile.get(), self.scores.get()).to_file();
        if is_browser {
            return Some(PlatformEffect::DownloadNew { name: Transfer::FILE_NAME, contents });
        }
        match self.write_export(Transfer::FILE_NAME.trim_end_matches(".json"), "json", &contents) {
            Ok(path) => self.replies.push(Reply::Exported(path)),
            Err(error) => self.report(error.into()),
        }
        None
    }
}
