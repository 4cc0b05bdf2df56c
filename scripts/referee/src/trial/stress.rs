//! Feeds a program small, trap, large and random inputs until it fails one.

use std::time::{Duration, Instant};

use super::judge::{Failure, Judge};
use super::practice::first_input;
use crate::problem::{Scale, Test};
use crate::random::Rng;
use crate::search::Search;

/// The shares of the time: for the smallest positions in order, and for all the small ones.
const SMALLEST_SHARE: f64 = 0.15;
const SMALL_SHARE: f64 = 0.3;
/// Random positions get the time that is left, but at least this share.
const LEAST_RANDOM_SHARE: f64 = 0.15;
/// So many runs go to the smallest positions, so that a plain fault is reported in the same way
/// on a slow machine.
const LEAST_SMALL_RUNS: usize = 10;
const MOST_SMALL_CASES_A_RUN: usize = 2000;
const MOST_RANDOM_CASES_A_RUN: usize = 50;
const LEAST_SHRINKING: Duration = Duration::from_secs(10);

pub enum Progress<'a> {
    /// What is being done, for a status line.
    Doing(&'a str),
    /// How a whole stage went.
    Passed(&'a str),
}

enum Stop {
    Failed(Box<Failure>),
    CannotRun(String),
}

struct Stress<'a> {
    judge: &'a mut Judge,
    seed: u64,
    duration: Duration,
    search: Search,
    tell: &'a mut dyn FnMut(Progress),
}

impl Stress<'_> {
    fn share_from_now(&self, share: f64) -> Instant {
        Instant::now() + self.duration.mul_f64(share)
    }

    /// Gives the number of cases that passed.
    fn try_test(&mut self, test: &Test) -> Result<usize, Stop> {
        (self.tell)(Progress::Doing(&format!("run {}: {}", self.judge.runs() + 1, test.name)));
        match self.judge.try_test(test).map_err(Stop::CannotRun)? {
            None => Ok(test.cases.len()),
            Some(failure) => Err(Stop::Failed(Box::new(failure))),
        }
    }

    /// The smallest positions in order, and then a sample of the rest, in growing batches.
    fn small(&mut self) -> Result<(), Stop> {
        let problem = self.judge.problem;
        let mut cases = problem.small_for_judge();
        let [shuffle_at, end] = [SMALLEST_SHARE, SMALL_SHARE].map(|part| self.share_from_now(part));
        let (mut done, mut shuffled) = (0, false);
        for run in 0.. {
            let is_past = |time| run >= LEAST_SMALL_RUNS && Instant::now() >= time;
            if done == cases.len() || is_past(end) {
                break;
            }
            if !shuffled && is_past(shuffle_at) {
                Rng::new(self.seed).shuffle(&mut cases[done..]);
                shuffled = true;
            }
            let batch = first_input(problem, &cases[done..], done.clamp(1, MOST_SMALL_CASES_A_RUN));
            let test = problem.test("small positions", batch, &mut self.search);
            done += self.try_test(&test)?;
        }
        (self.tell)(Progress::Passed(&format!(
            "small positions: passed {done} of {}",
            cases.len()
        )));
        Ok(())
    }

    /// All of them, however late it is.
    fn named(&mut self, kind: &str, tests: &[Test]) -> Result<(), Stop> {
        for test in tests {
            self.try_test(test)?;
        }
        (self.tell)(Progress::Passed(&format!("{kind}: passed {0} of {0}", tests.len())));
        Ok(())
    }

    fn random(&mut self, end: Instant) -> Result<(), Stop> {
        let (problem, mut rng, mut done) = (self.judge.problem, Rng::new(self.seed), 0);
        while done == 0 || Instant::now() < end {
            let count = done.clamp(1, MOST_RANDOM_CASES_A_RUN).min(problem.format.most_cases());
            let cases = problem.random_for_judge(&mut rng, count);
            let batch = first_input(problem, &cases, count);
            let test = problem.test("random positions", batch, &mut self.search);
            done += self.try_test(&test)?;
        }
        (self.tell)(Progress::Passed(&format!("random positions: passed {done}")));
        Ok(())
    }

    fn all_stages(&mut self) -> Result<(), Stop> {
        let (problem, end) = (self.judge.problem, self.share_from_now(1.0));
        self.small()?;
        self.named("traps", &problem.trap_tests())?;
        (self.tell)(Progress::Doing("building the large cases"));
        self.named("large cases", &problem.large_tests(Scale::Judge, self.seed))?;
        self.random(end.max(self.share_from_now(LEAST_RANDOM_SHARE)))
    }
}

/// Tests for about `duration`, and gives the first failure, shrunk. The error means that the
/// program could not be run.
pub fn stress(
    judge: &mut Judge,
    seed: u64,
    duration: Duration,
    tell: &mut dyn FnMut(Progress),
) -> Result<Option<Failure>, String> {
    let stopped = Stress { judge, seed, duration, search: Search::default(), tell }.all_stages();
    match stopped {
        Ok(()) => Ok(None),
        Err(Stop::CannotRun(reason)) => Err(reason),
        Err(Stop::Failed(failure)) => {
            tell(Progress::Doing("a case failed; shrinking it"));
            Ok(Some(judge.shrink(*failure, duration.max(LEAST_SHRINKING))))
        }
    }
}
