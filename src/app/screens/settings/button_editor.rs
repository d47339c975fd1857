//! Where a player moves, resizes and mirrors the touch buttons, for the way the device is held now.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};
use stackmates_client::Offline;
use stackmates_sim::{Preset, Rules};

use super::reset::ask_to_reset;
use crate::app::input::{Finger, InputEvent};
use crate::app::model::Model;
use crate::app::navigation::Navigation;
use crate::app::paint::{Art, Style, theme};
use crate::app::screen::{Capture, Context, Screen};
use crate::app::screens::backdrop::{Mood, backdrop};
use crate::app::screens::touch::{TouchLayout, draw_button};
use crate::app::ui::{Button, FINGER, Ui, after, columns, inset};
use crate::controls::{ButtonPlace, Control, TouchControls};
use crate::locale::Text;

const SIZE_STEP: i8 = 10;
/// A finger that moves less than this only chooses a button.
const SLOP: f32 = 8.0;

#[derive(Default)]
pub struct ButtonEditor {
    chosen: Option<Control>,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
struct Drag {
    finger: Finger,
    start: Vec2,
    /// The button's centre when the finger came down.
    centre: Vec2,
    has_moved: bool,
}

#[derive(Clone)]
pub enum Message {
    Finger(InputEvent),
    Resize(i8),
    Mirror,
    Reset,
    Done,
}

fn layout(model: &Model) -> TouchLayout {
    let (window, rules) = (model.environment.viewport.window(), Rules::from(Preset::Party));
    let mut layout =
        TouchLayout::usual(model.environment, window, Some((&rules, TouchControls::Buttons)));
    layout.arrange(model.settings.buttons(layout.is_upright), window);
    layout
}

impl ButtonEditor {
    /// Puts the chosen button's centre at `centre`, or leaves it, and changes its size by `step`.
    fn place(&self, centre: Option<Vec2>, step: i8, model: &mut Model) {
        let (layout, window) = (layout(model), model.environment.viewport.window());
        let Some(&(control, rect)) = layout.buttons.iter().find(|it| Some(it.0) == self.chosen)
        else {
            return;
        };
        let buttons = model.settings.buttons_mut(layout.is_upright);
        let percent = (centre.unwrap_or(rect.center()) - window.point()) / window.size() * 100.0;
        let size = buttons.place(control).map_or(100, |it| it.size).saturating_add_signed(step);
        let (least, most) = ButtonPlace::SIZES.into_inner();
        let centre = percent.to_array().map(|it| it.round().clamp(0.0, 100.0) as u8);
        buttons.put(control, ButtonPlace { centre, size: size.clamp(least, most) });
    }

    fn follow(&mut self, event: &InputEvent, model: &mut Model) {
        match (event, self.drag) {
            (&InputEvent::FingerDown(finger, start, _), None) => {
                if let Some((control, rect)) =
                    layout(model).buttons.into_iter().rfind(|it| it.1.contains(start))
                {
                    self.chosen = Some(control);
                    self.drag =
                        Some(Drag { finger, start, centre: rect.center(), has_moved: false });
                }
            }
            (&InputEvent::FingerMoved(finger, at, _), Some(drag))
                if finger == drag.finger && (drag.has_moved || at.distance(drag.start) > SLOP) =>
            {
                self.drag = Some(Drag { has_moved: true, ..drag });
                self.place(Some(drag.centre + at - drag.start), 0, model);
            }
            (&InputEvent::FingerUp(finger, ..), Some(drag)) if finger == drag.finger => {
                self.drag = None
            }
            _ => {}
        }
    }
}

impl Screen for ButtonEditor {
    type Message = Message;

    fn capture(&self, event: &InputEvent, _: &Model) -> Capture<Message> {
        if event.is_of_finger() {
            Capture::Send(Message::Finger(event.clone()))
        } else {
            Capture::Pass
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        let is_upright = cx.model.environment.viewport.is_upright();
        match message {
            Message::Finger(event) => self.follow(&event, cx.model),
            Message::Resize(step) => self.place(None, step, cx.model),
            Message::Mirror => {
                let buttons = cx.model.settings.buttons_mut(is_upright);
                *buttons = buttons.mirror();
            }
            Message::Reset => ask_to_reset(Navigation::RestoreButtons { is_upright }, cx),
            Message::Done => cx.navigate(Navigation::Back),
        }
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        ui.canvas.cover(None);
        backdrop(&mut ui.painter(), Mood::Quiet);
        let layout = layout(model);
        let well =
            layout.boards.around(&Preset::Party.into(), &[], Offline::SEAT).cards[0].grid.well;
        ui.canvas.framed(well, 4.0, (2.0, theme::HOVERED), theme::WELL);
        let hint = ui.tr(if layout.is_upright {
            Text::TouchArrangeUpright
        } else {
            Text::TouchArrangeWide
        });
        let is_covered = layout.buttons.iter().any(|button| button.1.overlaps(&well));
        ui.canvas.paragraph(
            if is_covered { "" } else { &hint },
            inset(well, 8.0, 24.0),
            Style::sized(15.0).color(theme::DIM).centred(),
        );
        for &(control, rect) in &layout.buttons {
            let is_shared = |other: &(Control, Rect)| {
                other.0 != control && inset(other.1, 1.0, 1.0).overlaps(&rect)
            };
            if layout.buttons.iter().any(is_shared) {
                ui.canvas.round(inset(rect, -3.0, -3.0), 16.0, theme::HARM);
            }
            draw_button(&mut ui.painter(), (control, rect), self.chosen == Some(control), true);
        }
        let bar = layout.menu.combine_with(layout.chat);
        let bar = inset(bar, (bar.w - 520.0).max(0.0) / 2.0, 0.0);
        for (x, art, step) in [(0.0, Art::Minus, -SIZE_STEP), (FINGER + 4.0, Art::Plus, SIZE_STEP)]
        {
            let button = Button::named(art).art(art, theme::TEXT).enabled(self.chosen.is_some());
            ui.repeatable(|ui| {
                ui.button(Rect { x: bar.x + x, w: FINGER, ..bar }, button, Message::Resize(step))
            });
        }
        let places = Vec::from_iter(columns(after(bar, 2.0 * FINGER + 12.0), 3));
        ui.button(places[0], Button::new(Text::TouchMirror), Message::Mirror);
        ui.button(places[1], Button::new(Text::TouchReset), Message::Reset);
        ui.button(
            places[2],
            Button::new(Text::ButtonDone).main().hotkey(KeyCode::Escape),
            Message::Done,
        );
    }
}
