//! Rows of settings that edit one value, laid out from the top of a column.

use std::ops::RangeInclusive;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, vec2};

use super::bindings::{Response, Trigger};
use super::builder::share_of;
use super::{FINGER, Id, Ui, after, foot, inset};
use crate::app::paint::{Art, Style, theme};
use crate::app::sound::Cue;
use crate::controls::Millis;
use crate::locale::Text;

const GAP: f32 = 8.0;
/// The width of the number beside a slider.
const NUMBER_WIDTH: f32 = 94.0;
const LABEL: Style = Style::sized(17.0);
const VALUE: Style = LABEL.color(theme::ACCENT).centred();

/// Returns the entry `step` places from `current` in `choices`, wrapping round at the ends.
pub fn cycled<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let Some(index) = choices.iter().position(|&choice| choice == current) else {
        return if step == 0 { current } else { choices[0] };
    };
    choices[(index as i32 + step).rem_euclid(choices.len() as i32) as usize]
}

/// Picks the field of a value that a row edits.
type Lens<T, F> = fn(&mut T) -> &mut F;

/// A column of rows that edit `value`. Each row sends a changed copy of the whole value.
pub struct Form<'a, T> {
    pub ui: Ui<'a, T>,
    pub value: T,
    /// Where the next row goes.
    pub row: Rect,
    pub value_width: f32,
    pub may_edit: bool,
    /// The label of the row under the pointer, or else of the one with the focus.
    highlighted: Option<Text>,
    /// The height of the name's line in a row of two lines.
    name_height: Option<f32>,
}

