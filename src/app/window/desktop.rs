//! Runs the game in a desktop window.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use macroquad::math::Vec2;
use macroquad::miniquad::{self, window};

use super::event_loop::{EventLoop, Platform, configuration};
use super::fullscreen::Fullscreen;
use crate::app::driver::Driver;
use crate::app::effect::PlatformEffect;
use crate::app::input::Inbox;
use crate::app::message::Message;
use crate::app::navigation::{Navigation, Start};
use crate::app::servers::Servers;
use crate::app::ui::Environment;
use crate::interrupts;
use crate::store::DataDir;
use stackmates_background::Background;

/// Runs the game until its window closes. Returns the reason if the window could not be opened.
pub fn run(start: Start, data: DataDir) -> Result<(), String> {
    // With no display miniquad panics. That panic is silenced, and returned as a plain message.
    let usual_hook = Rc::new(Cell::new(Some(std::panic::take_hook())));
    std::panic::set_hook(Box::new(|_| {}));
    let closing_tasks = Rc::new(Cell::default());
    let (hook, leaving) = (Rc::clone(&usual_hook), Rc::clone(&closing_tasks));
    let opened = catch_unwind(AssertUnwindSafe(|| {
        miniquad::start(configuration(), move || {
            if let Some(hook) = hook.take() {
                std::panic::set_hook(hook);
            }
            let driver = Driver::new(start, data, Environment::default(), window::clipboard_get);
            EventLoop::boxed(driver, Desktop::new(leaving))
        });
    }));
    match (opened, usual_hook.take()) {
        (Ok(()), None) => {
            let (closing_tasks, _servers) = closing_tasks.take();
            closing_tasks.into_iter().for_each(Background::wait);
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

/// Where the app leaves what must outlast its window.
type Leaving = Rc<Cell<(Vec<Background>, Servers)>>;

struct Desktop {
    /// The caret position that was last sent to the input method.
    caret: Option<Vec2>,
    fullscreen: Fullscreen,
    /// The flag that Ctrl-C sets. It is `None` while Ctrl-C simply ends the process.
    is_interrupted: Option<Arc<AtomicBool>>,
    leaving: Leaving,
}

impl Desktop {
    fn new(leaving: Leaving) -> Self {
        Self {
            caret: Some(Vec2::ZERO),
            fullscreen: Fullscreen::default(),
            is_interrupted: None,
            leaving,
        }
    }
}

impl Platform for Desktop {
    fn wait(&self, time: Duration) {
        std::thread::sleep(time);
    }

    fn is_handheld(&self) -> bool {
        false
    }

    fn close(&mut self, driver: Driver) {
        self.leaving.set(driver.close());
        window::order_quit();
    }

    fn poll(&mut self, driver: &mut Driver, _: &mut Inbox) {
        // Once there is an invite, a signal shuts the game down cleanly, so that no tunnel or port
        // mapping stays behind. A second signal ends it at once.
        if driver.app.model.server.invite.is_some() && self.is_interrupted.is_none() {
            self.is_interrupted =
                Some(interrupts::catch(|| std::process::exit(1)).unwrap_or_default());
        }
        if self.is_interrupted.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            driver.send(Message::Navigate(Navigation::Quit));
        }
    }

    fn perform(&mut self, effect: PlatformEffect) {
        if let PlatformEffect::Copy(text) = effect {
            window::clipboard_set(&text);
        }
    }

    fn sync(&mut self, driver: &Driver, _: &Inbox, _interval: Duration) {
        let viewport = driver.app.model.environment.viewport;
        let caret = driver.gui.caret().map(|caret| viewport.to_pixel(caret.at));
        if std::mem::replace(&mut self.caret, caret) != caret {
            // The input method is on only during typing, because it would swallow the game's keys.
            window::set_ime_enabled(caret.is_some());
            if let Some(caret) = caret {
                window::set_ime_position(caret.x as i32, caret.y as i32);
            }
        }
        self.fullscreen.set(driver.app.model.settings.display.fullscreen);
    }
}
