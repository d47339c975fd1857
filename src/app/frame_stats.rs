//! Logs the frame rate and the time that the game's own code takes, for benchmarks and bug reports.

use std::collections::BTreeMap;
use std::time::Duration;

const REPORT_EVERY: Duration = Duration::from_secs(10);
const BUCKET_US: u128 = 10;

/// Returns the CPU time that this thread has used. Outside Unix, returns the wall-clock time.
pub fn cpu_time() -> Duration {
    #[cfg(unix)]
    return rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime)
        .try_into()
        .unwrap_or_default();
    #[cfg(not(unix))]
    return {
        static START: std::sync::LazyLock<web_time::Instant> =
            std::sync::LazyLock::new(web_time::Instant::now);
        START.elapsed()
    };
}

#[derive(Default)]
pub struct FrameStats {
    /// The time of the last report, and the number of frames since.
    period: Option<(Duration, u32)>,
    /// The number of in-play frames by their CPU time, rounded up to a multiple of [`BUCKET_US`].
    histogram: BTreeMap<u128, u64>,
}

impl FrameStats {
    /// Records a frame, and logs a report if one is due. `work` is the frame's CPU time until it is
    /// passed to the graphics library.
    pub fn count(&mut self, work: Duration, is_in_play: bool, now: Duration) {
        if is_in_play {
            *self.histogram.entry(work.as_micros().next_multiple_of(BUCKET_US)).or_default() += 1;
        }
        let (since, frames) = self.period.get_or_insert_with(|| {
            tracing::info!("the first frame is up");
            (now, 0)
        });
        *frames += 1;
        if now >= *since + REPORT_EVERY {
            let per_second = u128::from(*frames) * 1000 / (now - *since).as_millis();
            let [median_us, p99_us] = [50, 99].map(|percent| self.percentile(percent));
            tracing::debug!(per_second, median_us, p99_us, is_in_play, "frames");
            self.period = Some((now, 0));
        }
    }

    fn percentile(&self, percent: u64) -> u128 {
        let (all, mut passed) = (self.histogram.values().sum::<u64>(), 0);
        let reached = self.histogram.iter().find(|(_, count)| {
            passed += *count;
            passed * 100 >= all * percent
        });
        reached.map_or(0, |(&cost, _)| cost)
    }
}
