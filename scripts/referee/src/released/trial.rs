//! A trial on a problem of this crate, under the names that `trial` had.

use std::time::Duration;

use crate::problem::{Problem, Test};
use crate::trial::built_in::{BuiltIn, ProblemInput};
use crate::trial::source::Plan;
use crate::trial::{
    first_failures, shrinking_time, Failure, Origin, Progress, Remark, Run, Terms, Trial,
};

/// One program on one problem. An error, a whole message, means that the program cannot be run.
pub struct Judge {
    source: BuiltIn,
    trial: Trial,
}

fn as_released(Failure { test, fault, reason, run }: Failure<ProblemInput>) -> Failure {
    Failure { test: test.test, fault, reason, run }
}

impl Judge {
    pub fn new(
        problem: &'static Problem,
        origin: &Origin,
        time_limit: Duration,
    ) -> Result<Judge, String> {
        let source = BuiltIn(problem);
        Ok(Judge { trial: Trial::new(origin, Terms::of(&source, time_limit))?, source })
    }

    fn input(&self, test: &Test) -> ProblemInput {
        ProblemInput { problem: self.source.0, test: test.clone() }
    }

    fn taken_back(&self, Failure { test, fault, reason, run }: &Failure) -> Failure<ProblemInput> {
        let (stdout, stderr) = (run.stdout.clone(), run.stderr.clone());
        let run = Run { ending: run.ending.clone(), stdout, stderr, time: run.time };
        Failure { test: self.input(test), fault: *fault, reason: reason.clone(), run }
    }

    pub fn runs(&self) -> usize {
        self.trial.runs()
    }

    /// Each remark that an accepted output has drawn, once.
    pub fn remarks(&self) -> &[Remark] {
        self.trial.remarks()
    }

    pub fn try_test(&mut self, test: &Test) -> Result<Option<Failure>, String> {
        Ok(self.trial.try_input(&self.input(test))?.map(as_released))
    }

    /// The smallest input found, within `time`, on which the program fails in the same way.
    pub fn shrink(&mut self, failure: Failure, time: Duration) -> Failure {
        let failure = self.taken_back(&failure);
        as_released(self.trial.shrink(&mut self.source, failure, time))
    }

    /// Likely causes of a failure, a sentence each.
    pub fn hints(&self, failure: &Failure) -> Vec<String> {
        self.trial.hints(&self.source, &self.taken_back(failure))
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
    let plan = Plan { seed, duration };
    let mut findings = first_failures(&mut judge.source, &mut [&mut judge.trial], plan, tell)?;
    Ok(findings.remove(0)?.map(|failure| {
        tell(Progress::Doing("a case failed; shrinking it"));
        as_released(judge.trial.shrink(&mut judge.source, failure, shrinking_time(plan)))
    }))
}
