//! Prints how the trial of a program goes, and the report of its failure.

use std::io::{IsTerminal, Write};

use referee::text::{decode, excerpt, excerpt_of_ends};
use referee::trial::{best_play, Failure, Fault, Judge, Progress, Remark};

/// Shows a line on a terminal until the next one replaces it. An empty text clears it.
pub fn show_status(text: &str) {
    let mut stderr = std::io::stderr();
    if stderr.is_terminal() {
        let _ = stderr.write_all(format!("\r{text:70.70}\r").as_bytes());
    }
}

pub fn show_progress(progress: Progress) {
    match progress {
        Progress::Doing(what) => show_status(what),
        Progress::Passed(summary) => {
            show_status("");
            say!("{summary}");
        }
    }
}

pub fn show_remarks(remarks: &[Remark]) {
    remarks.iter().for_each(|remark| say!("note: {remark}"));
}

pub fn report(judge: &Judge, failure: &Failure, seed: u64) {
    let Failure { test, run, .. } = failure;
    let section = |heading: &str, lines: String| crate::print(&format!("{heading}:\n{lines}"));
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
