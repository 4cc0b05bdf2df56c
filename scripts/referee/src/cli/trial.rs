//! Runs a user's program on one test and judges it; shrinks a test that it fails.

use std::time::{Duration, Instant};

use referee::problem::{Problem, Test};
use referee::run::{Ending, Run};
use referee::shrink::{fewest_cases, simplest_case};

use crate::Fallible;

const SHRINKING: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    WrongAnswer,
    Crash,
    TimeOut,
    Flood,
}

pub struct Failure {
    pub test: Test,
    pub fault: Fault,
    pub reason: String,
    pub run: Run,
}

pub struct Program {
    program: referee::trial::Program,
    time_limit: Duration,
    /// The quickest run that passed, which is about what the program needs to start.
    start_up: Option<Duration>,
}

impl Program {
    pub fn new(program: referee::trial::Program, time_limit: Duration) -> Program {
        Program { program, time_limit, start_up: None }
    }

    pub fn judge(&mut self, test: &Test) -> Fallible<Option<Failure>> {
        self.judge_within(test, self.time_limit)
    }

    fn judge_within(&mut self, test: &Test, time_limit: Duration) -> Fallible<Option<Failure>> {
        let output_limit = 2 * test.expected().len() + (8 << 20);
        let run = self.program.run(test.input().as_bytes(), time_limit, output_limit)?;
        let (fault, reason) =
            match (&run.ending, std::str::from_utf8(&run.stdout).map(|text| test.check(text))) {
                (Ending::TimedOut, _) => {
                    (Fault::TimeOut, format!("time-out: still running after {time_limit:?}"))
                }
                (Ending::Flooded, _) => {
                    (Fault::Flood, format!("too much output: over {} MB", output_limit >> 20))
                }
                (Ending::Exited(status), _) if !status.success() => {
                    (Fault::Crash, format!("crash: {status}"))
                }
                (_, Err(_)) => (Fault::WrongAnswer, "wrong answer: the output is not UTF-8".into()),
                (_, Ok(Err(reason))) => (Fault::WrongAnswer, format!("wrong answer: {reason}")),
                (_, Ok(Ok(()))) => {
                    self.start_up =
                        Some(self.start_up.map_or(run.time, |quickest| quickest.min(run.time)));
                    return Ok(None);
                }
            };
        Ok(Some(Failure { test: test.clone(), fault, reason, run }))
    }

    /// The smallest input found, within ten seconds, on which the program fails in the same way.
    pub fn shrink(&mut self, problem: &Problem, failure: Failure) -> Failure {
        // Waiting out the limit at each step would use up the time. So a short wait stands in for
        // a time-out, and the result is then confirmed under the real limit.
        let hangs = failure.fault == Fault::TimeOut;
        let short_wait = (self.start_up.unwrap_or_default() * 3).max(Duration::from_millis(200));
        let wait = if hangs { short_wait.min(self.time_limit) } else { self.time_limit };
        let deadline = Instant::now() + if hangs { SHRINKING / 2 } else { SHRINKING };
        let mut smallest = None;
        let mut fails = |test: &Test| {
            let left = deadline.saturating_duration_since(Instant::now());
            let found = self.judge_within(test, wait.min(left)).ok().flatten();
            let found =
                found.filter(|found| found.fault == failure.fault && !(hangs && left < wait));
            found.map(|found| smallest = Some(found)).is_some()
        };
        let fewest = fewest_cases(failure.test.clone(), deadline, &mut fails);
        simplest_case(problem, fewest, deadline, &mut fails);
        if hangs {
            smallest = smallest.and_then(|found| self.judge(&found.test).ok().flatten());
        }
        smallest.unwrap_or(failure)
    }
}
