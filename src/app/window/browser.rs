//! Runs the game in a browser page.

use std::time::Duration;

use macroquad::math::vec2;
use macroquad::miniquad::{self, TouchPhase};
use wasm_bindgen::prelude::wasm_bindgen;

use super::console::log_to_the_console;
use super::event_loop::{EventLoop, Platform, configuration};
use crate::app::driver::Driver;
use crate::app::effect::PlatformEffect;
use crate::app::input::{Device, Inbox, InputEvent};
use crate::app::message::{Message, Reply};
use crate::app::navigation::Start;
use crate::app::page;
use crate::app::servers::Servers;
use crate::app::ui::{Caret, Environment};
use crate::controls::{Key, Scheme};
use crate::locale::Language;
use crate::store::{DataDir, Settings};
use stackmates_net::Destination;

/// Starts the game. The page calls this once.
#[wasm_bindgen]
pub fn start() {
    log_to_the_console();
    let start = Some(page::fragment()).filter(|it| !it.is_empty()).map_or(Start::Menu, Start::Link);
    miniquad::start(configuration(), || {
        // Replaces the panic hook that miniquad has just set, which only logs.
        std::panic::set_hook(Box::new(|panic| page::fail("crash", &panic.to_string())));
        let environment = Environment {
            is_browser: true,
            is_touch: page::is_touch_screen(),
            can_share: page::can_share(),
            ..Environment::default()
        };
        // The page's own text field does the pasting.
        let driver = Driver::new(start, DataDir::new(None), environment, || None);
        EventLoop::boxed(
            driver,
            Browser { is_handheld: environment.is_touch, ..Browser::default() },
        )
    });
}

/// The state that was last sent to the page.
#[derive(Default)]
struct Browser {
    is_handheld: bool,
    is_fullscreen: bool,
    code: Option<String>,
    language: Option<Language>,
}

impl Platform for Browser {
    /// Does nothing, because a page may not block. [`Self::sync`] tells the page how long to wait.
    fn wait(&self, _: Duration) {}

    fn is_handheld(&self) -> bool {
        self.is_handheld
    }

    /// Does nothing, because a page is never asked to close.
    fn close(&mut self, _: Driver) {}

    fn poll(&mut self, driver: &mut Driver, inbox: &mut Inbox) {
        // The text goes first, so that an Enter in the same frame finds it in the field.
        if let Some(text) = page::take_edit() {
            inbox.push_front(InputEvent::FieldEdited(text));
        }
        for &[phase, id, x, y, milliseconds] in page::take_touches().as_chunks().0 {
            use TouchPhase::{Cancelled, Ended, Moved, Started};
            let phase = [Started, Moved, Ended, Cancelled][phase as usize];
            let time = Duration::from_secs_f64(milliseconds.max(0.0) / 1000.0);
            inbox.touch(phase, id as i64 as u64, vec2(x as f32, y as f32), time);
        }
        while let Some(file) = page::take_font() {
            driver.gui.canvas_mut().add_font(file.leak());
        }
        if page::take_download_refusal() {
            driver.send(Message::Reply(Reply::DownloadRefused));
        }
        if let Some(path) = page::take_opened_file() {
            driver.send(Message::FileChosen(path.into()));
        }
        if let Some(cause) = page::take_storage_failure() {
            tracing::warn!("saving a replay failed: {cause}");
            driver.send(Message::Reply(Reply::ReplayNotStored));
        }
        if page::take_back() {
            inbox.back_event();
        }
        if page::take_fullscreen_exit() {
            driver.send(Message::SetFullscreen(false));
        }
    }

    fn perform(&mut self, effect: PlatformEffect) {
        match effect {
            PlatformEffect::Copy(text) => page::copy(&text),
            PlatformEffect::Download(path) => page::download(&path.to_string_lossy()),
            PlatformEffect::DownloadNew { name, contents } => page::download_new(name, &contents),
            PlatformEffect::Share { text, link } => page::share(&text, &link),
            PlatformEffect::SharePicture(it) => page::share_picture(it.width, &it.pixels),
            PlatformEffect::Vibrate(time) => page::vibrate(time.as_millis() as u32),
            PlatformEffect::AskForFile => page::ask_for_file(),
            PlatformEffect::Sound(_) | PlatformEffect::Close => {}
        }
    }

    fn sync(&mut self, Driver { app, gui, .. }: &Driver, inbox: &Inbox, interval: Duration) {
        let viewport = app.model.environment.viewport;
        page::rest(if inbox.is_empty() { interval.as_secs_f64() * 1000.0 } else { 0.0 });
        page::catch_back(app.can_go_back());
        // The HTML field would take the keyboard from someone who plays on while a gamepad's user
        // types.
        let is_for_pad = matches!(gui.caret(), Some(Caret { typist: Some(Device::Pad(_)), .. }));
        match gui.page_field().filter(|_| !is_for_pad) {
            // Letters that were typed before the field appeared must reach it first.
            Some(_) if !inbox.is_empty() && !page::is_field_shown() => {}
            Some(field) => {
                let corners = [field.rect.point(), field.rect.point() + field.rect.size()];
                let pixels = corners.map(|corner| viewport.to_pixel(corner).to_array());
                let size = field.text_size / viewport.pixel();
                page::show_field(
                    pixels.as_flattened(),
                    size,
                    &field.text,
                    &field.hint,
                    field.is_selected,
                );
            }
            None => page::hide_field(),
        }
        let (activity, settings) = (app.activity(), &app.model.settings);
        page::set_playing(activity.is_in_play && !activity.may_type);
        page::keep_awake(activity.is_in_play || app.model.room.is_some());
        page::set_audible(!settings.sound.muted);
        page::set_idle(!app.can_go_back());
        if self.language.replace(settings.language) != Some(settings.language) {
            page::set_language(settings.language.tag());
        }
        page::reserve_control(
            activity.is_in_play && gui.caret().is_none() && settings.plays_with_control(),
        );
        let is_fullscreen = settings.display.fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, is_fullscreen) != is_fullscreen {
            page::set_fullscreen(is_fullscreen);
        }
        self.show_room(app.model.destination.as_ref());
    }
}

impl Browser {
    /// Puts the room's code into the page's address, so that a reload takes the seat back.
    fn show_room(&mut self, to: Option<&Destination>) {
        let code = to.map(|to| to.code.to_string()).unwrap_or_default();
        if self.code.as_ref() != Some(&code) {
            let is_here = to.is_some_and(|to| to.servers == [Servers::nearest()]);
            let shown = if is_here { &code } else { "" };
            page::show_code(shown);
            page::set_room(shown);
            self.code = Some(code);
        }
    }
}
