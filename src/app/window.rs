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

use super::input::Inbox;
use super::paint::{Canvas, STAGE, theme};
use super::{App, Start};
use crate::store::DataDir;

/// Nothing else limits the frame rate where the display does not.
const SHORTEST_MATCH_FRAME: Duration = Duration::from_millis(4);
const SHORTEST_MENU_FRAME: Duration = Duration::from_millis(15);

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
            leaving.set(show(App::new(start, data, window::clipboard_get)).await.close());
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

async fn show(mut app: App) -> App {
    prevent_quit();
    let (subscriber, mut inbox, start) =
        (register_input_subscriber(), Inbox::default(), Instant::now());
    let mut last_caret = Some(Vec2::ZERO);
    while !app.is_closing {
        let now = start.elapsed();
        repeat_all_miniquad_input(&mut inbox, subscriber);
        clear_input_queue();
        if is_quit_requested() {
            app.ask_to_close();
        }
        app.ui.canvas.begin_frame(window::screen_size().into(), window::dpi_scale());
        app.ui.begin_frame(inbox.take(app.is_in_match()), inbox.pointer, now);
        app.frame();
        app.ui.end_frame();
        clear_background(theme::BACKDROP);
        app.ui.canvas.present();

        app.ui.requests.copy.iter().for_each(|text| window::clipboard_set(text));
        let caret = app.ui.requests.caret.map(|caret| app.ui.canvas.to_pixel(caret));
        if std::mem::replace(&mut last_caret, caret) != caret {
            // An input method would swallow the game's keys.
            window::set_ime_enabled(caret.is_some());
            caret
                .into_iter()
                .for_each(|caret| window::set_ime_position(caret.x as i32, caret.y as i32));
        }
        next_frame().await;
        let shortest = if app.is_in_match() { SHORTEST_MATCH_FRAME } else { SHORTEST_MENU_FRAME };
        std::thread::sleep((now + shortest).saturating_sub(start.elapsed()));
    }
    app
}
