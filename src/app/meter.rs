//! Logs the frame rate and the time that the game's own code takes, for benchmarks and bug reports.

use std::time::Duration;

const REPORT_EVERY: Duration = Duration::from_secs(10);

/// The processor time that this thread has had. Outside Unix it is the time that has passed.
pub fn work_clock() -> Duration {
    #[cfg(unix)]
    return rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime)
        .try_into()
        .unwrap_or_default();
    #[cfg(not(unix))]
    return std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
}

#[derive(Default)]
pub struct Meter {
    since: Option<Duration>,
    work: Vec<Duration>,
}

impl Meter {
    /// `work` is all of a frame up to handing it to the graphics library.
    pub fn count(&mut self, work: Duration, is_in_play: bool, now: Duration) {
        let since = *self.since.get_or_insert_with(|| {
            tracing::info!("the first frame is up");
            now
        });
        self.work.push(work);
        if now >= since + REPORT_EVERY {
            self.work.sort();
            let [median_us, p99_us] =
                [50, 99].map(|percent| self.work[self.work.len() * percent / 100].as_micros());
            let per_second = self.work.len() as u32 * 1000 / (now - since).as_millis() as u32;
            tracing::debug!(per_second, median_us, p99_us, is_in_play, "frames");
            self.work.clear();
            self.since = Some(now);
        }
    }
}
