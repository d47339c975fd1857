//! Opens the window, and runs an [`App`] in it.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::{Duration, Instant};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{clear_input_queue, is_quit_requested, prevent_quit};
use macroquad::math::Vec2;
use macroquad::miniquad::{self, window};
use macroquad::window::{clear_background, next_frame};

use super::input::{Inbox, Pads};
use super::meter::{Meter, work_clock};
use super::paint::{Canvas, STAGE, theme};
use super::sound::Sound;
use super::ui::{Clipboard, Ui};
use super::{App, Start};
use crate::store::DataDir;

const CLIPBOARD: Clipboard =
    Clipboard { read: window::clipboard_get, write: window::clipboard_set };

/// Returns when the window has closed, or with the reason why it did not open.
pub fn run(start: Start, data: DataDir) -> Result<(), String> {
    let conf = macroquad::conf::Conf {
        draw_call_vertex_capacity: Canvas::QUADS_A_BATCH * 4 + 1,
        draw_call_index_capacity: Canvas::QUADS_A_BATCH * 6 + 1,
        ..miniquad::conf::Conf {
            window_title: "Stackmates".into(),
            window_width: STAGE.w as i32,
            window_height: STAGE.h as i32,
            high_dpi: true,
            icon: Some(super::paint::window_icon()),
            platform: miniquad::conf::Platform {
                linux_wm_class: "stackmates",
                ..Default::default()
            },
            ..Default::default()
        }
        .into()
    };
    // With no display the library panics, which is to be reported in plain words instead.
    let usual_hook = Rc::new(Cell::new(Some(std::panic::take_hook())));
    std::panic::set_hook(Box::new(|_| {}));
    let goodbyes = Rc::new(Cell::new(Vec::new()));
    let (hook, leaving) = (Rc::clone(&usual_hook), Rc::clone(&goodbyes));
    let opened = catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            hook.take().into_iter().for_each(std::panic::set_hook);
            leaving.set(show(App::new(start, data, CLIPBOARD)).await.close());
        });
    }));
    match (opened, usual_hook.take()) {
        (Ok(()), None) => {
            goodbyes.take().into_iter().for_each(|goodbye| drop(goodbye.join()));
            Ok(())
        }
        (Err(panic), None) => std::panic::resume_unwind(panic),
        (opened, Some(hook)) => {
            std::panic::set_hook(hook);
            let detail = opened.err().and_then(|panic| {
                panic
                    .downcast_ref::<String>()
                    .cloned()
                    .or(panic.downcast_ref::<&str>().map(|&text| text.into()))
            });
            Err(format!(
                "there is no display, or it has no OpenGL ({})",
                detail.unwrap_or_default()
            ))
        }
    }
}

/// Nothing else limits the frame rate where the display does not, and an idle game should rest.
fn shortest_frame(is_in_play: bool, is_unfocused: bool, untouched: Duration) -> Duration {
    Duration::from_millis(match (is_in_play, is_unfocused, untouched.as_secs()) {
        (true, false, _) => 4,
        (true, true, _) => 33,
        (false, false, ..5) => 15,
        (false, false, ..20) => 33,
        (false, false, _) | (false, true, ..2) => 100,
        (false, true, _) => 250,
    })
}

/// What the platform was last told.
struct Platform {
    caret: Option<Vec2>,
    is_fullscreen: bool,
    sound: Sound,
}

impl Platform {
    fn obey(&mut self, ui: &Ui) {
        let volumes = ui.settings.sound;
        let share = |percent: u32| if volumes.muted { 0.0 } else { percent as f32 / 100.0 };
        self.sound.set_volumes(share(volumes.music), share(volumes.effects));
        self.sound.set_music(ui.requests.tune);
        ui.requests.cues.iter().for_each(|&cue| self.sound.play(cue));

        let caret = ui.requests.caret.map(|caret| ui.canvas.to_pixel(caret.at));
        if std::mem::replace(&mut self.caret, caret) != caret {
            // An input method would swallow the game's keys.
            window::set_ime_enabled(caret.is_some());
            caret
                .into_iter()
                .for_each(|caret| window::set_ime_position(caret.x as i32, caret.y as i32));
        }
        let is_fullscreen = ui.settings.display.fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, is_fullscreen) != is_fullscreen {
            window::set_fullscreen(is_fullscreen);
        }
    }
}

async fn show(mut app: App) -> App {
    prevent_quit();
    let (subscriber, mut inbox, mut pads) =
        (register_input_subscriber(), Inbox::default(), Pads::open());
    let mut platform =
        Platform { caret: Some(Vec2::ZERO), is_fullscreen: false, sound: Sound::open() };
    let (start, mut meter) = (Instant::now(), Meter::default());
    let mut due = Duration::ZERO;
    while !app.is_closing {
        repeat_all_miniquad_input(&mut inbox, subscriber);
        clear_input_queue();
        // The platform is asked for events just before this, so a key that is here must not wait.
        if inbox.is_empty() {
            std::thread::sleep(due.saturating_sub(start.elapsed()));
        }
        let (now, work_began) = (start.elapsed(), work_clock());
        pads.poll().into_iter().for_each(|event| inbox.pad_event(event, now));
        if is_quit_requested() {
            app.ask_to_close();
        }
        app.ui.canvas.begin_frame(window::screen_size().into(), window::dpi_scale());
        app.frame(&mut inbox, now);
        platform.obey(&app.ui);
        app.ui.canvas.end_frame();
        let work = work_clock().saturating_sub(work_began);
        clear_background(theme::NIGHT);
        app.ui.canvas.present();
        next_frame().await;

        let is_in_play = app.ui.requests.is_in_play;
        meter.count(work, is_in_play, now);
        due = now + shortest_frame(is_in_play, inbox.is_unfocused, now - app.ui.touched_at);
    }
    app
}
