//! The widgets' state between frames, and the routing of input to the widgets that were last drawn.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::Vec2;

use super::bindings::{Binding, Caret, PageField, Response, ScreenMessage, Widgets};
use super::builder::{FrameState, Ui};
use super::focus::Focus;
use super::gestures::{Gestures, Target};
use super::scroll::Scrolls;
use super::soft_keyboard::SoftKeyboard;
use super::{Edit, Environment, Id};
use crate::app::input::{Device, InputEvent, Pointer, Press};
use crate::app::paint::{Canvas, Picture, Viewport};
use crate::app::sound::Cue;
use crate::locale::Strings;
use crate::store::Settings;

/// A key still counts as repeating for this long after its last repeat.
const REPEAT_GAP: Duration = Duration::from_millis(150);

pub struct Gui {
    canvas: Canvas,
    environment: Environment,
    pointer: Pointer,
    /// When the player last did anything.
    used_at: Duration,
    repeats_until: Duration,
    gestures: Gestures,
    scrolls: Scrolls,
    widgets: Widgets,
    focus: Focus,
    /// The widget on which the pointer went down, for as long as it stays down.
    dragged: Option<Id>,
    soft_keyboard: SoftKeyboard,
    read_clipboard: fn() -> Option<String>,
    cues: Vec<Cue>,
}

impl Gui {
    pub fn new(environment: Environment, read_clipboard: fn() -> Option<String>) -> Self {
        let (pointer, used_at, widgets, focus, dragged, soft_keyboard, cues) = Default::default();
        let canvas = Canvas::new();
        Self {
            canvas,
            environment,
            pointer,
            used_at,
            repeats_until: Duration::ZERO,
            gestures: Gestures::default(),
            scrolls: Scrolls::default(),
            widgets,
            focus,
            dragged,
            soft_keyboard,
            read_clipboard,
            cues,
        }
    }

    /// Notes which device the player uses, and returns the new frame's environment.
    pub fn begin_frame(
        &mut self,
        viewport: Viewport,
        pointer: Pointer,
        events: &[InputEvent],
        now: Duration,
    ) -> Environment {
        let environment = &mut self.environment;
        self.gestures.advance(now - environment.now);
        self.scrolls.settle(&self.widgets.scrolls, now - environment.now);
        (environment.viewport, environment.now) = (viewport, now);
        let pointer = Pointer { at: viewport.to_stage(pointer.at), ..pointer };
        let has_pointed = std::mem::replace(&mut self.pointer, pointer) != pointer;
        if has_pointed || !events.is_empty() {
            self.used_at = now;
        }
        environment.is_touch |= has_pointed && pointer.is_finger;
        self.dragged.take_if(|_| !pointer.is_down);
        for event in events {
            match event {
                InputEvent::KeyDown(press) => {
                    // A phone's own keyboard sends keys too, while a field is active.
                    environment.is_touch &=
                        press.device == Device::Keyboard && self.widgets.caret.is_some();
                    environment.device = press.device;
                    self.repeats_until = if press.is_repeat { now + REPEAT_GAP } else { now };
                }
                InputEvent::Click(..) | InputEvent::FingerDown(..) => {
                    (environment.device, environment.is_touch) =
                        (Device::Keyboard, pointer.is_finger);
                }
                _ => {}
            }
        }
        environment.is_holding = pointer.is_down || now < self.repeats_until;
        *environment
    }

    /// Returns what `event` amounts to for the screens: positions are in the stage's units, and a
    /// finger may have completed a click or a swipe.
    pub fn translate(&mut self, mut event: InputEvent) -> Vec<InputEvent> {
        use InputEvent::{Back, Click, FingerDown, FingerMoved, FingerUp, KeyDown};
        match &mut event {
            Click(_, at)
            | FingerDown(_, at, _)
            | FingerMoved(_, at, _)
            | FingerUp(_, Some(at), _) => *at = self.environment.viewport.to_stage(*at),
            Back => event = KeyDown(Press::of(KeyCode::Escape)),
            _ => {}
        }
        let scrolling = self.scrolls.follow(&event, &self.widgets.scrolls);
        let events =
            self.gestures.recognise(event, |at| target_at(at, &self.soft_keyboard, &self.widgets));
        if let Some(finger) = scrolling {
            self.gestures.cancel(finger);
            return Vec::new();
        }
        events.into_iter().filter_map(|event| self.translate_typing(event)).collect()
    }

    /// Notes that `event` has done something. If it is a click, the rest of a double click is ignored.
    pub fn note_used(&mut self, event: &InputEvent) {
        if let InputEvent::Click(MouseButton::Left, at) = *event {
            self.gestures.note_click(at, target_at(at, &self.soft_keyboard, &self.widgets));
        }
    }

