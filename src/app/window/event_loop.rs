//! The frame loop that the desktop and the browser share.
//!
//! It runs on miniquad, the layer beneath macroquad. macroquad's own loop would add its text, image
//! and widget code to the download.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::miniquad::conf::{self, Conf};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase, window};
use web_time::Instant;

use crate::app::driver::Driver;
use crate::app::effect::PlatformEffect;
use crate::app::frame_stats::{FrameStats, cpu_time};
use crate::app::input::{Inbox, Pads};
use crate::app::message::Message;
use crate::app::navigation::Navigation;
use crate::app::paint::{Gpu, STAGE, Viewport, window_icon};
use crate::app::sound::Sound;

/// What differs between the desktop and the browser.
pub trait Platform {
    /// Sleeps for `time`, if the platform can block.
    fn wait(&self, time: Duration);

    /// Returns whether this is a phone or a tablet.
    fn is_handheld(&self) -> bool;

    /// Passes on what has happened outside the game, such as a chosen file.
    fn poll(&mut self, driver: &mut Driver, inbox: &mut Inbox);

    fn perform(&mut self, effect: PlatformEffect);

    /// Updates the platform to match the frame just drawn. The next frame is due after `interval`.
    fn sync(&mut self, driver: &Driver, inbox: &Inbox, interval: Duration);

    /// Takes the app after its last frame.
    fn close(&mut self, driver: Driver);
}

pub fn configuration() -> Conf {
    Conf {
        window_title: "Stackmates".into(),
        window_width: STAGE.w as i32,
        window_height: STAGE.h as i32,
        high_dpi: true,
        icon: cfg!(not(target_family = "wasm")).then(window_icon),
        platform: conf::Platform { linux_wm_class: "stackmates", ..Default::default() },
        ..Default::default()
    }
}

/// Returns the least time between frames. It caps the frame rate where there is no vsync, and lets
/// an idle game save power.
fn shortest_frame(is_busy: bool, is_unfocused: bool, untouched: Duration) -> Duration {
    Duration::from_millis(match (is_busy, is_unfocused, untouched.as_secs()) {
        (true, false, _) => 4,
        (true, true, _) => 33,
        (false, false, ..5) => 15,
        (false, false, ..20) => 33,
        (false, false, _) | (false, true, ..2) => 100,
        (false, true, _) => 250,
    })
}

pub struct EventLoop<P> {
    /// It is `None` once the app has closed.
    driver: Option<Driver>,
    platform: P,
    inbox: Inbox,
    gpu: Gpu,
    pads: Pads,
    sound: Sound,
    start: Instant,
    /// When the next frame is due.
    due: Duration,
    frame_stats: FrameStats,
}

impl<P: Platform + 'static> EventLoop<P> {
    pub fn boxed(driver: Driver, platform: P) -> Box<dyn EventHandler> {
        Box::new(Self {
            driver: Some(driver),
            platform,
            inbox: Inbox::default(),
            gpu: Gpu::new(),
            pads: Pads::open(),
            sound: Sound::open(),
            start: Instant::now(),
            due: Duration::ZERO,
            frame_stats: FrameStats::default(),
        })
    }

    /// Runs one frame, and returns whether the app has closed.
    fn frame(&mut self) -> bool {
        let Self { driver: Some(driver), platform, inbox, sound, .. } = self else { return false };
        // Input is polled just before this, so sleeping with an event queued would add latency.
        if inbox.is_empty() {
            platform.wait(self.due.saturating_sub(self.start.elapsed()));
        }
        let (now, work_began, mut is_closing) = (self.start.elapsed(), cpu_time(), false);
        self.pads.poll().into_iter().for_each(|event| inbox.pad_event(event, now));
        platform.poll(driver, inbox);
        let (size, density) = (window::screen_size().into(), window::dpi_scale());
        driver.update(inbox, Viewport::new(size, density, platform.is_handheld()), now);
        let (activity, volumes) = (driver.app.activity(), driver.app.model.settings.sound);
        let share = |percent: u32| if volumes.muted { 0.0 } else { percent as f32 / 100.0 };
        sound.set_volumes(share(volumes.music), share(volumes.effects));
        sound.set_music(activity.tune);
        for effect in driver.take_platform_effects() {
            match effect {
                PlatformEffect::Sound(cue) => sound.play(cue),
                PlatformEffect::Close => is_closing = true,
                effect => platform.perform(effect),
            }
        }
        driver.draw(inbox);
        let interval = shortest_frame(
            activity.is_in_play || activity.is_working,
            inbox.is_unfocused,
            driver.gui.idle_time(),
        );
        platform.sync(driver, inbox, interval);
        driver.gui.canvas_mut().end_frame();
        self.frame_stats.count(cpu_time().saturating_sub(work_began), activity.is_in_play, now);
        driver.gui.canvas_mut().present(&mut self.gpu);
        self.due = now + interval;
        is_closing
    }

    fn send(&mut self, message: Message) {
        if let Some(driver) = &mut self.driver {
            driver.send(message);
        }
    }
}

macro_rules! pass_to_inbox {
    ($($event:ident($($name:ident: $kind:ty),*);)*) => {$(
        fn $event(&mut self, $($name: $kind),*) {
            self.inbox.$event($($name),*);
        }
    )*};
}

impl<P: Platform + 'static> EventHandler for EventLoop<P> {
    fn update(&mut self) {}

    fn draw(&mut self) {
        let is_closing = self.frame();
        if let Some(driver) = self.driver.take_if(|_| is_closing) {
            self.platform.close(driver);
        }
    }

    fn quit_requested_event(&mut self) {
        if self.driver.is_some() {
            window::cancel_quit();
            self.send(Message::Navigate(Navigation::AskToQuit));
        }
    }

    fn files_dropped_event(&mut self) {
        if let Some(path) = (0..window::dropped_file_count()).find_map(window::dropped_file_path) {
            self.send(Message::FileChosen(path));
        }
    }

    pass_to_inbox! {
        key_down_event(key: KeyCode, modifiers: KeyMods, is_repeat: bool);
        key_up_event(key: KeyCode, modifiers: KeyMods);
        char_event(character: char, modifiers: KeyMods, is_repeat: bool);
        touch_event(phase: TouchPhase, id: u64, x: f32, y: f32);
        mouse_motion_event(x: f32, y: f32);
        mouse_button_down_event(button: MouseButton, x: f32, y: f32);
        mouse_button_up_event(button: MouseButton, x: f32, y: f32);
        mouse_wheel_event(x: f32, y: f32);
        window_minimized_event();
        window_restored_event();
    }
}
