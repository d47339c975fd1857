//! [`Ui`], through which a screen draws and says what its widgets send. The other files of this
//! folder add the widgets to it.

use std::convert::Infallible;
use std::hash::Hash;
use std::rc::Rc;
use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, Vec2};

use super::bindings::{Binding, Response, ScreenMessage, Trigger, Widgets};
use super::scroll::Scrolls;
use super::{Environment, Id};
use crate::app::input::{Device, Pointer};
use crate::app::paint::Canvas;
use crate::app::paint::theme::Palette;
use crate::controls::Control;
use crate::locale::{Strings, Text};
use crate::store::Settings;

/// What stays the same throughout the drawing of one frame.
#[derive(Clone, Copy)]
pub(super) struct FrameState<'a> {
    pub environment: Environment,
    pub settings: &'a Settings,
    pub pointer: Pointer,
    pub focus: Option<Id>,
    pub scrolls: &'a Scrolls,
    /// The last frame's [`Widgets::field_scroll`].
    pub field_scroll: Option<(Id, usize)>,
}

/// Draws widgets that send messages of type `M`. With the default type it can only draw.
pub struct Ui<'a, M = Infallible> {
    pub canvas: &'a mut Canvas,
    pub strings: &'a Strings,
    pub palette: Palette,
    pub(super) state: FrameState<'a>,
    pub(super) widgets: &'a mut Widgets,
    pub(super) scope: Id,
    /// Whether widgets take input. Those under a dialog are drawn but take none.
    pub(super) is_enabled: bool,
    pub(super) address: Rc<dyn Fn(M) -> ScreenMessage>,
}

impl<'a> Ui<'a> {
    pub(super) fn new(
        canvas: &'a mut Canvas,
        strings: &'a Strings,
        state: FrameState<'a>,
        widgets: &'a mut Widgets,
    ) -> Self {
        let is_colour_blind = state.settings.display.colour_blind;
        let palette = if is_colour_blind { Palette::COLOUR_BLIND } else { Palette::USUAL };
        let palette = palette.with_pieces(state.settings.colours.0);
        let address = Rc::new(|never| match never {});
        Self {
            canvas,
            strings,
            palette,
            state,
            widgets,
            scope: Id::default(),
            is_enabled: true,
            address,
        }
    }
}

