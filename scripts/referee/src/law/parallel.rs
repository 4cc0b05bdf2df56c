//! Work shared among the cores, with results that do not depend on how many there are.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;
use std::thread;

/// All that the jobs yield, in the order of the jobs.
pub(crate) fn collect<J: Sync, T: Send>(
    jobs: &[J],
    work: impl Fn(&J) -> Vec<T> + Sync,
) -> Vec<Vec<T>> {
    static CORES: OnceLock<usize> = OnceLock::new();
    let cores = *CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from));
    let next = AtomicUsize::new(0);
    let take_jobs = || {
        let mut done = Vec::new();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            let Some(job) = jobs.get(number) else { return done };
            done.push((number, work(job)));
        }
    };
    let mut done = thread::scope(|scope| {
        let others: Vec<_> = (1..cores.min(jobs.len())).map(|_| scope.spawn(take_jobs)).collect();
        let mut done = take_jobs();
        for other in others {
            done.extend(other.join().expect("no job panics"));
        }
        done
    });
    done.sort_by_key(|&(number, _)| number);
    done.into_iter().map(|(_, results)| results).collect()
}

/// Cuts a range into pieces of at most `length`.
pub(crate) fn pieces(range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    let end = range.end;
    range.step_by(length).map(move |start| start..end.min(start + length))
}

/// All that `visit` finds for the indices of a range, in their order.
pub(crate) fn scan<T: Send>(
    range: Range<usize>,
    visit: impl Fn(usize, &mut Vec<T>) + Sync,
) -> Vec<T> {
    let found = collect(&Vec::from_iter(pieces(range, 4096)), |piece| {
        let mut found = Vec::new();
        piece.clone().for_each(|index| visit(index, &mut found));
        found
    });
    found.into_iter().flatten().collect()
}
