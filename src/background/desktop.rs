//! A thread for each piece of work.

use std::io;
use std::thread::{Builder, JoinHandle};
use std::time::Duration;

/// The work goes on when this is dropped.
pub(crate) struct Background(JoinHandle<()>);

impl Background {
    pub fn start(name: &str, work: impl AsyncFnOnce() + Send + 'static) -> io::Result<Self> {
        Builder::new().name(name.into()).spawn(|| async_io::block_on(work())).map(Self)
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub fn wait(self) {
        self.0.join().ok();
    }
}

pub(crate) async fn sleep(time: Duration) {
    async_io::Timer::after(time).await;
}
