//! `cases`: writes a practice set in the layout of online-judge-tools.

use std::fs;
use std::path::Path;

use referee::problem::{Problem, Scale, Test};
use referee::random::Rng;
use referee::search::Search;

use crate::arguments::Arguments;
use crate::{Fallible, Subcommand, Verdict};

pub static CASES: Subcommand = Subcommand {
    name: "cases",
    usage: "cases ID DIR [--seed N] [--tenfold] [--force]",
    help:
        "Writes a practice set to DIR: small, random, trap and worst cases, as NAME.in and NAME.out.
Run it with `oj test -d DIR -c COMMAND`. The same seed gives the same bytes.

  --seed N   for the random choices (default 1)
  --tenfold  make the worst cases ten times the judge's size, within our solution's limits
  --force    replace files of the same names; without it, nothing is written if one exists",
    options: (&["--seed"], &["--tenfold", "--force"]),
    run: cases,
};

/// Writes `stem.in` and `stem.out`, and the folder if need be.
pub fn write_pair(stem: &Path, test: &Test) -> Fallible<()> {
    for (end, text) in [("in", test.input()), ("out", test.expected())] {
        let path = stem.with_extension(end);
        let written =
            stem.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        written.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    Ok(())
}

fn practice_set(problem: &Problem, seed: u64, scale: Scale) -> Vec<Test> {
    let (mut rng, mut search) = (Rng::new(seed), Search::default());
    let batch = problem.format.most_cases().min(10);
    let mut small = problem.small_for_judge();
    rng.shuffle(&mut small[1..]);
    let mut tests = Vec::new();
    for (kind, cases, inputs) in
        [("small", small, 10), ("random", problem.random_for_judge(&mut rng, 5 * batch), 5)]
    {
        let batches = (1..=inputs).zip(cases.chunks(batch));
        tests.extend(batches.map(|(number, cases)| {
            problem.test(&format!("{kind}_{number:02}"), cases, &mut search)
        }));
    }
    for (kind, named) in
        [("trap", problem.trap_tests()), ("worst", problem.large_tests(scale, seed))]
    {
        tests.extend(
            named.into_iter().map(|test| Test { name: format!("{kind}_{}", test.name), ..test }),
        );
    }
    tests
}

fn cases(mut arguments: Arguments) -> Fallible<Verdict> {
    let (problem, folder, seed) =
        (arguments.problem()?, arguments.path("a folder")?, arguments.seed()?);
    arguments.finish()?;
    let scale = if arguments.raw("--tenfold").is_some() { Scale::Tenfold } else { Scale::Judge };
    let tests = practice_set(problem, seed, scale);
    let mut paths = tests
        .iter()
        .flat_map(|test| ["in", "out"].map(|end| folder.join(&test.name).with_extension(end)));
    if let (Some(path), None) =
        (paths.find(|path| path.symlink_metadata().is_ok()), arguments.raw("--force"))
    {
        return Err(format!(
            "{} exists, so nothing was written; --force replaces it",
            path.display()
        ));
    }
    tests.iter().try_for_each(|test| write_pair(&folder.join(&test.name), test))?;
    say!("wrote {} pairs of .in and .out to {}", tests.len(), folder.display());
    Ok(Verdict::Passed)
}
