//! The settings. Each change is in force at once.

mod bindings;
mod general;
mod handling;

use macroquad::math::Rect;

use self::bindings::Bindings;
use self::handling::HandlingPage;
use crate::app::ui::Ui;
use crate::store::Scheme;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    General,
    Handling,
    Keys(Scheme),
}

const TABS: [(Tab, &str); 6] = [
    (Tab::General, "settings-general"),
    (Tab::Handling, "settings-handling"),
    (Tab::Keys(Scheme::Keyboard), "settings-keyboard"),
    (Tab::Keys(Scheme::Gamepad), "settings-gamepad"),
    (Tab::Keys(Scheme::LeftHalf), "settings-left-half"),
    (Tab::Keys(Scheme::RightHalf), "settings-right-half"),
];

#[derive(Default)]
pub struct SettingsScreen {
    tab: Tab,
    handling: HandlingPage,
    bindings: Bindings,
}

impl SettingsScreen {
    /// Says whether it stays open.
    pub fn frame(&mut self, ui: &mut Ui) -> bool {
        let inside = ui.dialog(1232.0, 680.0, &ui.tr("menu-settings"));
        self.bindings.capture(ui);
        self.handling.take_keys(ui);
        let tabs = Rect::new(inside.x + 140.0, inside.y - 54.0, inside.w - 314.0, 40.0);
        ui.tabs(tabs, &mut self.tab, &TABS);
        let page = Rect { y: inside.y + 6.0, h: inside.h - 6.0, ..inside };
        match self.tab {
            Tab::General => general::frame(ui, page),
            Tab::Handling => self.handling.frame(ui, page),
            Tab::Keys(scheme) => self.bindings.frame(ui, page, scheme),
        }
        !ui.back_button(inside)
    }
}
