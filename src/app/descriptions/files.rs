//! Describes what went wrong with a file.

use crate::locale::{Strings, Text};
use crate::store::{Cause, FileFault, FileProblem, Problem, TetrioError, TransferError};

impl Strings {
    /// Returns what is wrong, and what to do about it.
    pub fn cause(&self, cause: Cause) -> String {
        self.get(match cause {
            Cause::Line(line) => return self.with(Text::CauseLine, line),
            Cause::Full => Text::CauseFull,
            Cause::Forbidden => Text::CauseForbidden,
            Cause::Missing => Text::CauseMissing,
            Cause::Busy => Text::CauseBusy,
            Cause::TooLarge => Text::CauseTooLarge,
            Cause::Encoding => Text::CauseEncoding,
            Cause::Newer => Text::CauseNewer,
            Cause::NotAReplay => Text::CauseNotAReplay,
            Cause::Damaged => Text::CauseDamaged,
            Cause::Unknown => Text::CauseUnknown,
        })
    }

    pub fn not_saved(&self, cause: Cause) -> String {
        self.with(Text::ResultsNotSaved, self.cause(cause))
    }

    fn unreadable(&self, fault: &FileFault) -> String {
        let (file, cause) = (stackmates_text::excerpt(&fault.file), self.cause(fault.cause));
        self.format(Text::ProblemUnreadable, &[("file", file.into()), ("cause", cause.into())])
    }

    pub fn problem(&self, problem: &Problem) -> String {
        match problem {
            Problem::Unreadable(fault) => self.unreadable(fault),
            Problem::Converted { original } => self.with(Text::ProblemConverted, original),
            Problem::NotConverted(fault) => {
                self.with(Text::ProblemNotConverted, self.cause(fault.cause))
            }
            Problem::Repeated(key) => self.with(Text::ProblemRepeated, key),
            Problem::Shortened(name) => self.with(Text::ProblemShortened, name.as_str()),
            Problem::BadValue { key, expected } => self
                .format(Text::ProblemValue, &[("key", key.into()), ("expected", expected.into())]),
            Problem::UnknownKey(key) => self.with(Text::ProblemUnknown, key),
        }
    }

    pub fn file_problem(&self, problem: &FileProblem) -> String {
        match problem {
            FileProblem::Unusable(error) => self.unreadable(&error.into()),
            FileProblem::SetAside { file, moved_to, .. } => {
                let place = moved_to.file_name().unwrap_or_default().to_string_lossy();
                self.format(
                    Text::ProblemSetAside,
                    &[("file", (*file).into()), ("place", place.into())],
                )
            }
        }
    }

    pub fn tetrio_error(&self, error: &TetrioError) -> String {
        match error {
            TetrioError::Io(error) => self.unreadable(&error.into()),
            TetrioError::Foreign => self.get(Text::TetrioForeign),
            TetrioError::Damaged { .. } => self.get(Text::TetrioDamaged),
            TetrioError::BadValue { key, expected } => self.format(
                Text::TetrioBadValue,
                &[("key", key.clone().into()), ("expected", expected.clone().into())],
            ),
        }
    }

    pub fn transfer_error(&self, error: &TransferError) -> String {
        match error {
            TransferError::Io(error) => self.unreadable(&error.into()),
            TransferError::Foreign => self.get(Text::TransferForeign),
            TransferError::Damaged => self.get(Text::TransferDamaged),
            TransferError::Newer => self.get(Text::TransferNewer),
        }
    }
}
