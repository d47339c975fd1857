//! Runs asynchronous work on a thread of its own, so that callers need no runtime.

use std::io;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::{oneshot, watch};

/// How long tasks get to say goodbye.
const GRACE: Duration = Duration::from_secs(1);

/// Tells a task when to end. The thread waits a moment for every task that holds one.
#[derive(Clone)]
pub struct Stop(watch::Receiver<bool>);

impl Stop {
    pub fn new() -> (watch::Sender<bool>, Self) {
        let (trigger, stop) = watch::channel(false);
        (trigger, Self(stop))
    }

    pub async fn requested(&mut self) {
        self.0.wait_for(|&is_requested| is_requested).await.ok();
    }
}

/// The work ends when this is dropped.
pub struct Background(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Background {
    /// `prepare` runs at once, and may register sockets with the runtime.
    pub fn start<Work: Future + Send + 'static>(
        name: &str,
        prepare: impl FnOnce(Stop) -> io::Result<Work>,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let ((owner, dropped), (trigger, stop)) = (oneshot::channel(), Stop::new());
        let work = {
            let _inside = runtime.enter();
            prepare(stop)?
        };
        let run = async move {
            tokio::select! {
                _ = work => {}
                _ = dropped => {}
            }
            // Sent from this thread, so that no task runs until all of them have been told.
            trigger.send_replace(true);
            tokio::time::timeout(GRACE, trigger.closed()).await.ok();
        };
        let thread =
            thread::Builder::new().name(name.into()).spawn(move || runtime.block_on(run))?;
        Ok(Self(Some((owner, thread))))
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if let Some((owner, thread)) = self.0.take() {
            drop(owner);
            thread.join().ok();
        }
    }
}