impl<'a, T: Copy + 'static> Form<'a, T> {
    pub fn new(ui: Ui<'a, T>, value: T, first_row: Rect, value_width: f32) -> Self {
        Self {
            ui,
            value,
            row: first_row,
            value_width,
            may_edit: true,
            highlighted: None,
            name_height: None,
        }
    }

    /// Returns the explanation of the row under the pointer, or else of the one with the focus.
    pub fn explanation(&self) -> Option<Text> {
        self.highlighted?.about()
    }

    /// Reduces the height of the following rows, if `count` of them would not fit into `height`.
    pub fn shrink_rows_to_fit(&mut self, count: usize, height: f32) {
        self.row.h = self.row.h.min((height + GAP) / count as f32 - GAP);
    }

    /// Adds a row that shows `shown` between two arrows. `change` gets a step of -1 or 1.
    pub fn stepper(&mut self, label: Text, shown: &str, change: impl Fn(&mut T, i32)) {
        self.stepper_named(label, [&self.ui.tr(label), shown], true, change);
    }

    /// Adds a [stepper](Self::stepper) whose label is translated as `name`. It must not be
    /// `is_repeatable` if it has only two values, since a double click would then change nothing.
    pub fn stepper_named(
        &mut self,
        label: Text,
        [name, shown]: [&str; 2],
        is_repeatable: bool,
        change: impl Fn(&mut T, i32),
    ) {
        let [down, up] = [-1, 1].map(|step| changed(self.value, |value| change(value, step)));
        let (id, values) = self.begin_row(label, name, [Some(down), Some(up)]);
        self.ui.canvas.label(shown, inset(values, 24.0, 0.0), VALUE);
        let halves = [Rect { w: values.w / 2.0, ..values }, after(values, values.w / 2.0)];
        let arrows =
            [(Art::Previous, values.x + 14.0, down), (Art::Next, values.right() - 14.0, up)];
        for (half, (art, x, value)) in halves.into_iter().zip(arrows).filter(|_| self.may_edit) {
            self.ui.canvas.art(art, vec2(x, values.center().y), 16.0, theme::DIM);
            if let Some(binding) = self.ui.send_on(Trigger::Click(MouseButton::Left, half), value) {
                (binding.cue, binding.focus) = (Some(Cue::Focus), Some(id));
                binding.is_repeatable = is_repeatable;
            }
        }
    }

    pub fn number(&mut self, label: Text, field: Lens<T, u8>, range: RangeInclusive<u8>) {
        let number = *field(&mut self.value);
        self.stepper(label, &number.to_string(), |value, step| {
            *field(value) =
                number.saturating_add_signed(step as i8).clamp(*range.start(), *range.end());
        });
    }

    pub fn switch(&mut self, label: Text, field: Lens<T, bool>) {
        self.choice(label, field, &[(false, Text::ValueOff), (true, Text::ValueOn)]);
    }

    pub fn choice<F: Copy + PartialEq>(
        &mut self,
        label: Text,
        field: Lens<T, F>,
        choices: &[(F, Text)],
    ) {
        let (current, values) =
            (*field(&mut self.value), Vec::from_iter(choices.iter().map(|it| it.0)));
        let shown = choices.iter().find(|it| it.0 == current).map(|it| self.ui.tr(it.1));
        let words = [self.ui.tr(label), shown.unwrap_or_default()];
        self.stepper_named(label, [&words[0], &words[1]], choices.len() > 2, |value, step| {
            *field(value) = cycled(&values, current, step)
        });
    }

    /// Adds a slider whose track spans `least` to `track_end`. The keys go on to `most`, in steps of
    /// `stride`.
    pub fn slider(&mut self, (label, unit): (Text, Text), field: Lens<T, u32>, scale: [u32; 4]) {
        let shown = self.ui.strings.with(unit, *field(&mut self.value));
        self.slider_showing((label, shown), field, scale);
    }

    /// Adds a [slider](Self::slider) whose `scale` is in milliseconds, for a field in microseconds.
    pub fn time_slider(
        &mut self,
        (label, unit): (Text, Text),
        field: Lens<T, u32>,
        scale: [u32; 4],
    ) {
        let shown =
            self.ui.strings.with(unit, Millis { micros: *field(&mut self.value) }.rounded());
        self.slider_showing((label, shown), field, scale.map(|it| Millis::whole(it).micros));
    }

    fn slider_showing(
        &mut self,
        (label, shown): (Text, String),
        field: Lens<T, u32>,
        [stride, least, track_end, most]: [u32; 4],
    ) {
        let (number, value) = (*field(&mut self.value), self.value);
        let set_to = move |new: u32| (new != number).then(|| changed(value, |it| *field(it) = new));
        let stepped = [-1, 1].map(|step| {
            set_to(number.saturating_add_signed(step * stride as i32).clamp(least, most))
        });
        // A phone has no width for the name beside the track, so it goes above.
        let (usual, is_stacked) = ((self.row.h, self.value_width), self.ui.canvas.is_upright());
        if is_stacked {
            (self.row.h, self.value_width, self.name_height) =
                (FINGER + 30.0, NUMBER_WIDTH, Some(38.0));
        }
        let row = self.row;
        let (id, values) = self.begin_row(label, &self.ui.tr(label), stepped);
        ((self.row.h, self.value_width), self.name_height) = (usual, None);
        let (lane, number_line) = match is_stacked {
            true => (inset(foot(row, FINGER), 10.0, 0.0), Rect { h: 38.0, ..values }),
            false => (
                Rect { w: values.w - NUMBER_WIDTH, ..values },
                after(values, values.w - NUMBER_WIDTH),
            ),
        };
        let (track, span) = (inset(lane, 12.0, lane.h / 2.0 - 3.0), (track_end - least) as f32);
        let dragged = move |at, _| {
            set_to(least + (share_of(track, at) * span / stride as f32).round() as u32 * stride)
        };
        let first = self.ui.widgets.bindings.len();
        if let Some(binding) = self.ui.drag(id, lane, dragged) {
            (binding.cue, binding.focus) = (Some(Cue::Focus), Some(id));
        }
        // The lane of a stacked row lies within the part that explains the row, and must come first.
        let bindings = &mut self.ui.widgets.bindings;
        if let Some(own) = bindings[..first].iter().position(|it| it.focus == Some(id)) {
            bindings[own..].rotate_right(1);
        }
        let filled =
            Rect { w: track.w * (number.saturating_sub(least) as f32 / span).min(1.0), ..track };
        let knob = self.ui.by_shape(18.0, 24.0);
        let canvas = &mut *self.ui.canvas;
        canvas.round(track, 3.0, theme::WELL);
        canvas.round(filled, 3.0, theme::ACCENT);
        canvas.art(Art::Disc, vec2(filled.right(), track.center().y), knob, theme::TEXT);
        canvas.text(&shown, number_line, VALUE);
    }

    /// Draws a row's background and name, and binds the keys that step down and up. Returns the
    /// row's id and the rectangle for its value.
    fn begin_row(&mut self, label: Text, name: &str, [down, up]: [Option<T>; 2]) -> (Id, Rect) {
        let (id, ui, row) = (self.ui.id(label), &mut self.ui, self.row);
        self.row.y += row.h + GAP;
        // A finger cannot hover, so it presses a row's name to have it explained.
        let name_part = Rect { w: row.w - self.value_width - 12.0, ..row };
        let pressed_part = if self.may_edit { name_part } else { row };
        if let Some(binding) =
            ui.bind(Trigger::Click(MouseButton::Left, pressed_part), Response::Nothing)
        {
            binding.focus = Some(id);
        }
        let has_focus = ui.focusable(id, row, false);
        if ui.is_hovered(row) || has_focus && self.highlighted.is_none() {
            self.highlighted = Some(label);
        }
        ui.raised(row, has_focus);
        let name_line = Rect { h: self.name_height.unwrap_or(row.h), ..name_part };
        ui.canvas.label(name, name_line.offset(vec2(12.0, 0.0)), LABEL);
        let keys = [(KeyCode::Left, down), (KeyCode::Right, up), (KeyCode::Space, up)];
        for (key, value) in keys.into_iter().filter(|_| has_focus && self.may_edit) {
            let response =
                value.map_or(Response::Nothing, |value| Response::Send((ui.address)(value)));
            if let Some(binding) = ui.bind(Trigger::HeldKey(key), response) {
                binding.cue = Some(Cue::Focus);
            }
        }
        (id, after(row, row.w - self.value_width))
    }
}

fn changed<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}
