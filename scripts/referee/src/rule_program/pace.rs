//! How many states to give a rule program in one run. It changes no result.

use std::time::Duration;

use super::respondent::Quota;

pub(super) struct Pace {
    batch_length: usize,
    /// About what the program takes to start, which no shorter batch would save.
    quickest: Duration,
    /// What a state took in the last run, beyond that.
    for_a_state: Duration,
}

impl Pace {
    const FIRST_LENGTH: usize = 256;
    /// The clock never cuts a batch below this, since a busy machine makes every run look slow.
    const LEAST_LENGTH: usize = 64;
    /// A longer output would leave the referee idle for long, as it reads one while the next is made.
    const GOOD_BYTES: usize = 2 << 20;

    pub(super) fn new() -> Pace {
        let (batch_length, for_a_state) = (Pace::FIRST_LENGTH, Duration::ZERO);
        Pace { batch_length, quickest: Duration::MAX, for_a_state }
    }

    /// The length of a batch, where `workers` share `waiting` states if that is worth their start.
    pub(super) fn length(&self, waiting: usize, workers: usize) -> usize {
        let is_worth_sharing = self.for_a_state.saturating_mul(waiting as u32) / 2 > self.quickest;
        self.batch_length.min(waiting.div_ceil(if is_worth_sharing { workers } else { 1 }))
    }

    /// Keeps the next run well inside its quota, by what one of `length` states took.
    pub(super) fn note(&mut self, length: usize, time: Duration, bytes: usize, quota: Quota) {
        self.quickest = self.quickest.min(time);
        let work = time - self.quickest;
        self.for_a_state = work / length as u32;
        let good_bytes = Pace::GOOD_BYTES.min(quota.bytes / 4);
        if bytes > good_bytes {
            self.batch_length = (length * good_bytes).div_ceil(bytes);
        } else if work > quota.time / 8 {
            self.batch_length = self.batch_length.min(Pace::LEAST_LENGTH.max(length / 2));
        } else if work < quota.time / 32 && bytes < good_bytes / 4 {
            self.batch_length = self.batch_length.max(4 * length);
        }
    }

    pub(super) fn note_a_flood(&mut self, length: usize) {
        self.batch_length = length.div_ceil(8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn batches_shrink_for_slow_states_but_not_for_a_slow_start() {
        let (mut pace, quota) = (Pace::new(), Quota { time: Duration::from_secs(10), bytes: 9999 });
        for (length, seconds, next) in [(1, 3, 256), (256, 3, 1024), (1024, 6, 512), (2, 9, 64)] {
            pace.note(length, Duration::from_secs(seconds), 100, quota);
            assert_eq!(pace.length(5000, 2), next);
        }
    }
}
