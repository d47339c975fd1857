//! Explains the controls of the device in hand, for the help and for the first lessons.

use macroquad::math::{Rect, Vec2, vec2};

use super::touch::button_art;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, after, below, columns, inset};
use crate::controls::{Control, TouchControls};
use crate::locale::Text;

/// The size of the picture beside an explanation.
pub const PICTURE: Vec2 = vec2(72.0, 56.0);

/// Something that a player can do with their board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Move,
    Turn,
    SoftDrop,
    Drop,
    Hold,
    Item,
    Aim,
}

impl Topic {
    pub const ALL: [Self; 7] =
        [Self::Move, Self::Turn, Self::SoftDrop, Self::Drop, Self::Hold, Self::Item, Self::Aim];

    /// Returns its title, its sentences for gestures and for keys, and its controls.
    #[rustfmt::skip]
    fn describe(self) -> (Text, [Text; 2], &'static [Control]) {
        use Control::*;
        match self {
            Self::Move => (Text::HintMove, [Text::GuideDrag, Text::GuideMove], &[Left, Right]),
            Self::Turn => (Text::HintTurn, [Text::GuideTap, Text::GuideTurn], &[TurnCcw, TurnCw]),
            Self::SoftDrop => (Text::ControlSoftDrop, [Text::GuideDragDown, Text::GuideSoftDrop], &[SoftDrop]),
            Self::Drop => (Text::ControlDrop, [Text::GuideFlickDown, Text::GuideDrop], &[Drop]),
            Self::Hold => (Text::HintHold, [Text::GuideFlickUp, Text::GuideHold], &[Hold]),
            Self::Item => (Text::HintUse, [Text::GuideDragItem, Text::GuideItem], &[Use]),
            Self::Aim => (Text::HintAim, [Text::GuideTapBoard, Text::GuideAim], &[AimNext]),
        }
    }

    pub fn title(self) -> Text {
        self.describe().0
    }

    /// Returns the sentence for the device in hand.
    pub fn sentence(self, ui: &Ui) -> Text {
        let by_touch = ui.is_touch() && matches!(self, Self::Item | Self::Aim);
        self.describe().1[usize::from(!by_touch && !has_gestures(ui))]
    }

    /// Draws the gesture, the buttons or the keys.
    pub fn draw(self, ui: &mut Ui, rect: Rect) {
        let controls = self.describe().2;
        if !ui.is_touch() {
            let mut caps = ui.caps(controls);
            if self == Self::Turn {
                caps.splice(..0, ui.caps(&[Control::Turn]));
            }
            let width = ui.key_caps_width(&caps);
            ui.key_caps(&caps, rect.center() - vec2(width / 2.0 - 1.5, 0.0), theme::TEXT);
        } else if has_gestures(ui) || matches!(self, Self::Item | Self::Aim) {
            self.gesture(ui, rect);
        } else {
            let row = inset(rect, if controls.len() == 1 { 16.0 } else { 0.0 }, 10.0);
            for (place, &control) in columns(row, controls.len()).zip(controls) {
                ui.canvas.round(place, 8.0, theme::HOVERED);
                ui.canvas.art(button_art(control), place.center(), 20.0, theme::TEXT);
            }
        }
    }

    /// Draws a fingertip that makes the gesture, over a sign of what it does.
    fn gesture(self, ui: &mut Ui, rect: Rect) {
        let (phase, centre) = ((ui.seconds() * 0.6 + 0.6).fract(), rect.center());
        let flick = (phase * 5.0 - 2.5).clamp(-1.0, 1.0) * 16.0;
        let (signs, finger): (&[_], _) = match self {
            Self::Move => (
                &[(Art::Previous, -28.0), (Art::Next, 28.0)],
                vec2((phase * std::f32::consts::TAU).sin() * 12.0, 0.0),
            ),
            Self::Turn => (
                &[(Art::TurnCcw, -20.0), (Art::TurnCw, 20.0)],
                vec2(20f32.copysign(phase - 0.5), 16.0),
            ),
            Self::SoftDrop => (&[(Art::Down, 20.0)], vec2(-10.0, phase * 32.0 - 16.0)),
            Self::Drop => (&[(Art::Drop, 20.0)], vec2(-10.0, flick)),
            Self::Hold => (&[(Art::Hold, 20.0)], vec2(-10.0, -flick)),
            Self::Item => (
                &[(button_art(Control::Use), -20.0), (Art::Screen, 20.0)],
                vec2(phase * 40.0 - 20.0, 16.0),
            ),
            Self::Aim => (&[(Art::Crosshair, 0.0)], vec2(10.0, 16.0)),
        };
        let lift =
            if finger.y == 16.0 && !matches!(self, Self::Drop | Self::Hold) { 8.0 } else { 0.0 };
        for &(art, x) in signs {
            ui.canvas.art(art, centre + vec2(x, -lift), 20.0, theme::TEXT);
        }
        ui.canvas.art(Art::Disc, centre + finger, 22.0, theme::ACCENT.with_alpha(0.35));
        ui.canvas.art(Art::Disc, centre + finger, 13.0, theme::ACCENT);
    }
}

fn has_gestures(ui: &Ui) -> bool {
    ui.is_touch() && ui.settings().touch.controls == TouchControls::Gestures
}

/// Draws a title and a sentence from the top of `area`, beside the picture that `draw` adds. Returns
/// their height.
pub fn explain(
    ui: &mut Ui,
    area: Rect,
    [title, sentence]: [Text; 2],
    draw: impl FnOnce(&mut Ui, Rect),
) -> f32 {
    let (picture, words) =
        (Rect { w: PICTURE.x, h: PICTURE.y, ..area }, after(area, PICTURE.x + 12.0));
    ui.canvas.round(picture, 10.0, theme::WELL);
    draw(ui, picture);
    let size = ui.by_shape(17.0, 15.0);
    let heading = Style::sized(size + 1.0).bold().color(theme::ACCENT);
    ui.canvas.text(&ui.tr(title), Rect { h: 22.0, ..words }, heading);
    (22.0 + ui.canvas.paragraph(&ui.tr(sentence), below(words, 22.0), Style::sized(size)))
        .max(PICTURE.y)
}

/// Names the three main gestures in the lower part of an empty `well`.
pub fn gesture_reminder(ui: &mut Ui, well: Rect) {
    if ui.is_touch() && well.w >= 120.0 && well.h >= 240.0 {
        let area = below(
            inset(well, 6.0, 0.0),
            (well.h * 0.75).min(well.h - 96.0).max(well.h / 2.0 + 44.0),
        );
        ui.canvas.paragraph(
            &ui.tr(Text::GuideReminder),
            area,
            Style::sized(14.0).color(theme::DIM).centred(),
        );
    }
}
