//! `stress`: feeds a program small, trap, large and random inputs until it fails one.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use referee::case::AnyCase;
use referee::problem::{Problem, Scale, Test};
use referee::random::Rng;
use referee::search::{Goal, Outcome, Search};
use referee::text::excerpt;

use crate::arguments::Arguments;
use crate::cases::write_pair;
use crate::trial::{Failure, Fault, Program};
use crate::{Fallible, Subcommand, Verdict};

pub static STRESS: Subcommand = Subcommand {
    name: "stress",
    usage: "stress ID [--seed N] [--seconds N] [--time-limit SECONDS] [--save DIR] (SOURCE | -- COMMAND...)",
    help: "Tests a program in any language, and shrinks the first input that it fails.
Small positions go first, then the traps and large cases, then random positions.

  --seed N              for the random choices (default 1)
  --seconds N           about how long to test (default 10)
  --time-limit SECONDS  for each run of the program (default 5)
  --save DIR            where a failing .in and .out go (default stress-failures)

COMMAND is run as it stands, with no shell. Exits with 1 on a failing case.",
    options: (&["--seed", "--seconds", "--time-limit", "--save"], &[]),
    run: stress,
};

/// The share of the time by which each stage ends. Each runs at least one input, however late.
const SMALLEST_UNTIL: f64 = 0.15;
const SMALL_UNTIL: f64 = 0.3;
const TRAPS_UNTIL: f64 = 0.6;
const LARGE_UNTIL: f64 = 0.85;

enum Stop {
    Failed(Box<Failure>),
    CannotRun(String),
}

struct Stress {
    problem: &'static Problem,
    program: Program,
    seed: u64,
    start: Instant,
    duration: Duration,
    runs: usize,
}

fn show_progress(text: &str) {
    if std::io::stderr().is_terminal() {
        eprint!("\r{text:70}\r");
    }
}

impl Stress {
    fn before(&self, share: f64) -> bool {
        self.start.elapsed() < self.duration.mul_f64(share)
    }

    fn try_test(&mut self, test: &Test) -> Result<usize, Stop> {
        self.runs += 1;
        show_progress(&format!(
            "{:.1} s, run {}: {}",
            self.start.elapsed().as_secs_f64(),
            self.runs,
            test.name
        ));
        let failure = self.program.judge(test).map_err(Stop::CannotRun);
        show_progress("");
        failure?.map_or(Ok(test.cases.len()), |failure| Err(Stop::Failed(Box::new(failure))))
    }

    /// The smallest positions in order, and then a sample of the rest, in growing batches.
    fn small(&mut self, rng: &mut Rng, search: &mut Search) -> Result<(), Stop> {
        let mut cases = self.problem.small_for_judge();
        let (mut done, mut shuffled) = (0, false);
        while done < cases.len() && (done == 0 || self.before(SMALL_UNTIL)) {
            if done > 0 && !shuffled && !self.before(SMALLEST_UNTIL) {
                rng.shuffle(&mut cases[done..]);
                shuffled = true;
            }
            let batch =
                done.clamp(1, 2000).min(self.problem.format.most_cases()).min(cases.len() - done);
            done += self.try_test(&self.problem.test(
                "small positions",
                &cases[done..done + batch],
                search,
            ))?;
        }
        say!("small positions: passed {done} of {}", cases.len());
        Ok(())
    }

    fn named(&mut self, kind: &str, tests: &[Test], until: f64) -> Result<(), Stop> {
        let mut done = 0;
        while done < tests.len() && (done == 0 || self.before(until)) {
            self.try_test(&tests[done])?;
            done += 1;
        }
        let rest = if done < tests.len() { " (more --seconds would reach the rest)" } else { "" };
        say!("{kind}: passed {done} of {}{rest}", tests.len());
        Ok(())
    }

    fn random(&mut self, rng: &mut Rng, search: &mut Search) -> Result<(), Stop> {
        let mut done = 0;
        while done == 0 || self.before(1.0) {
            let cases = self
                .problem
                .random_for_judge(rng, done.clamp(1, 50).min(self.problem.format.most_cases()));
            done += self.try_test(&self.problem.test("random positions", &cases, search))?;
        }
        say!("random positions: passed {done}");
        Ok(())
    }

