//! The game in a page.

use std::io;
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{configuration, show};
use crate::app::input::Device;
use crate::app::page_input::PageInput;
use crate::app::servers::Servers;
use crate::app::ui::{Caret, Clipboard};
use crate::app::{App, Screen, Start, Step, page};
use crate::store::{DataDir, Key, Scheme};

/// Pasting is the HTML field's work.
const CLIPBOARD: Clipboard = Clipboard { read: || None, write: page::copy };

/// The page calls this once.
#[wasm_bindgen]
pub fn start() {
    log_to_the_console();
    let start = Some(page::fragment()).filter(|it| !it.is_empty()).map_or(Start::Menu, Start::Link);
    macroquad::Window::from_config(configuration(), async {
        // macroquad has just set one that only logs.
        std::panic::set_hook(Box::new(|panic| page::fail("crash", &panic.to_string())));
        let mut app = App::new(start, DataDir::new(None), CLIPBOARD);
        if page::is_touch_screen() {
            app.ui.expect_touch();
        }
        show(app).await;
    });
}

struct Console;

impl io::Write for Console {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        page::log(String::from_utf8_lossy(line).trim_end());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn log_to_the_console() {
    let level = page::log_level().parse().unwrap_or(LevelFilter::WARN);
    let layer = tracing_subscriber::fmt::layer().without_time().with_target(false);
    let only_ours = Targets::new().with_target("stackmates", level);
    tracing_subscriber::registry().with(layer.with_writer(|| Console)).with(only_ours).init();
}

fn plays_with_control(app: &App) -> bool {
    let is_bound =
        |key| Scheme::ALL.iter().any(|&it| app.ui.settings.bindings(it, key).next().is_some());
    ["LeftControl", "RightControl"].map(Key::Keyboard).into_iter().any(is_bound)
}

/// What the page was last told.
pub struct Platform {
    is_fullscreen: bool,
    code: Option<String>,
}

impl Platform {
    pub fn new() -> Self {
        Self { is_fullscreen: false, code: None }
    }

    /// A page may not block, so it is told beforehand how long to rest.
    pub fn wait(&self, _: Duration) {}

    pub fn inform(&mut self, app: &mut App) {
        app.ui.page_input = PageInput { edit: page::take_edit(), wanted: None };
        if let Some(whole) = page::take_font() {
            app.ui.canvas.replace_font(whole.leak());
        }
        if let Some(path) = page::take_opened_file() {
            app.take(Step::OpenFile(path.into()));
        }
        if let Some(cause) = page::take_storage_failure() {
            let cause = app.ui.strings.with("replays-not-stored", cause);
            app.home.report(io::Error::other(cause).into());
        }
        app.ui.settings.display.fullscreen &= !page::take_fullscreen_exit();
    }

    pub fn obey(&mut self, app: &App, rest: Duration) {
        let ui = &app.ui;
        page::rest(rest.as_secs_f64() * 1000.0);
        // While a gamepad's player types, the keyboard's plays on.
        let is_for_pad =
            matches!(ui.requests.caret, Some(Caret { typist: Some(Device::Pad(_)), .. }));
        match ui.page_input.wanted.as_ref().filter(|_| !is_for_pad) {
            Some(field) => {
                let corners = [field.room.point(), field.room.point() + field.room.size()];
                let place = corners.map(|corner| ui.canvas.to_pixel(corner).to_array());
                let size = field.size / ui.canvas.pixel();
                page::show_field(
                    place.as_flattened(),
                    size,
                    &field.text,
                    &field.hint,
                    field.is_selected,
                );
            }
            None => page::hide_field(),
        }
        if let Some(path) = &ui.requests.download {
            page::download(&path.to_string_lossy());
        }
        if let Some((name, contents)) = &ui.requests.new_download {
            page::download_new(name, contents);
        }
        page::reserve_control(
            ui.requests.is_in_play && ui.requests.caret.is_none() && plays_with_control(app),
        );
        if ui.requests.wants_file {
            page::ask_for_file();
        }
        let is_fullscreen = ui.settings.display.fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, is_fullscreen) != is_fullscreen {
            page::set_fullscreen(is_fullscreen);
        }
        self.show_room(app);
    }

    /// The page's address leads back into its room, so that a reload takes the seat back.
    fn show_room(&mut self, app: &App) {
        let to = if let Screen::Visit(visit) = &app.screen { visit.destination() } else { None };
        let code = to.map(|to| to.code.to_string()).unwrap_or_default();
        if self.code.as_ref() != Some(&code) {
            let is_here = to.is_some_and(|to| to.servers == [Servers::nearest()]);
            page::show_code(if is_here { &code } else { "" });
            self.code = Some(code);
        }
    }
}