    /// Replaces a paste with the clipboard's text, and a key of the soft keyboard with that key.
    /// `None` means that the event is used up.
    fn translate_typing(&mut self, event: InputEvent) -> Option<InputEvent> {
        use InputEvent::KeyDown;
        if let InputEvent::Click(_, at) = event
            && self.soft_keyboard.target_at(at).is_some()
        {
            self.note_used(&event);
        }
        match (&event, self.widgets.caret) {
            (
                KeyDown(
                    Press { key: KeyCode::V, command: true, .. }
                    | Press { key: KeyCode::Insert, shift: true, .. },
                ),
                caret,
            ) if caret.is_some() || self.widgets.takes_paste => {
                Some(InputEvent::Pasted((self.read_clipboard)().unwrap_or_default().trim().into()))
            }
            (_, Some(caret)) => {
                self.soft_keyboard.translate(event, caret, self.environment.device, &mut self.cues)
            }
            (_, None) => Some(event),
        }
    }

    /// Gives `event` to the widgets. Returns `None` if none uses it, and otherwise its message if any.
    pub fn route(
        &mut self,
        event: &InputEvent,
        settings: &Settings,
    ) -> Option<Option<ScreenMessage>> {
        if let Some((on_edit, edit)) = self.widgets.on_edit.as_ref().zip(Edit::of(event)) {
            return Some(Some(on_edit(edit)));
        }
        if let InputEvent::Wheel(turn) = *event
            && self.scrolls.wheel(turn, self.pointer.at, &self.widgets.scrolls)
        {
            return Some(None);
        }
        let binding =
            self.widgets.bindings.iter().find(|binding| binding.matches(event, settings))?;
        let message = match &binding.response {
            Response::Nothing => None,
            Response::Send(message) => Some(message.clone()),
            Response::Drag(id, on_drag) => {
                self.dragged = Some(*id);
                self.scrolls.release();
                on_drag(self.pointer.at, true)
            }
            Response::ToggleSoftKeyboard => {
                self.soft_keyboard.is_open ^= true;
                None
            }
        };
        self.focus.current = binding.focus.or(self.focus.current);
        self.cues.extend(binding.cue.filter(|_| message.is_some()));
        Some(message)
    }

    /// Moves the focus if `press` is Tab or an arrow.
    pub fn move_focus(&mut self, press: Press) {
        if self.focus.step(press, &self.widgets.focusable) {
            self.cues.push(Cue::Focus);
            let Widgets { focusable, scrolls, .. } = &self.widgets;
            if let Some(index) = focusable.iter().position(|it| Some(it.0) == self.focus.current) {
                self.scrolls.reveal_widget(index, focusable[index].1, scrolls);
            }
        }
    }

    /// Returns the messages that need no new event: the layout's reports, and that of an ongoing
    /// drag.
    pub fn take_pending_messages(&mut self) -> Vec<ScreenMessage> {
        let drag = |binding: &Binding| match &binding.response {
            Response::Drag(id, on_drag) if self.dragged == Some(*id) => {
                Some((on_drag(self.pointer.at, false)?, binding.cue))
            }
            _ => None,
        };
        let (message, cue) = self.widgets.bindings.iter().find_map(drag).unzip();
        self.cues.extend(cue.flatten());
        self.widgets.reports.drain(..).chain(message).collect()
    }

    /// Returns the sounds that the widgets have made since the last call.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Moves the focus to `widget`. With `None`, the next frame's default widget gets it.
    pub fn set_focus(&mut self, widget: Option<Id>) {
        match widget {
            Some(_) => self.focus.current = widget,
            None => self.focus = Focus::default(),
        }
    }

    /// Draws a frame with `view`, and keeps its widgets for the input that follows.
    pub fn draw(&mut self, strings: &Strings, settings: &Settings, view: impl FnOnce(&mut Ui)) {
        let (environment, pointer, focus) = (self.environment, self.pointer, self.focus.current);
        self.scrolls.settle(&self.widgets.scrolls, Duration::ZERO);
        let (field_scroll, scrolls) =
            (std::mem::take(&mut self.widgets).field_scroll, &self.scrolls);
        let state = FrameState { environment, settings, pointer, focus, scrolls, field_scroll };
        self.canvas.begin_frame(environment.viewport);
        let mut ui = Ui::new(&mut self.canvas, strings, state, &mut self.widgets);
        view(&mut ui);
        self.soft_keyboard.draw(&mut ui);
        self.focus.settle(&self.widgets.focusable, self.widgets.default_focus);
    }

