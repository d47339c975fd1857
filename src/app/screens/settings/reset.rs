//! The button that restores a page's defaults.

use macroquad::math::Rect;

use crate::app::navigation::{Navigation, Question};
use crate::app::screen::Context;
use crate::app::ui::{FINGER, Ui, foot};
use crate::locale::Text;

pub fn reset_place<M: 'static>(ui: &Ui<M>, page: Rect) -> Rect {
    let (w, h) = ui.by_shape((240.0, 44.0), (124.0, FINGER));
    Rect { w, ..foot(page, h) }
}

/// Asks before `restore` replaces everything on a page.
pub fn ask_to_reset(restore: Navigation, cx: &mut Context) {
    let text = cx.model.strings.get(Text::ResetText);
    cx.navigate(Navigation::Ask(Question::warning(
        [Text::ResetTitle, Text::SettingsReset],
        text,
        restore,
    )));
}
