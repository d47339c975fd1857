//! The tools of the practice screen, as buttons beside the board or in a dialog.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_bot::Level;
use stackmates_sim::Cell;

use super::message::{Dialog, Message};
use crate::app::input::{Device, Press};
use crate::app::model::Model;
use crate::app::navigation::Page;
use crate::app::paint::theme;
use crate::app::screens::fumen_copy::copy_label;
use crate::app::ui::{Button, FINGER, Ui, cycled, grid};
use crate::controls::Control;
use crate::locale::Text;
use crate::session::{Gravity, Practice, PracticeCommand};

const PANEL_ROW: f32 = 34.0;

/// What the buttons show.
#[derive(Clone, Copy)]
pub struct Tools<'a> {
    pub practice: &'a Practice,
    pub model: &'a Model,
    pub has_hint: bool,
    pub is_painting: bool,
}

struct Tool {
    button: Button,
    key: Option<KeyCode>,
    message: Message,
}

impl Tools<'_> {
    pub fn next_gravity(self) -> Message {
        use Gravity::{Level, Off, On};
        let speeds = [Off, Level(1), Level(5), Level(10), Level(15), Level(20)];
        let next = cycled(
            if self.practice.is_free() { &speeds } else { &[Off, On] },
            self.practice.gravity(),
            1,
        );
        Message::Set(PracticeCommand::SetGravity(next))
    }

    pub fn toggle_painting(self) -> Message {
        Message::Brush(Some(Cell::GARBAGE).filter(|_| !self.is_painting))
    }

    /// Draws the tools in a column from the top of `area`.
    pub fn panel(self, ui: &mut Ui<Message>, area: Rect) {
        let mut tools = self.all();
        tools.push(tool(Text::ButtonBack, None, Message::Close));
        let mut row = Rect { h: PANEL_ROW, ..area };
        for Tool { button, key, message } in tools {
            let is_restart = matches!(message, Message::Do(PracticeCommand::Restart));
            let is_step = matches!(
                message,
                Message::Set(_) | Message::Do(PracticeCommand::Undo | PracticeCommand::Redo)
            );
            let is_unbound = |&key: &KeyCode| Press::of(key).control(ui.settings()).is_none();
            let caps = match key.filter(is_unbound) {
                _ if is_restart => ui.caps(&[Control::Restart]),
                Some(key) if ui.device() == Device::Keyboard => ui.menu_caps(&[key]),
                _ => Vec::new(),
            };
            let (place, button) = (Rect { w: row.w - 30.0, ..row }, button.unfocusable());
            match is_step {
                true => ui.repeatable(|ui| ui.button(place, button, message)),
                false => ui.button(place, button, message),
            }
            ui.key_caps(&caps, vec2(place.right() + 6.0, row.center().y), theme::DIM);
            row.y += PANEL_ROW + 4.0;
        }
    }

    pub fn dialog(self, ui: &mut Ui<Message>) {
        let mut tools = vec![Tool {
            button: Button::new(Text::PlayContinue).main().hotkey(KeyCode::Escape),
            key: None,
            message: Message::Show(None),
        }];
        tools.extend(self.all());
        tools.push(tool(Text::MenuSettings, None, Message::Open(Page::Settings)));
        tools.push(tool(Text::PracticeLeave, None, Message::Close));
        let across = if ui.canvas.is_upright() { 2 } else { ui.by_shape(3, 4) };
        let height = tools.len().div_ceil(across) as f32 * (FINGER + 8.0) - 8.0;
        let inside = ui.dialog(760.0, height + 100.0, &ui.tr(Text::Practice));
        ui.scroll("tools", inside, |ui, area| {
            for (place, Tool { button, message, .. }) in grid(area, FINGER, across).zip(tools) {
                ui.button(place, button, message);
            }
            area.y + height
        });
    }

    fn all(self) -> Vec<Tool> {
        use KeyCode::{B, F, G, H, I, N, U, Y};
        use PracticeCommand::{NewBoard, Redo, Restart, SetBotLevel, Undo};
        let Self { practice, model, has_hint, is_painting } = self;
        let is_free = practice.is_free();
        let (strings, lit) = (&model.strings, |is_on: bool| is_on.then_some(theme::ACCENT));
        let gravity = match practice.gravity() {
            Gravity::Off => strings.get(Text::ValueOff),
            Gravity::On => strings.get(Text::ValueOn),
            Gravity::Level(level) => level.to_string(),
        };
        let mut tools = vec![
            tool(Text::PracticeUndo, Some(U), Message::Do(Undo))
                .with(|it| it.enabled(practice.can_undo())),
            tool(Text::PracticeRedo, Some(Y), Message::Do(Redo))
                .with(|it| it.enabled(practice.can_redo())),
            tool(Text::PracticeHint, Some(H), Message::ToggleHint).with(|it| it.lit(lit(has_hint))),
            tool(Text::PracticeGravity, Some(G), self.next_gravity())
                .with(|it| it.literal(strings.with(Text::PracticeGravity, gravity))),
            tool(Text::PracticePaint, Some(B), self.toggle_painting())
                .with(|it| it.lit(lit(is_painting))),
            tool(Text::PracticeQueue, Some(N), Message::Show(Some(Dialog::Queue))),
            tool(Text::PracticeItems, Some(I), Message::Show(Some(Dialog::Items))),
        ];
        tools.extend(
            is_free.then(|| tool(Text::FumenPaste, Some(F), Message::Show(Some(Dialog::Fumen)))),
        );
        tools.push(
            tool(Text::FumenCopy, None, Message::Copy).with(|it| it.label(copy_label(model))),
        );
        if practice.has_bots() {
            let levels = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Hard)];
            let level = practice
                .bot_level()
                .map_or(strings.get(Text::PracticeBotsMatched), |it| strings.level(it));
            let next = Message::Set(SetBotLevel(cycled(&levels, practice.bot_level(), 1)));
            tools.push(
                tool(Text::PracticeBots, None, next)
                    .with(|it| it.literal(strings.with(Text::PracticeBots, level))),
            );
        }
        tools.push(tool(Text::ControlRestart, None, Message::Do(Restart)));
        tools.extend(is_free.then(|| tool(Text::PracticeNewBoard, None, Message::Do(NewBoard))));
        tools
    }
}

fn tool(name: Text, key: Option<KeyCode>, message: Message) -> Tool {
    Tool { button: Button::new(name), key, message }
}

impl Tool {
    fn with(self, change: impl FnOnce(Button) -> Button) -> Self {
        Self { button: change(self.button), ..self }
    }
}
