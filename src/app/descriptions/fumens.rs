//! Why a fumen cannot be read or written.

use stackmates_fumen::{Damage, DecodeError, EncodeError, HEIGHT, MAX_PAGES, MAX_TEXT_BYTES};

use crate::locale::{Strings, Text};

impl Strings {
    pub fn fumen_error(&self, error: DecodeError) -> String {
        match error {
            DecodeError::TooLong => self.with(Text::FumenTooLong, MAX_TEXT_BYTES / 1024),
            DecodeError::NotFound => self.get(Text::FumenNotFound),
            DecodeError::Version(version) => self.with(Text::FumenVersion, version),
            DecodeError::TooManyPages => self.with(Text::FumenTooManyPages, MAX_PAGES),
            DecodeError::Damaged { page, damage } => {
                let text = match damage {
                    Damage::CutShort | Damage::Character(_) => Text::FumenCutShort,
                    Damage::Piece => Text::FumenPieceOutside,
                    Damage::Board | Damage::Flags | Damage::Comment => Text::FumenDamaged,
                };
                self.with(text, page)
            }
        }
    }

    pub fn fumen_misfit(&self, error: EncodeError) -> String {
        match error {
            EncodeError::Width(columns) => self.with(Text::FumenWidth, columns),
            // A copied position has no piece on its board, and its queue is cut to fit.
            EncodeError::Height(_) | EncodeError::Piece | EncodeError::Queue(_) => {
                self.with(Text::FumenHeight, HEIGHT)
            }
        }
    }
}
