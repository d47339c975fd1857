//! The record of a drawn frame: where its widgets are, and what each input does to them.

use std::any::Any;
use std::rc::Rc;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, Vec2};

use super::gestures::{Target, TargetKind};
use super::scroll::ScrollArea;
use super::{Edit, Id};
use crate::app::input::{Device, InputEvent};
use crate::app::sound::Cue;
use crate::controls::Control;
use crate::store::Settings;

/// A screen's own message, addressed to that screen.
#[derive(Clone)]
pub struct ScreenMessage {
    pub screen: Id,
    pub message: Rc<dyn Any>,
}

/// Where text is being typed.
#[derive(Clone, Copy)]
pub struct Caret {
    pub at: Vec2,
    /// Whether nothing but typing can be done meanwhile.
    pub is_modal: bool,
    /// The one device that types, while the others play on.
    pub typist: Option<Device>,
}

/// The HTML field that a page lays over the active one. Only that takes an input method's text,
/// pasting, and a phone's keyboard.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page shows it"))]
pub struct PageField {
    pub rect: Rect,
    pub text_size: f32,
    pub text: String,
    pub hint: String,
    pub is_selected: bool,
}

/// The input that a [`Binding`] answers.
#[derive(Clone, Copy)]
pub enum Trigger {
    Click(MouseButton, Rect),
    /// A fresh press of the key, with no Ctrl.
    Key(KeyCode),
    /// A press of the key, or a repeat.
    HeldKey(KeyCode),
    /// A fresh press of a key that is bound to the control.
    Control(Control),
    MenuKey,
    WheelUp,
    WheelDown,
}

impl Trigger {
    fn matches(self, event: &InputEvent, settings: &Settings) -> bool {
        use InputEvent::{Click, KeyDown, Wheel};
        match (self, event) {
            (Self::Click(button, area), &Click(with, at)) => with == button && area.contains(at),
            (Self::Key(key), KeyDown(press)) => press.is(key),
            (Self::HeldKey(key), KeyDown(press)) => press.key == key,
            (Self::Control(control), KeyDown(press)) => {
                !press.is_repeat && press.control(settings) == Some(control)
            }
            (Self::MenuKey, KeyDown(press)) => press.opens_menu(settings),
            (Self::WheelUp, &Wheel(turn)) => turn >= 0.0,
            (Self::WheelDown, &Wheel(turn)) => turn < 0.0,
            _ => false,
        }
    }
}

/// A drag's callback, which gets the pointer's position and whether the drag has just begun.
pub type OnDrag = Box<dyn Fn(Vec2, bool) -> Option<ScreenMessage>>;

pub enum Response {
    /// The input is used up, so that nothing beneath gets it.
    Nothing,
    Send(ScreenMessage),
    Drag(Id, OnDrag),
    ToggleSoftKeyboard,
}

pub struct Binding {
    pub trigger: Trigger,
    pub response: Response,
    /// The sound that goes with each message that the binding sends.
    pub cue: Option<Cue>,
    /// The widget that then takes the focus.
    pub focus: Option<Id>,
    /// The screen, or the part of one, that added the binding.
    pub scope: Id,
    /// Whether both halves of a double click count.
    pub is_repeatable: bool,
    /// The area that the widget scrolls in, outside which it takes no click.
    pub clip: Option<Rect>,
}

impl Binding {
    pub(super) fn matches(&self, event: &InputEvent, settings: &Settings) -> bool {
        let is_hidden = matches!(*event, InputEvent::Click(_, at) if !self.shows(at));
        !is_hidden && self.trigger.matches(event, settings)
    }

    fn shows(&self, at: Vec2) -> bool {
        self.clip.is_none_or(|clip| clip.contains(at))
    }

    /// Returns this binding's widget if a left click at `at` would trigger it.
    pub(super) fn target_at(&self, at: Vec2) -> Option<Target> {
        let Trigger::Click(MouseButton::Left, area) = self.trigger else { return None };
        let kind = match self.response {
            Response::Drag(..) => TargetKind::Draggable,
            _ if self.is_repeatable => TargetKind::Repeatable,
            _ => TargetKind::Button,
        };
        (area.contains(at) && self.shows(at)).then_some(Target { scope: self.scope, area, kind })
    }
}

#[derive(Default)]
pub struct Widgets {
    /// The first binding that matches an input gets it.
    pub bindings: Vec<Binding>,
    /// The widgets that can take the focus, in the order of Tab.
    pub focusable: Vec<(Id, Rect)>,
    pub default_focus: Option<Id>,
    pub scrolls: Vec<ScrollArea>,
    /// Makes the message for an edit to the text field that has the focus.
    pub on_edit: Option<Box<dyn Fn(Edit) -> ScreenMessage>>,
    /// Whether a paste is wanted although no field is active.
    pub takes_paste: bool,
    pub caret: Option<Caret>,
    pub page_field: Option<PageField>,
    /// The active text field, and the first byte of its text that is in view.
    pub field_scroll: Option<(Id, usize)>,
    /// The messages that report layout results, such as sizes, back to their screens.
    pub reports: Vec<ScreenMessage>,
}
