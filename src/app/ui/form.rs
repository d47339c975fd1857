//! Rows of settings, laid out from the top of a column.

use std::ops::RangeInclusive;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, vec2};

use super::{Ui, after, inset};
use crate::app::paint::{Art, Style, theme};
use crate::app::sound::Cue;

const GAP: f32 = 8.0;
const LABEL: Style = Style::sized(17.0);
const VALUE: Style = LABEL.color(theme::ACCENT).centred();

/// The entry `step` places from `current` in `choices`, going round.
pub fn cycled<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let Some(index) = choices.iter().position(|&choice| choice == current) else {
        return if step == 0 { current } else { choices[0] };
    };
    choices[(index as i32 + step).rem_euclid(choices.len() as i32) as usize]
}

pub struct Form<'a> {
    pub ui: &'a mut Ui,
    /// The next one.
    pub row: Rect,
    pub value_width: f32,
    pub may_edit: bool,
    /// The label of the row under the pointer, or else of the one with the focus.
    pub regarded: Option<String>,
}

impl<'a> Form<'a> {
    pub fn new(ui: &'a mut Ui, first_row: Rect, value_width: f32) -> Self {
        Self { ui, row: first_row, value_width, may_edit: true, regarded: None }
    }

    /// A value between two arrows. Returns -1, 0 or 1.
    pub fn step(&mut self, label: &str, value: &str) -> i32 {
        self.step_named(label, &self.ui.tr(label), value)
    }

    /// The same with a `name` that is not `label`'s message.
    pub fn step_named(&mut self, label: &str, name: &str, value: &str) -> i32 {
        let (row, values, mut step) = self.begin_row(label, name);
        self.ui.canvas.text(value, inset(values, 26.0, 0.0), VALUE);
        let halves = [Rect { w: values.w / 2.0, ..values }, after(values, values.w / 2.0)];
        let arrows = [(Art::Previous, values.x + 14.0, -1), (Art::Next, values.right() - 14.0, 1)];
        for (half, (art, x, change)) in halves.into_iter().zip(arrows).filter(|_| self.may_edit) {
            self.ui.canvas.art(art, vec2(x, row.center().y), 16.0, theme::DIM);
            if self.ui.clicked(MouseButton::Left, half) {
                (step, self.ui.focus.current) = (change, Some(row));
            }
        }
        if step != 0 {
            self.ui.play(Cue::Focus);
        }
        step
    }

    pub fn number(&mut self, label: &str, value: &mut u8, range: RangeInclusive<u8>) {
        let step = self.step(label, &value.to_string());
        *value = value.saturating_add_signed(step as i8).clamp(*range.start(), *range.end());
    }

    pub fn switch(&mut self, label: &str, value: &mut bool) {
        *value ^= self.step(label, &self.ui.tr(if *value { "value-on" } else { "value-off" })) != 0;
    }

    /// Each choice comes with its message.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        label: &str,
        value: &mut T,
        choices: &[(T, &str)],
    ) {
        let text =
            choices.iter().find(|choice| choice.0 == *value).map(|choice| self.ui.tr(choice.1));
        let values: Vec<T> = choices.iter().map(|choice| choice.0).collect();
        *value = cycled(&values, *value, self.step(label, &text.unwrap_or_default()));
    }

    /// The track spans 0 to `track_end`, and the keys go on to `most` in steps of `stride`.
    pub fn slider(
        &mut self,
        (label, unit): (&str, &str),
        value: &mut u32,
        [stride, track_end, most]: [u32; 3],
    ) {
        let (row, values, step) = self.begin_row(label, &self.ui.tr(label));
        let (before, track) =
            (*value, Rect::new(values.x + 10.0, row.center().y - 3.0, values.w - 116.0, 6.0));
        *value = value.saturating_add_signed(step * stride as i32).min(most);
        let grip = inset(track, -12.0, self.ui.by_shape(-14.0, (track.h - row.h) / 2.0));
        if let Some(share) = self.ui.dragged_along(grip, track) {
            *value = (share * (track_end / stride) as f32).round() as u32 * stride;
            self.ui.focus.current = Some(row);
        }
        if *value != before {
            self.ui.play(Cue::Focus);
        }
        let filled = Rect { w: track.w * (*value as f32 / track_end as f32).min(1.0), ..track };
        self.ui.canvas.round(track, 3.0, theme::WELL);
        self.ui.canvas.round(filled, 3.0, theme::ACCENT);
        self.ui.canvas.art(Art::Disc, vec2(filled.right(), track.center().y), 18.0, theme::TEXT);
        self.ui.canvas.text(
            &self.ui.strings.with(unit, *value),
            after(values, values.w - 94.0),
            VALUE,
        );
    }

    /// Returns the row, the room for its value, and the step that the keys ask for.
    fn begin_row(&mut self, label: &str, name: &str) -> (Rect, Rect, i32) {
        let (ui, row) = (&mut *self.ui, self.row);
        self.row.y += row.h + GAP;
        // A finger cannot hover, so it presses a row's name to have it explained.
        let name_part = Rect { w: row.w - self.value_width - 12.0, ..row };
        if ui.clicked(MouseButton::Left, if self.may_edit { name_part } else { row }) {
            ui.focus(row);
        }
        let (has_focus, is_hovered) = (ui.offer_focus(row, false), ui.is_hovered(row));
        if is_hovered || has_focus && self.regarded.is_none() {
            self.regarded = Some(label.into());
        }
        ui.raised(row, has_focus);
        ui.canvas.text(name, name_part.offset(vec2(12.0, 0.0)), LABEL);
        let keys = [(KeyCode::Left, -1), (KeyCode::Right, 1), (KeyCode::Space, 1)];
        let pressed =
            keys.into_iter().find(|key| has_focus && self.may_edit && ui.pressed_or_held(key.0));
        (row, after(row, row.w - self.value_width), pressed.map_or(0, |key| key.1))
    }
}
