//! Prints how the trial of a program goes, and the report of its failure.

use crate::text::{decode, excerpt, excerpt_of_ends};
use crate::trial::{best_play, Failure, Fault, Judge, Progress, Remark};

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

pub(crate) fn report(judge: &Judge, failure: &Failure, seed: u64) {
    let Failure { test, run, .. } = failure;
    let section = |heading: &str, lines: String| super::print(&format!("{heading}:\n{lines}"));
    say!("FAILED on {} (seed {seed})\n{}", test.name, failure.reason);
    section("input", excerpt(&test.input()));
    section("expected", excerpt(&test.expected()));
    if failure.fault == Fault::TimeOut {
        section("your output before the time-out", excerpt_of_ends(&decode(&run.stdout)));
    } else {
        section("your output", excerpt(&decode(&run.stdout)));
    }
    if !run.stderr.is_empty() {
        section("your stderr", excerpt_of_ends(&decode(&run.stderr)));
    }
    let play = match &test.cases[..] {
        [only] if only.case.asks_for_play() => best_play(&only.case),
        _ => None,
    };
    play.into_iter().chain(judge.hints(failure)).for_each(|line| say!("{line}"));
}
