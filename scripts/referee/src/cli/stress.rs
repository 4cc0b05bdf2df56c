//! `stress`: tests a program, and saves the input that it fails.

use std::path::{Path, PathBuf};

use crate::trial::built_in::BuiltIn;
use crate::trial::source::{Input, Plan, Source};
use crate::trial::{first_failure, Trial};

use super::arguments::Arguments;
use super::cases::write_pair;
use super::trial::{report, show_progress, show_remarks};
use super::{progress, Fallible, Subcommand, Verdict};

pub(crate) static STRESS: Subcommand = Subcommand {
    name: "stress",
    usage: "stress ID [--seed N] [--seconds N] [--time-limit SECONDS] [--save DIR] (SOURCE | -- COMMAND...)",
    help: "Tests a program in any language, and shrinks the first input that it fails.
Small positions go first, then all the traps and large cases, then random positions.

  --seed N              for the random choices (default 1)
  --seconds N           about how long to test (default 10); no trap or large case is skipped
  --time-limit SECONDS  for each run of the program (default 5, or twice the judge's limit)
  --save DIR            where a failing .in and .out go (default stress-failures)

SOURCE is one file of C++, C, Rust, Python or Java, which is built as on a judge.
COMMAND is run as it stands: no shell reads its words. Exits with 1 on a failing case.",
    options: (&["--seed", "--seconds", "--time-limit", "--save"], &[]),
    run: stress,
};

/// Saves under the first name that is free.
fn save(test: &impl Input, folder: &Path, id: &str) -> Fallible<PathBuf> {
    let mut stems = (1..).map(|number| folder.join(format!("{id}_{number}")));
    let free = stems.find(|stem| {
        ["in", "out"].iter().all(|end| stem.with_extension(end).symlink_metadata().is_err())
    });
    let stem = free.expect("the numbers do not run out");
    write_pair(&stem, test).map(|()| stem)
}

fn stress(mut arguments: Arguments) -> Fallible<Verdict> {
    stress_on(&mut BuiltIn(arguments.problem()?), arguments)
}

fn stress_on(source: &mut impl Source, mut arguments: Arguments) -> Fallible<Verdict> {
    let (origin, seed) = (arguments.program()?, arguments.seed()?);
    let duration = arguments.seconds("--seconds", 10)?;
    let twice_the_judges = 2 * u64::from(source.seconds().amount());
    let time_limit = arguments.seconds("--time-limit", twice_the_judges.max(5))?;
    let folder = arguments.raw("--save").map_or("stress-failures".into(), PathBuf::from);
    arguments.finish()?;

    progress::show("preparing the program");
    let mut trial = Trial::new(source, &origin, time_limit).inspect_err(|_| progress::clear())?;
    let outcome = first_failure(source, &mut trial, Plan { seed, duration }, &mut show_progress);
    progress::clear();
    let Some(failure) = outcome? else {
        show_remarks(trial.remarks());
        say!("no failure in {} runs (seed {seed})", trial.runs());
        return Ok(Verdict::Passed);
    };
    report(source, &trial, &failure, seed);
    match save(&failure.test, &folder, source.id()) {
        Ok(stem) if failure.test.expected().is_none() => say!("saved as {}.in", stem.display()),
        Ok(stem) => say!("saved as {0}.in and {0}.out", stem.display()),
        Err(reason) => eprintln!("error: {reason}"),
    }
    Ok(Verdict::Failed)
}
