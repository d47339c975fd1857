//! Panels over the screen. One that is larger than the stage is cut down to it, so its content must
//! [scroll](Ui::scroll).

use crate::locale::Text;
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::buttons::RADIUS;
use super::{Button, FINGER, Ui, after, below, columns, foot, inset, rows};
use crate::app::paint::{Style, theme};

/// A dialog with this share of the stage's height hides the screen, of which only scraps would show.
const FULL_PAGE: f32 = 0.88;
/// What the height of a dialog counts for its title and its padding.
const FRAME_HEIGHT: f32 = 100.0;
const WIDEST_COMPACT: f32 = 760.0;

/// The measures of a panel.
struct Frame {
    margin: f32,
    /// The padding at the sides, at the top and at the bottom.
    padding: [f32; 3],
    title: (f32, Style),
    under_title: f32,
    back_button: (f32, f32),
}

const WIDE: Frame = Frame {
    margin: 8.0,
    padding: [28.0, 22.0, 24.0],
    title: (40.0, Style::HEADING),
    under_title: 14.0,
    back_button: (150.0, 40.0),
};

const COMPACT: Frame = Frame {
    margin: 4.0,
    padding: [12.0, 8.0, 12.0],
    title: (FINGER, Style::sized(22.0).bold()),
    under_title: 8.0,
    back_button: (92.0, FINGER),
};

impl<M: 'static> Ui<'_, M> {
    /// Dims the screen and opens a panel in its middle. Returns the area under the title, which is
    /// 100 lower than `height` if the stage has the room.
    pub fn dialog(&mut self, width: f32, height: f32, title: &str) -> Rect {
        self.open_panel(self.panel_of(width, height), title, 0.0)
    }

    /// Opens a [dialog](Self::dialog) that has a text field, and so stays above a phone's keyboard.
    pub fn typing_dialog(&mut self, width: f32, height: f32, title: &str) -> Rect {
        let middle = self.panel_of(width, height);
        self.open_panel(self.by_shape(middle, Rect { y: COMPACT.margin, ..middle }), title, 0.0)
    }

    /// Opens a dialog that is as high as the stage, with room for a Back button beside its title.
    pub fn page(&mut self, width: f32, title: &str) -> Rect {
        let panel = self.panel_of(width, self.by_shape(680.0, f32::INFINITY));
        self.open_panel(panel, title, self.frame().back_button.0 + 8.0)
    }

    /// Returns the inner width of a dialog of `width`, for a caller whose height depends on it.
    pub fn dialog_room(&self, width: f32) -> f32 {
        self.panel_of(width, 0.0).w - 2.0 * self.frame().padding[0]
    }

    /// Returns the row of a dialog's title. `inside` is what [`Self::dialog`] returned.
    pub fn title_row(&self, inside: Rect) -> Rect {
        let Frame { title: (h, _), under_title, .. } = self.frame();
        Rect { y: inside.y - under_title - h, h, ..inside }
    }

    /// Splits the inside of a dialog into its body and a row of buttons.
    pub fn body_and_footer(&self, inside: Rect) -> (Rect, Rect) {
        (Rect { h: inside.h - FINGER - 10.0, ..inside }, foot(inside, FINGER))
    }

    /// Draws a dialog of buttons. Esc presses the first.
    pub fn menu(&mut self, title: Text, entries: Vec<(Text, M)>, note: Option<Text>) {
        let (row_height, step) = self.by_shape((46.0, 58.0), (FINGER, 56.0));
        let across = if self.canvas.is_compact() && !self.canvas.is_upright() { 2 } else { 1 };
        let buttons_height = entries.len().div_ceil(across) as f32 * step;
        let height = buttons_height + if note.is_some() { 124.0 } else { 92.0 };
        let inside = self.dialog(if across == 1 { 460.0 } else { 600.0 }, height, &self.tr(title));
        self.scroll("menu", inside, |ui, area| {
            let places = rows(Rect { h: row_height, ..area }, step);
            let places = places.flat_map(|row| columns(row, across));
            for (index, ((label, message), place)) in entries.into_iter().zip(places).enumerate() {
                let button = Button::new(label);
                let button =
                    if index == 0 { button.main().hotkey(KeyCode::Escape) } else { button };
                ui.button(place, button, message);
            }
            if let Some(note) = note {
                let line = Rect { h: 32.0, ..below(area, buttons_height) };
                ui.canvas.text(&ui.tr(note), line, Style::SMALL.centred());
            }
            area.y + height - FRAME_HEIGHT
        });
    }

    /// Draws the Back button at the right of a dialog's title. `inside` is what [`Self::dialog`]
    /// returned.
    pub fn back_button(&mut self, inside: Rect, message: M) {
        let (row, (width, h)) = (self.title_row(inside), self.frame().back_button);
        let rect = Rect { h, ..after(row, row.w - width) };
        self.button(rect, Button::new(Text::ButtonBack).hotkey(KeyCode::Escape), message);
    }

    /// Returns the part of a page's `footer` for the buttons that close it.
    pub fn closing_buttons(&self, footer: Rect) -> Rect {
        after(footer, if self.canvas.is_upright() { 0.0 } else { footer.w - 340.0 })
    }

    /// Draws the two buttons that end an edit. Esc discards it, and Enter keeps it.
    pub fn cancel_and_done(&mut self, row: Rect, cancel: M, done: Option<M>)
    where
        M: Clone,
    {
        let places = Vec::from_iter(columns(row, 2));
        self.button(
            places[0],
            Button::new(Text::ButtonCancel).hotkey(KeyCode::Escape),
            cancel.clone(),
        );
        let button =
            Button::new(Text::ButtonDone).main().hotkey(KeyCode::Enter).enabled(done.is_some());
        self.button(places[1], button, done.unwrap_or(cancel));
    }

    /// Draws the Done button of a dialog whose changes are in force at once.
    pub fn done_button(&mut self, rect: Rect, message: M) {
        self.button(rect, Button::new(Text::ButtonDone).main().hotkey(KeyCode::Escape), message);
    }

    fn frame(&self) -> Frame {
        self.by_shape(WIDE, COMPACT)
    }

    /// Returns a rectangle of this size in the middle of the stage.
    fn panel_of(&self, width: f32, height: f32) -> Rect {
        let (stage, frame) = (self.canvas.stage(), self.frame());
        let width = self.by_shape(width, width.min(WIDEST_COMPACT));
        let around = frame.padding[1] + frame.title.0 + frame.under_title + frame.padding[2];
        let spare = [stage.w - width, stage.h - (height - FRAME_HEIGHT + around)];
        let [x, y] = spare.map(|spare| (spare / 2.0).max(frame.margin));
        inset(stage, x, y)
    }

    /// `reserved` is the width that the title leaves free.
    fn open_panel(&mut self, panel: Rect, title: &str, reserved: f32) -> Rect {
        let Frame { padding: [sides, top, bottom], title: (h, style), under_title, .. } =
            self.frame();
        let is_full = panel.h > FULL_PAGE * self.canvas.stage().h;
        self.canvas.cover(Some(theme::WELL.with_alpha(0.75)).filter(|_| !is_full));
        self.canvas.framed(panel, RADIUS + 6.0, (2.0, theme::RAISED), theme::PANEL);
        let inside = below(Rect { h: panel.h - bottom, ..inset(panel, sides, 0.0) }, top);
        self.canvas.label(title, Rect { w: inside.w - reserved, h, ..inside }, style);
        below(inside, h + under_title)
    }
}
