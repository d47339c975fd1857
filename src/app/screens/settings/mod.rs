//! The settings. Each change is in force at once.

mod bindings;
mod general;
mod handling;

use macroquad::math::Rect;

use self::bindings::Bindings;
use self::handling::HandlingPage;
use crate::app::ui::{FINGER, Ui, below, foot};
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

/// Where a page has the button that restores its defaults.
fn reset_place(ui: &Ui, page: Rect) -> Rect {
    Rect { w: 240.0, ..foot(page, ui.by_shape(44.0, FINGER)) }
}

impl SettingsScreen {
    /// Says whether it stays open.
    pub fn frame(&mut self, ui: &mut Ui) -> bool {
        let inside = ui.page(1232.0, &ui.tr("menu-settings"));
        let beside_title = Rect::new(inside.x + 140.0, inside.y - 54.0, inside.w - 314.0, 40.0);
        let (tabs, page) = ui.by_shape(
            (beside_title, below(inside, 6.0)),
            (Rect { h: 104.0, ..inside }, below(inside, 120.0)),
        );
        self.bindings.capture(ui, page);
        self.handling.take_keys(ui);
        ui.tabs(tabs, &mut self.tab, &TABS);
        match self.tab {
            Tab::General => general::frame(ui, page),
            Tab::Handling => self.handling.frame(ui, page),
            Tab::Keys(scheme) => self.bindings.frame(ui, page, scheme),
        }
        !ui.back_button(inside)
    }
}