    fn all_stages(&mut self) -> Result<(), Stop> {
        let mut search = Search::default();
        self.small(&mut Rng::new(self.seed), &mut search)?;
        self.named("traps", &self.problem.trap_tests(), TRAPS_UNTIL)?;
        show_progress("building the large cases");
        self.named("large cases", &self.problem.large_tests(Scale::Judge, self.seed), LARGE_UNTIL)?;
        self.random(&mut Rng::new(self.seed), &mut search)
    }
}

/// What perfect play does first, if the position is small enough to search.
fn advice(case: &AnyCase) -> Option<String> {
    let choices = Search::with_budget(50_000_000).choices(&**case, &case.start()).ok()?;
    let best = choices.iter().rev().max_by_key(|choice| choice.value.merit(case.goal()));
    Some(match best {
        None => "the first player has no move".into(),
        Some(best) if case.goal() == Goal::Lead => format!("best move: {}", best.name),
        Some(best) if best.value.outcome == Outcome::Won => format!("winning move: {}", best.name),
        Some(_) => "the first player has no winning move".into(),
    })
}

fn report(failure: &Failure, seed: u64) {
    let Failure { test, run, .. } = failure;
    say!("FAILED on {} (seed {seed})\n{}", test.name, failure.reason);
    crate::print(&format!(
        "input:\n{}expected:\n{}",
        excerpt(&test.input()),
        excerpt(&test.expected())
    ));
    if failure.fault != Fault::TimeOut {
        crate::print(&format!("your output:\n{}", excerpt(&String::from_utf8_lossy(&run.stdout))));
    }
    if !run.stderr.is_empty() {
        crate::print(&format!("your stderr:\n{}", excerpt(&String::from_utf8_lossy(&run.stderr))));
    }
    match &test.cases[..] {
        [only] if only.case.asks_for_play() => advice(&only.case).into_iter().for_each(|line| say!("{line}")),
        [_] => {}
        cases => say!("no part of these {} cases was seen to fail alone; is something kept from one case to the next?", cases.len()),
    }
}

/// Saves under the first name that is free.
fn save(test: &Test, folder: &Path, id: &str) -> Fallible<PathBuf> {
    let mut stems = (1..).map(|number| folder.join(format!("{id}_{number}")));
    let free = stems.find(|stem| {
        ["in", "out"].iter().all(|end| stem.with_extension(end).symlink_metadata().is_err())
    });
    let stem = free.expect("the numbers do not run out");
    write_pair(&stem, test).map(|()| stem)
}

fn stress(mut arguments: Arguments) -> Fallible<Verdict> {
    let (problem, seed, duration) =
        (arguments.problem()?, arguments.seed()?, arguments.seconds("--seconds", 10)?);
    let (origin, time_limit) = (arguments.program()?, arguments.seconds("--time-limit", 5)?);
    let folder = arguments.raw("--save").map_or("stress-failures".into(), PathBuf::from);
    arguments.finish()?;
    let program = Program::new(referee::trial::Program::prepare(&origin, 256)?, time_limit);
    let mut stress = Stress { problem, program, seed, start: Instant::now(), duration, runs: 0 };
    let failure = match stress.all_stages() {
        Ok(()) => {
            say!("no failure in {} runs (seed {seed})", stress.runs);
            return Ok(Verdict::Passed);
        }
        Err(Stop::CannotRun(reason)) => return Err(reason),
        Err(Stop::Failed(failure)) => *failure,
    };
    show_progress("a case failed; shrinking it");
    let failure = stress.program.shrink(problem, failure);
    show_progress("");
    report(&failure, seed);
    match save(&failure.test, &folder, problem.id) {
        Ok(stem) => say!("saved as {0}.in and {0}.out", stem.display()),
        Err(reason) => eprintln!("error: {reason}"),
    }
    Ok(Verdict::Failed)
}
