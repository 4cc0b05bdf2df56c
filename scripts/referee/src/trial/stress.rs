//! Feeds a program the inputs of a source until it fails one.

use std::time::Duration;

use super::judge::{Failure, Trial};
use super::source::{Halt, Input, Plan, Progress, Source, Taker};

const LEAST_SHRINKING: Duration = Duration::from_secs(10);

struct Stress<'a, I> {
    trial: &'a mut Trial,
    failure: Option<Failure<I>>,
    tell: &'a mut dyn FnMut(Progress),
}

impl<I: Input> Taker<I> for Stress<'_, I> {
    fn take(&mut self, input: &I) -> Result<(), Halt> {
        (self.tell)(Progress::Doing(&format!("run {}: {}", self.trial.runs() + 1, input.name())));
        self.failure = self.trial.try_input(input).map_err(Halt::Broken)?;
        self.failure.as_ref().map_or(Ok(()), |_| Err(Halt::Failed))
    }

    fn hear(&mut self, progress: Progress) {
        (self.tell)(progress);
    }
}

/// Gives the first failure, shrunk. The error, a whole message, means that the test cannot go on.
pub(crate) fn first_failure<S: Source>(
    source: &mut S,
    trial: &mut Trial,
    plan: Plan,
    tell: &mut dyn FnMut(Progress),
) -> Result<Option<Failure<S::Input>>, String> {
    let mut stress = Stress { trial, failure: None, tell };
    if let Err(Halt::Broken(reason)) = source.feed(plan, &mut stress) {
        return Err(reason);
    }
    Ok(stress.failure.map(|failure| {
        tell(Progress::Doing("a case failed; shrinking it"));
        trial.shrink(source, failure, plan.duration.max(LEAST_SHRINKING))
    }))
}
