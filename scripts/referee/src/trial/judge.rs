//! Judges a program on one test at a time, and shrinks a test that it fails.

use std::time::{Duration, Instant};

use super::output::{judge_output, Remark};
use super::process::{Ending, Run};
use super::program::{Origin, Program};
use super::shrink::{fewest_cases, shortest_list, simplest_case};
use crate::case::AnyCase;
use crate::facts::Allowance;
use crate::problem::{Problem, Test};

/// An assumed memory limit errs on the low side, which here would blame a right program.
const LEAST_ASSUMED_STACK_MEGABYTES: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fault {
    WrongAnswer,
    Crash,
    TimeOut,
    Flood,
}

impl Fault {
    /// What is wrong with the way that a run ended, if anything, and the words for it.
    pub fn of_ending(
        run: &Run,
        time_limit: Duration,
        output_limit: usize,
    ) -> Option<(Fault, String)> {
        match run.ending {
            Ending::Exited(status) if status.success() => None,
            Ending::Exited(status) => Some((Fault::Crash, format!("crash: {status}"))),
            Ending::TimedOut => {
                Some((Fault::TimeOut, format!("time-out: still running after {time_limit:?}")))
            }
            Ending::Flooded => {
                Some((Fault::Flood, format!("too much output: over {} MB", output_limit >> 20)))
            }
        }
    }
}

#[non_exhaustive]
pub struct Failure {
    pub test: Test,
    pub fault: Fault,
    pub reason: String,
    pub run: Run,
}

/// One program on one problem. An error, a whole message, means that the program cannot be run.
pub struct Judge {
    pub(super) problem: &'static Problem,
    program: Program,
    time_limit: Duration,
    /// The quickest run that passed, which is about what the program needs to start.
    start_up: Option<Duration>,
    remarks: Vec<Remark>,
    runs: usize,
}

fn stack_megabytes(problem: &Problem) -> u64 {
    u64::from(match problem.facts().megabytes {
        Allowance::Stated(limit) => limit,
        Allowance::Assumed(guess) => guess.max(LEAST_ASSUMED_STACK_MEGABYTES),
    })
}

impl Judge {
    pub fn new(
        problem: &'static Problem,
        origin: &Origin,
        time_limit: Duration,
    ) -> Result<Judge, String> {
        let program = Program::prepare(origin, stack_megabytes(problem))?;
        Ok(Judge { problem, program, time_limit, start_up: None, remarks: Vec::new(), runs: 0 })
    }

    pub fn runs(&self) -> usize {
        self.runs
    }

    /// Each remark that an accepted output has drawn, once.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    pub fn try_test(&mut self, test: &Test) -> Result<Option<Failure>, String> {
        self.try_within(test, self.time_limit)
    }

    fn try_within(&mut self, test: &Test, time_limit: Duration) -> Result<Option<Failure>, String> {
        self.runs += 1;
        let expected = test.expected();
        let output_limit = 2 * expected.len() + (8 << 20);
        let run = self.program.run(test.input().as_bytes(), time_limit, output_limit)?;
        let cases: Vec<AnyCase> = test.cases.iter().map(|solved| solved.case.clone()).collect();
        let judged = match Fault::of_ending(&run, time_limit, output_limit) {
            Some(fault) => Err(fault),
            None => judge_output(self.problem, &cases, &run.stdout, &expected)
                .map_err(|reason| (Fault::WrongAnswer, format!("wrong answer: {reason}"))),
        };
        match judged {
            Err((fault, reason)) => Ok(Some(Failure { test: test.clone(), fault, reason, run })),
            Ok(mut remarks) => {
                remarks.retain(|remark| !self.remarks.contains(remark));
                self.remarks.extend(remarks);
                self.start_up = Some(self.start_up.unwrap_or(run.time).min(run.time));
                Ok(None)
            }
        }
    }

    /// The smallest input found, within `time`, on which the program fails in the same way.
    pub fn shrink(&mut self, failure: Failure, time: Duration) -> Failure {
        // Waiting out the limit at each step would use up the time. So a short wait stands in for
        // a time-out, and the result is then confirmed under the real limit.
        let (problem, hangs) = (self.problem, failure.fault == Fault::TimeOut);
        let short_wait = (self.start_up.unwrap_or_default() * 3).max(Duration::from_millis(200));
        let wait = if hangs { short_wait.min(self.time_limit) } else { self.time_limit };
        let deadline = Instant::now() + if hangs { time / 2 } else { time };
        let mut smallest = None;
        let mut fails = |test: &Test| {
            let left = deadline.saturating_duration_since(Instant::now());
            let found = self.try_within(test, wait.min(left)).ok().flatten();
            let found =
                found.filter(|found| found.fault == failure.fault && !(hangs && left < wait));
            found.map(|found| smallest = Some(found)).is_some()
        };
        let mut test = fewest_cases(failure.test.clone(), deadline, &mut fails);
        // A slow program misses the short wait on a shorter list, but would not miss the limit.
        if !hangs {
            test = shortest_list(problem, test, deadline, &mut fails);
        }
        simplest_case(problem, test, deadline, &mut fails);
        if hangs {
            smallest = smallest.and_then(|found| self.try_test(&found.test).ok().flatten());
        }
        smallest.unwrap_or(failure)
    }

    /// Likely causes of a failure, a sentence each.
    pub fn hints(&self, failure: &Failure) -> Vec<String> {
        let mut hints = Vec::new();
        if let Some(purpose) = self.problem.facts().purpose_of(&failure.test.name) {
            hints.push(format!("what this trap is for: {purpose}"));
        }
        // A crash or a hang loses buffered output. That is no sign if other runs have passed.
        let is_unexplained = self.start_up.is_none() && failure.run.stderr.is_empty();
        let is_silent = failure.run.stdout.trim_ascii().is_empty();
        if is_silent && (failure.fault == Fault::WrongAnswer || is_unexplained) {
            hints.push("the program printed nothing: does it still have `freopen`?".into());
        }
        if failure.fault == Fault::Crash && !self.program.has_full_stack() {
            hints.push(format!(
                "the stack may be the cause: a judge gives it {} MB, which could not be arranged here",
                stack_megabytes(self.problem)
            ));
        }
        if failure.test.cases.len() > 1 && failure.fault != Fault::TimeOut {
            hints.push(format!(
                "no part of these {} cases was seen to fail alone; is something kept from one case to the next?",
                failure.test.cases.len()
            ));
        }
        hints
    }
}