    /// Draws a picture for which `view` returns the height. The widgets of the window stay as they are.
    pub fn picture(
        &mut self,
        viewport: Viewport,
        (strings, settings): (&Strings, &Settings),
        view: impl FnOnce(&mut Ui) -> f32,
    ) -> Picture {
        let (environment, scrolls) = (Environment { viewport, ..self.environment }, &self.scrolls);
        let (pointer, focus, field_scroll) = Default::default();
        let state = FrameState { environment, settings, pointer, focus, scrolls, field_scroll };
        self.canvas.picture(viewport, |canvas| {
            view(&mut Ui::new(canvas, strings, state, &mut Widgets::default()))
        })
    }

    pub fn canvas_mut(&mut self) -> &mut Canvas {
        &mut self.canvas
    }

    /// Returns for how long the player has done nothing.
    pub fn idle_time(&self) -> Duration {
        self.environment.now - self.used_at
    }

    pub fn caret(&self) -> Option<Caret> {
        self.widgets.caret
    }

    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page shows it"))]
    pub fn page_field(&self) -> Option<&PageField> {
        self.widgets.page_field.as_ref()
    }
}

fn target_at(at: Vec2, soft_keyboard: &SoftKeyboard, widgets: &Widgets) -> Option<Target> {
    soft_keyboard.target_at(at).or_else(|| widgets.bindings.iter().find_map(|it| it.target_at(at)))
}

#[cfg(test)]
impl Gui {
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn environment_mut(&mut self) -> &mut Environment {
        &mut self.environment
    }

    /// Returns the area of everything that can be clicked, and whether it counts both halves of a
    /// double click.
    pub fn click_areas(&self) -> Vec<(macroquad::math::Rect, bool)> {
        let of = |binding: &Binding| match binding.trigger {
            super::bindings::Trigger::Click(MouseButton::Left, area) => {
                let target = target_at(area.center(), &self.soft_keyboard, &self.widgets)?;
                Some((area, target.kind != super::gestures::TargetKind::Button))
            }
            _ => None,
        };
        self.widgets.bindings.iter().filter_map(of).collect()
    }

    /// Scrolls so that the next frame has the first line that `is_meant` in view.
    pub fn reveal(&mut self, is_meant: impl Fn(&str) -> bool) {
        let line = self.canvas.written.iter().find(|line| is_meant(&line.text));
        if let Some((rect, clip)) = line.and_then(|line| Some((line.rect, line.clip?))) {
            self.scrolls.reveal(clip, rect, &self.widgets.scrolls);
        }
    }

    /// Fails if any text is illegible, or if on a phone any target is too small for a finger, off the
    /// stage or over another.
    #[track_caller]
    pub fn assert_usable(&self) {
        let stage = self.canvas.window();
        let mut faults = self.canvas.faults(stage);
        let target = |binding: &Binding| match binding.trigger {
            super::bindings::Trigger::Click(MouseButton::Left, rect) => Some((rect, binding.clip)),
            _ => None,
        };
        let bindings = self.widgets.bindings.iter().filter(|_| self.canvas.is_compact());
        let targets = Vec::from_iter(bindings.filter_map(target));
        for (index, &(rect, clip)) in targets.iter().enumerate() {
            if rect.size().min_element() / self.canvas.pixel() < 44.0 {
                faults.push(format!("{rect:?} is too small for a finger"));
            }
            let shown =
                clip.map_or(rect, |clip| macroquad::math::Rect { y: clip.y, h: 0.0, ..rect });
            if (stage.combine_with(shown).size() - stage.size()).max_element() > 0.5 {
                faults.push(format!("{rect:?} is off the stage"));
            }
            // A target may lie wholly within a larger one, as a button does in its panel.
            let cuts = |&&(other, its_clip): &&(macroquad::math::Rect, _)| {
                let shared = rect.intersect(other).map_or(Vec2::ZERO, |it| it.size());
                let is_within = [rect, other].iter().any(|it| it.size().abs_diff_eq(shared, 0.5));
                clip == its_clip && shared.min_element() > 0.5 && !is_within
            };
            let is_focusable = |rect| self.widgets.focusable.iter().any(|it| it.1 == rect);
            let under = targets[..index]
                .iter()
                .filter(cuts)
                .filter(|it| is_focusable(it.0) && is_focusable(rect));
            faults.extend(under.map(|other| format!("{rect:?} lies over {:?}", other.0)));
        }
        self.canvas.assert_no_faults(&faults);
    }
}
