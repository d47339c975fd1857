//! Copying a position as a fumen, from practice and from a replay.

use stackmates_fumen::EncodeError;

use crate::app::model::Model;
use crate::app::navigation::{Navigation, Question};
use crate::app::screen::Context;
use crate::locale::Text;

/// Puts `fumen` on the clipboard, or says why there is none.
pub fn copy_fumen(fumen: Result<String, EncodeError>, cx: &mut Context) {
    match fumen {
        Ok(fumen) => {
            tracing::info!(fumen, "copied a position");
            cx.copy(fumen);
        }
        Err(error) => {
            let text = cx.model.strings.fumen_misfit(error);
            cx.navigate(Navigation::Ask(Question::notice(Text::FumenCopy, text)));
        }
    }
}

/// Returns the label of the button that copies, which says so when it just has.
pub fn copy_label(model: &Model) -> Text {
    let copied = model.copied.as_ref().map(|it| it.0.as_str());
    let has_copied = copied.is_some_and(|it| it.starts_with("v115@") && model.has_just_copied(it));
    if has_copied { Text::RoomCopied } else { Text::FumenCopy }
}
