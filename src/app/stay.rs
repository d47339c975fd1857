//! Keeps a [`Client`] running when the window gets no frames, and while it says goodbye.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::play::Client;

/// A window that has not ticked for this long is minimised, dragged or slow.
const STAND_IN_AFTER: Duration = Duration::from_millis(25);
const STAND_IN_TICK: Duration = Duration::from_millis(6);

pub struct Shared {
    pub client: Client,
    start: Instant,
    /// The time of the last tick, whoever made it.
    pub now: Duration,
    window_ticked_at: Duration,
}

impl Shared {
    pub fn tick(&mut self) {
        self.tick_client();
        self.window_ticked_at = self.now;
    }

    fn tick_client(&mut self) {
        self.now = self.start.elapsed();
        self.client.tick(self.now);
    }
}

#[derive(Clone)]
pub struct Handle(Arc<Mutex<Shared>>);

impl Handle {
    pub fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One visit to a room.
pub struct Stay {
    shared: Handle,
    stand_in: JoinHandle<()>,
}

impl Stay {
    pub fn new(client: Client) -> Self {
        let (now, window_ticked_at) = Default::default();
        let shared = Handle(Arc::new(Mutex::new(Shared {
            client,
            start: Instant::now(),
            now,
            window_ticked_at,
        })));
        let for_thread = shared.clone();
        let stand_in = std::thread::spawn(move || {
            loop {
                std::thread::sleep(STAND_IN_TICK);
                let mut shared = for_thread.lock();
                if shared.start.elapsed() >= shared.window_ticked_at + STAND_IN_AFTER {
                    shared.tick_client();
                }
                if shared.client.has_left(shared.now) {
                    return;
                }
            }
        });
        Self { shared, stand_in }
    }

    pub fn shared(&self) -> Handle {
        self.shared.clone()
    }

    /// The goodbye goes on in the background, until the returned thread ends.
    pub fn leave(self) -> JoinHandle<()> {
        let shared = &mut *self.shared.lock();
        shared.client.leave(shared.now);
        self.stand_in
    }
}
