//! How many positions to give a rule program in one run. It changes no result.

use std::time::Duration;

pub(crate) const TIME_FOR_A_RUN: Duration = Duration::from_secs(10);
pub(crate) const MOST_BYTES_FOR_A_RUN: usize = 64 << 20;

pub(crate) struct Pace {
    pub batch_length: usize,
    /// About what the program takes to start, which no shorter batch would save.
    quickest: Duration,
}

impl Pace {
    const FIRST_LENGTH: usize = 256;
    /// The clock never cuts a batch below this, since a busy machine makes every run look slow.
    const LEAST_LENGTH: usize = 64;

    pub(crate) fn new() -> Pace {
        Pace { batch_length: Pace::FIRST_LENGTH, quickest: Duration::MAX }
    }

    /// Keeps the next run well inside its limits, by what one of `length` positions took.
    pub(crate) fn note(&mut self, length: usize, time: Duration, bytes: usize) {
        self.quickest = self.quickest.min(time);
        let work = time - self.quickest;
        if bytes > MOST_BYTES_FOR_A_RUN / 4 {
            self.batch_length = length.div_ceil(2);
        } else if work > TIME_FOR_A_RUN / 4 {
            self.batch_length = self.batch_length.min(Pace::LEAST_LENGTH.max(length / 2));
        } else if work < TIME_FOR_A_RUN / 16 && bytes < MOST_BYTES_FOR_A_RUN / 16 {
            self.batch_length = self.batch_length.max(4 * length);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn batches_shrink_for_slow_positions_but_not_for_a_slow_start() {
        let mut pace = Pace::new();
        for (length, seconds, next) in [(1, 3, 256), (256, 3, 1024), (1024, 6, 512), (2, 9, 64)] {
            pace.note(length, Duration::from_secs(seconds), 100);
            assert_eq!(pace.batch_length, next);
        }
    }
}
