//! Prints how the trial of a program goes, and the report of its failure.

use crate::text::{decode, excerpt, excerpt_of_ends};
use crate::trial::source::{Input, Source};
use crate::trial::{Failure, Fault, Progress, Remark, Trial};

use super::progress;

pub(crate) fn show_progress(step: Progress) {
    match step {
        Progress::Doing(what) => progress::show(what),
        Progress::Passed(summary) => {
            progress::clear();
            say!("{summary}");
        }
    }
}

pub(crate) fn show_remarks(remarks: &[Remark]) {
    remarks.iter().for_each(|remark| say!("note: {remark}"));
}

pub(crate) fn report<S: Source>(
    source: &mut S,
    trial: &Trial,
    failure: &Failure<S::Input>,
    seed: u64,
) {
    let Failure { test, run, .. } = failure;
    let section = |heading: &str, lines: String| super::print(&format!("{heading}:\n{lines}"));
    say!("FAILED on {} (seed {seed})\n{}", test.name(), failure.reason);
    section("input", excerpt(&test.text()));
    if let Some(expected) = test.expected() {
        section("expected", excerpt(&expected));
    }
    if failure.fault == Fault::TimeOut {
        section("your output before the time-out", excerpt_of_ends(&decode(&run.stdout)));
    } else {
        section("your output", excerpt(&decode(&run.stdout)));
    }
    if !run.stderr.is_empty() {
        section("your stderr", excerpt_of_ends(&decode(&run.stderr)));
    }
    let play = source.best_play(test);
    play.into_iter().chain(trial.hints(source, failure)).for_each(|line| say!("{line}"));
}
