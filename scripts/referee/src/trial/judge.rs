//! Judges a program on one test at a time, and shrinks a test that it fails.

use std::time::{Duration, Instant};

use super::output::Remark;
use super::process::{Ending, Run};
use super::program::{Origin, Program};
use super::shrink::fewest;
use super::source::{Input, Source};
use crate::facts::Allowance;
use crate::problem::Test;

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
pub struct Failure<I = Test> {
    pub test: I,
    pub fault: Fault,
    pub reason: String,
    pub run: Run,
}

/// One program on trial. An error, a whole message, means that the program cannot be run.
pub(crate) struct Trial {
    program: Program,
    stack_megabytes: u64,
    time_limit: Duration,
    /// The quickest run that passed, which is about what the program needs to start.
    start_up: Option<Duration>,
    remarks: Vec<Remark>,
    runs: usize,
}

impl Trial {
    pub(crate) fn new(
        source: &impl Source,
        origin: &Origin,
        time_limit: Duration,
    ) -> Result<Trial, String> {
        let stack_megabytes = u64::from(match source.megabytes() {
            Allowance::Stated(limit) => limit,
            Allowance::Assumed(guess) => guess.max(LEAST_ASSUMED_STACK_MEGABYTES),
        });
        let (program, remarks) = (Program::prepare(origin, stack_megabytes)?, Vec::new());
        Ok(Trial { program, stack_megabytes, time_limit, start_up: None, remarks, runs: 0 })
    }

    pub(crate) fn runs(&self) -> usize {
        self.runs
    }

    /// Each remark that an accepted output has drawn, once.
    pub(crate) fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    pub(crate) fn try_input<I: Input>(&mut self, input: &I) -> Result<Option<Failure<I>>, String> {
        self.try_within(input, self.time_limit)
    }

    fn try_within<I: Input>(
        &mut self,
        input: &I,
        time_limit: Duration,
    ) -> Result<Option<Failure<I>>, String> {
        self.runs += 1;
        let output_limit = 2 * input.expected().map_or(0, |text| text.len()) + (8 << 20);
        let run = self.program.run(input.text().as_bytes(), time_limit, output_limit)?;
        let judged = match Fault::of_ending(&run, time_limit, output_limit) {
            Some(fault) => Err(fault),
            None => input
                .judge(&run.stdout)
                .map_err(|reason| (Fault::WrongAnswer, format!("wrong answer: {reason}"))),
        };
        match judged {
            Err((fault, reason)) => Ok(Some(Failure { test: input.clone(), fault, reason, run })),
            Ok(mut remarks) => {
                remarks.retain(|remark| !self.remarks.contains(remark));
                self.remarks.extend(remarks);
                self.start_up = Some(self.start_up.unwrap_or(run.time).min(run.time));
                Ok(None)
            }
        }
    }

    /// The smallest input found, within `time`, on which the program fails in the same way.
    pub(crate) fn shrink<S: Source>(
        &mut self,
        source: &mut S,
        failure: Failure<S::Input>,
        time: Duration,
    ) -> Failure<S::Input> {
        // Waiting out the limit at each step would use up the time. So a short wait stands in for
        // a time-out, and the result is then confirmed under the real limit.
        let hangs = failure.fault == Fault::TimeOut;
        let short_wait = (self.start_up.unwrap_or_default() * 3).max(Duration::from_millis(200));
        let wait = if hangs { short_wait.min(self.time_limit) } else { self.time_limit };
        let deadline = Instant::now() + if hangs { time / 2 } else { time };
        let mut smallest = None;
        let mut fails = |input: &S::Input| {
            let left = deadline.saturating_duration_since(Instant::now());
            let found = self.try_within(input, wait.min(left)).ok().flatten();
            let found =
                found.filter(|found| found.fault == failure.fault && !(hangs && left < wait));
            found.map(|found| smallest = Some(found)).is_some()
        };
        let (all, places) = (&failure.test, Vec::from_iter(0..failure.test.count_cases()));
        let places = fewest(places, usize::MAX, deadline, |places| fails(&all.with_only(places)));
        source.shrink(all.with_only(&places), failure.fault, deadline, &mut fails);
        if hangs {
            smallest = smallest.and_then(|found| self.try_input(&found.test).ok().flatten());
        }
        smallest.unwrap_or(failure)
    }

    /// Likely causes of a failure, a sentence each.
    pub(crate) fn hints<S: Source>(&self, source: &S, failure: &Failure<S::Input>) -> Vec<String> {
        let mut hints = Vec::new();
        if let Some(purpose) = source.purpose_of(&failure.test) {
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
                self.stack_megabytes
            ));
        }
        if failure.test.count_cases() > 1 && failure.fault != Fault::TimeOut {
            hints.push(format!(
                "no part of these {} cases was seen to fail alone; is something kept from one case to the next?",
                failure.test.count_cases()
            ));
        }
        hints
    }
}
