//! What a screen is: its own state and messages, an update, and a view that only reads.

use std::any::Any;
use std::hash::Hash;
use std::rc::Rc;
use std::time::Duration;

use super::effect::{Effect, PlatformEffect, SessionEffect};
use super::input::InputEvent;
use super::model::Model;
use super::navigation::{Navigation, Question};
use super::sound::Tune;
use super::ui::{Edit, Field, Id, ScreenMessage, Ui};
use crate::locale::Text;

/// A whole screen, or a page or dialog that opens over one.
pub trait Screen: Any {
    type Message: Clone;

    /// Draws the screen, and says which message each widget sends.
    fn view(&self, ui: &mut Ui<Self::Message>, model: &Model);

    fn update(&mut self, message: Self::Message, cx: &mut Context);

    /// Runs once in each frame, after the input and before [`Self::view`].
    fn tick(&mut self, _cx: &mut Context) {}

    /// Sees each input before the widgets do, for keys that play a board or type in the chat.
    fn capture(&self, _event: &InputEvent, _model: &Model) -> Capture<Self::Message> {
        Capture::Pass
    }

    /// Changes what the window does while this screen is shown.
    fn activity(&self, _activity: &mut Activity, _model: &Model) {}
}

/// What a screen does with an input before its widgets get it.
pub enum Capture<M> {
    Pass,
    Swallow,
    Send(M),
    /// Sends the message, and offers the input again once the screen has been redrawn.
    SendAndRetry(M),
}

impl<M> Capture<M> {
    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> Capture<N> {
        match self {
            Self::Pass => Capture::Pass,
            Self::Swallow => Capture::Swallow,
            Self::Send(message) => Capture::Send(convert(message)),
            Self::SendAndRetry(message) => Capture::SendAndRetry(convert(message)),
        }
    }

    pub fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        if let Self::Pass = self { other() } else { self }
    }
}

/// What the screens that are shown need from the window.
#[derive(Clone, Copy)]
pub struct Activity {
    /// Whether a board is being played or watched, which needs every frame and every key at once.
    pub is_in_play: bool,
    /// Whether work is being done a little in each frame, so that the window must not rest.
    pub is_working: bool,
    pub tune: Option<Tune>,
    /// Whether to listen for the rooms that are shown on the local network.
    pub watches_lan: bool,
    /// Whether a tap may open a text field although a board is in play.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page needs it"))]
    pub may_type: bool,
    /// Whether the player is in the middle of an edit, for which the start of a match must wait.
    pub is_editing: bool,
}

/// What a screen's update may touch.
pub struct Context<'a> {
    pub model: &'a mut Model,
    /// Whether a page or a dialog lies over this screen.
    pub is_covered: bool,
    screen: Id,
    requests: &'a mut Requests,
}

/// What updates have asked for, in order.
#[derive(Default)]
pub struct Requests {
    pub effects: Vec<Effect>,
    pub navigations: Vec<Navigation>,
}

impl<'a> Context<'a> {
    pub fn new(
        model: &'a mut Model,
        screen: Id,
        is_covered: bool,
        requests: &'a mut Requests,
    ) -> Self {
        Self { model, is_covered, screen, requests }
    }

    pub fn now(&self) -> Duration {
        self.model.environment.now
    }

    /// Has the runtime perform `effect` once this update has returned.
    pub fn perform(&mut self, effect: impl Into<Effect>) {
        self.requests.effects.push(effect.into());
    }

    pub fn navigate(&mut self, navigation: Navigation) {
        self.requests.navigations.push(navigation);
    }

    /// Asks before doing something to the room or the game that cannot be undone. `words` are the
    /// question, the label of its button, and what would follow.
    pub fn confirm(&mut self, [title, label, text]: [Text; 3], effect: SessionEffect) {
        let text = self.model.strings.get(text);
        self.navigate(Navigation::Ask(Question::warning(
            [title, label],
            text,
            Navigation::Confirm(effect),
        )));
    }

    /// Gives the focus to this screen's widget called `name`.
    pub fn focus(&mut self, name: impl Hash) {
        self.perform(Effect::Focus(Some(self.screen.child(Id::new(name)))));
    }

    /// Leaves the focus to the default widget, as for a new screen.
    pub fn reset_focus(&mut self) {
        self.perform(Effect::Focus(None));
    }

    /// Puts `text` on the clipboard, and notes that for [`Model::has_just_copied`].
    pub fn copy(&mut self, text: String) {
        self.model.copied = Some((text.clone(), self.now()));
        self.perform(PlatformEffect::Copy(text));
    }

    /// Applies `edit` to `field`, and puts what it cuts or copies on the clipboard.
    pub fn edit(&mut self, field: &mut Field, edit: Edit) {
        if let Some(text) = field.apply(edit) {
            self.perform(PlatformEffect::Copy(text));
        }
    }
}

/// A [`Screen`] whose type of message is hidden, so that the app can hold any.
pub trait AnyScreen: Any {
    fn view(&self, id: Id, ui: &mut Ui, model: &Model);
    fn update(&mut self, message: &dyn Any, cx: &mut Context);
    fn tick(&mut self, cx: &mut Context);
    fn capture(&self, id: Id, event: &InputEvent, model: &Model) -> Capture<ScreenMessage>;
    fn activity(&self, activity: &mut Activity, model: &Model);
}

impl<S: Screen> AnyScreen for S {
    fn view(&self, id: Id, ui: &mut Ui, model: &Model) {
        Screen::view(self, &mut ui.screen(id), model);
    }

    fn update(&mut self, message: &dyn Any, cx: &mut Context) {
        let message = message.downcast_ref::<S::Message>().expect("it is addressed to this screen");
        Screen::update(self, message.clone(), cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        Screen::tick(self, cx);
    }

    fn capture(&self, id: Id, event: &InputEvent, model: &Model) -> Capture<ScreenMessage> {
        Screen::capture(self, event, model)
            .map(|message| ScreenMessage { screen: id, message: Rc::new(message) })
    }

    fn activity(&self, activity: &mut Activity, model: &Model) {
        Screen::activity(self, activity, model);
    }
}