impl<'a, M: 'static> Ui<'a, M> {
    /// Returns a `Ui` whose messages go to the screen with this id.
    pub fn screen<N: 'static>(&mut self, screen: Id) -> Ui<'_, N> {
        self.reborrow(
            screen,
            Rc::new(move |message| ScreenMessage { screen, message: Rc::new(message) }),
        )
    }

    /// Returns a `Ui` for a part of the screen that has messages of its own, which `wrap` converts.
    /// The names of its widgets need only be unique within that part.
    pub fn part<N: 'static>(
        &mut self,
        name: impl Hash,
        wrap: impl Fn(N) -> M + 'static,
    ) -> Ui<'_, N> {
        let address = Rc::clone(&self.address);
        self.reborrow(self.scope.child(name), Rc::new(move |message| address(wrap(message))))
    }

    /// Returns a `Ui` for code that only draws.
    pub fn painter(&mut self) -> Ui<'_> {
        self.reborrow(self.scope, Rc::new(|never| match never {}))
    }

    /// Returns a `Ui` whose widgets take input only if `is_enabled`.
    pub fn enabled_if(&mut self, is_enabled: bool) -> Ui<'_, M> {
        let mut ui = self.reborrow(self.scope, Rc::clone(&self.address));
        ui.is_enabled &= is_enabled;
        ui
    }

    fn reborrow<N>(&mut self, scope: Id, address: Rc<dyn Fn(N) -> ScreenMessage>) -> Ui<'_, N> {
        let Self { strings, palette, state, is_enabled, .. } = *self;
        Ui {
            canvas: self.canvas,
            strings,
            palette,
            state,
            widgets: self.widgets,
            scope,
            is_enabled,
            address,
        }
    }

    pub fn environment(&self) -> Environment {
        self.state.environment
    }

    pub fn settings(&self) -> &'a Settings {
        self.state.settings
    }

    pub fn now(&self) -> Duration {
        self.state.environment.now
    }

    pub fn device(&self) -> Device {
        self.state.environment.device
    }

    pub fn is_touch(&self) -> bool {
        self.state.environment.is_touch
    }

    pub fn is_browser(&self) -> bool {
        self.state.environment.is_browser
    }

    /// Returns whichever of the two values suits the stage.
    pub fn by_shape<T>(&self, wide: T, compact: T) -> T {
        self.state.environment.viewport.by_shape(wide, compact)
    }

    /// Returns whether decorations may move, which the setting for reduced motion forbids.
    pub fn has_motion(&self) -> bool {
        !self.settings().display.reduced_motion
    }

    /// Returns the time for decorations that drift and pulse. It stands still under reduced motion.
    pub fn seconds(&self) -> f32 {
        if self.has_motion() { (self.now().as_secs_f64() % 36_000.0) as f32 } else { 0.0 }
    }

    /// Translates a text that has no arguments.
    pub fn tr(&self, text: Text) -> String {
        self.strings.get(text)
    }

    pub fn is_hovered(&self, rect: Rect) -> bool {
        // A finger that has been lifted hovers over nothing.
        let pointer = self.state.pointer;
        let is_pointing =
            self.device() == Device::Keyboard && (!self.is_touch() || pointer.is_down);
        let is_in_view = self.canvas.clip.is_none_or(|clip| clip.contains(pointer.at));
        self.is_enabled && is_pointing && is_in_view && rect.contains(pointer.at)
    }

    /// Sends `message` on a fresh press of `key`.
    pub fn on_key(&mut self, key: KeyCode, message: M) {
        self.send_on(Trigger::Key(key), message);
    }

    /// Sends `message` on a press of `key`, and on each of its repeats.
    pub fn on_held_key(&mut self, key: KeyCode, message: M) {
        self.send_on(Trigger::HeldKey(key), message);
    }

    /// Sends `message` on a fresh press of a key that is bound to `control`.
    pub fn on_control(&mut self, control: Control, message: M) {
        self.send_on(Trigger::Control(control), message);
    }

    /// Sends `message` on the key that opens the menu over a game.
    pub fn on_menu_key(&mut self, message: M) {
        self.send_on(Trigger::MenuKey, message);
    }

    pub fn on_click(&mut self, area: Rect, message: M) {
        self.send_on(Trigger::Click(MouseButton::Left, area), message);
    }

    pub fn on_right_click(&mut self, area: Rect, message: M) {
        self.send_on(Trigger::Click(MouseButton::Right, area), message);
    }

    pub fn on_wheel(&mut self, up: M, down: M) {
        self.send_on(Trigger::WheelUp, up);
        self.send_on(Trigger::WheelDown, down);
    }

    /// Lets the widgets that `add` adds count both halves of a double click. That suits only those
    /// that step through a range, where one step too many is as easily taken back.
    pub fn repeatable(&mut self, add: impl FnOnce(&mut Self)) {
        let earlier = self.widgets.bindings.len();
        add(self);
        self.widgets.bindings[earlier..]
            .iter_mut()
            .for_each(|binding| binding.is_repeatable = true);
    }

    /// Lets a paste reach the screen as an event, although no field is active.
    pub fn accept_paste(&mut self) {
        self.widgets.takes_paste |= self.is_enabled;
    }

    /// Keeps clicks in `area` from reaching the widgets that are added after this.
    pub fn block_clicks(&mut self, area: Rect) {
        self.bind(Trigger::Click(MouseButton::Left, area), Response::Nothing);
    }

    /// From a click in `area` until its release, sends in every frame how far along `track` the
    /// pointer is, from 0 to 1.
    pub fn on_drag(
        &mut self,
        name: impl Hash,
        [area, track]: [Rect; 2],
        message: impl Fn(f32) -> M + 'static,
    ) {
        self.drag(self.id(name), area, move |at, _| Some(message(share_of(track, at))));
    }

    /// Sends `message` before the next frame, to tell the screen what only its layout knows.
    pub fn report(&mut self, message: M) {
        self.widgets.reports.push((self.address)(message));
    }

    pub(super) fn id(&self, name: impl Hash) -> Id {
        self.scope.child(Id::new(name))
    }

    /// Lets the widget take the focus, and returns whether it has it.
    pub(super) fn focusable(&mut self, id: Id, rect: Rect, is_default: bool) -> bool {
        if self.is_enabled {
            let widgets = &mut *self.widgets;
            debug_assert!(
                widgets.focusable.iter().all(|it| it.0 != id),
                "the widget at {rect:?} has another's name"
            );
            widgets.focusable.push((id, rect));
            widgets.default_focus = widgets.default_focus.or(is_default.then_some(id));
        }
        self.is_enabled && self.state.focus == Some(id)
    }

    /// Returns the new binding, unless this `Ui` takes no input.
    pub(super) fn bind(&mut self, trigger: Trigger, response: Response) -> Option<&mut Binding> {
        let bindings = Some(&mut self.widgets.bindings).filter(|_| self.is_enabled)?;
        bindings.push(Binding {
            trigger,
            response,
            cue: None,
            focus: None,
            scope: self.scope,
            is_repeatable: false,
            clip: self.canvas.clip,
        });
        bindings.last_mut()
    }

    pub(super) fn send_on(&mut self, trigger: Trigger, message: M) -> Option<&mut Binding> {
        self.bind(trigger, Response::Send((self.address)(message)))
    }

    pub(super) fn drag(
        &mut self,
        id: Id,
        area: Rect,
        message: impl Fn(Vec2, bool) -> Option<M> + 'static,
    ) -> Option<&mut Binding> {
        let address = Rc::clone(&self.address);
        let on_drag = Box::new(move |at, is_start| Some(address(message(at, is_start)?)));
        self.bind(Trigger::Click(MouseButton::Left, area), Response::Drag(id, on_drag))
    }
}

/// Returns how far along `track` the point `at` is, from 0 to 1.
pub(super) fn share_of(track: Rect, at: Vec2) -> f32 {
    ((at.x - track.x) / track.w).clamp(0.0, 1.0)
}
