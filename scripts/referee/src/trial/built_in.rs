//! A problem of this crate as a source: small, trap, large and random inputs, in that order.

use std::time::Instant;

use super::answers::best_play;
use super::judge::Fault;
use super::output::{judge_output, Remark};
use super::practice::{first_input, practice_set};
use super::shrink::{shortest_list, simplest_case};
use super::source::{Halt, Input, Plan, Progress, Source, Taker};
use crate::facts::Allowance;
use crate::problem::{Problem, Scale, Test};
use crate::random::Rng;
use crate::search::Search;
use crate::text::Tokens;

/// The shares of the time: for the smallest positions in order, and for all the small ones.
const SMALLEST_SHARE: f64 = 0.15;
const SMALL_SHARE: f64 = 0.3;
/// Random positions get the time that is left, but at least this share.
const LEAST_RANDOM_SHARE: f64 = 0.15;
/// So many runs go to the smallest positions, so that a plain fault is reported in the same way
/// on a slow machine.
const LEAST_SMALL_RUNS: usize = 10;
const MOST_SMALL_CASES_A_RUN: usize = 2000;
const MOST_RANDOM_CASES_A_RUN: usize = 50;

pub(crate) struct BuiltIn(pub &'static Problem);

/// A test, with the problem whose judge compares its output.
#[derive(Clone)]
pub(crate) struct ProblemInput {
    pub problem: &'static Problem,
    pub test: Test,
}

impl Input for ProblemInput {
    fn name(&self) -> &str {
        &self.test.name
    }

    fn text(&self) -> String {
        self.test.input()
    }

    fn expected(&self) -> Option<String> {
        Some(self.test.expected())
    }

    fn judge(&self, printed: &[u8]) -> Result<Vec<Remark>, String> {
        let cases = Vec::from_iter(self.test.cases.iter().map(|solved| solved.case.clone()));
        judge_output(self.problem, &cases, printed, &self.test.expected())
    }

    fn count_cases(&self) -> usize {
        self.test.cases.len()
    }

    fn with_only(&self, places: &[usize]) -> ProblemInput {
        let cases = Vec::from_iter(places.iter().map(|&place| self.test.cases[place].clone()));
        ProblemInput { problem: self.problem, test: self.test.with_cases(&cases) }
    }
}

struct Stages<'a> {
    problem: &'static Problem,
    plan: Plan,
    search: Search,
    taker: &'a mut dyn Taker<ProblemInput>,
}

impl Stages<'_> {
    /// Gives the number of cases that passed.
    fn give(&mut self, test: Test) -> Result<usize, Halt> {
        let input = ProblemInput { problem: self.problem, test };
        self.taker.take(&input).map(|()| input.count_cases())
    }

    /// The smallest positions in order, and then a sample of the rest, in growing batches.
    fn small(&mut self) -> Result<(), Halt> {
        let problem = self.problem;
        let mut cases = problem.small_for_judge();
        let [shuffle_at, end] =
            [SMALLEST_SHARE, SMALL_SHARE].map(|share| self.plan.share_from_now(share));
        let (mut done, mut shuffled) = (0, false);
        for run in 0.. {
            let is_past = |time| run >= LEAST_SMALL_RUNS && Instant::now() >= time;
            if done == cases.len() || is_past(end) {
                break;
            }
            if !shuffled && is_past(shuffle_at) {
                Rng::new(self.plan.seed).shuffle(&mut cases[done..]);
                shuffled = true;
            }
            let batch = first_input(problem, &cases[done..], done.clamp(1, MOST_SMALL_CASES_A_RUN));
            let test = problem.test("small positions", batch, &mut self.search);
            done += self.give(test)?;
        }
        let summary = match cases.len() {
            all if all == done => format!("small positions: passed all {all}"),
            all => format!("small positions: passed all {done} that were tried; there are {all}"),
        };
        self.taker.hear(Progress::Passed(&summary));
        Ok(())
    }

    /// All of them, however late it is.
    fn named(&mut self, kind: &str, tests: Vec<Test>) -> Result<(), Halt> {
        let summary = format!("{kind}: passed {0} of {0}", tests.len());
        for test in tests {
            self.give(test)?;
        }
        self.taker.hear(Progress::Passed(&summary));
        Ok(())
    }

    fn random(&mut self, end: Instant) -> Result<(), Halt> {
        let (problem, mut rng, mut done) = (self.problem, Rng::new(self.plan.seed), 0);
        while done == 0 || Instant::now() < end {
            let count = done.clamp(1, MOST_RANDOM_CASES_A_RUN).min(problem.format.most_cases());
            let cases = problem.random_for_judge(&mut rng, count);
            let batch = first_input(problem, &cases, count);
            let test = problem.test("random positions", batch, &mut self.search);
            done += self.give(test)?;
        }
        self.taker.hear(Progress::Passed(&format!("random positions: passed {done}")));
        Ok(())
    }
}

impl Source for BuiltIn {
    type Input = ProblemInput;

    fn id(&self) -> &str {
        self.0.id
    }

    fn seconds(&self) -> Allowance {
        self.0.facts().seconds
    }

    fn megabytes(&self) -> Allowance {
        self.0.facts().megabytes
    }

    fn feed(&mut self, plan: Plan, taker: &mut dyn Taker<ProblemInput>) -> Result<(), Halt> {
        let (problem, end) = (self.0, plan.share_from_now(1.0));
        let mut stages = Stages { problem, plan, search: Search::default(), taker };
        stages.small()?;
        stages.named("traps", problem.trap_tests())?;
        stages.taker.hear(Progress::Doing("building the large cases"));
        stages.named("large cases", problem.large_tests(Scale::Judge, plan.seed))?;
        stages.random(end.max(plan.share_from_now(LEAST_RANDOM_SHARE)))
    }

    fn practice_set(&mut self, seed: u64, scale: Scale) -> Result<Vec<ProblemInput>, String> {
        let (problem, tests) = (self.0, practice_set(self.0, seed, scale));
        Ok(tests.into_iter().map(|test| ProblemInput { problem, test }).collect())
    }

    fn shrink(
        &mut self,
        ProblemInput { problem, mut test }: ProblemInput,
        fault: Fault,
        deadline: Instant,
        fails: &mut dyn FnMut(&ProblemInput) -> bool,
    ) {
        let mut fails = |test: &Test| fails(&ProblemInput { problem, test: test.clone() });
        // A slow program misses the short wait on a shorter list, but would not miss the limit.
        if fault != Fault::TimeOut {
            test = shortest_list(problem, test, deadline, &mut fails);
        }
        simplest_case(problem, test, deadline, &mut fails);
    }

    fn best_play(&mut self, input: &ProblemInput) -> Option<String> {
        match &input.test.cases[..] {
            [only] if only.case.asks_for_play() => best_play(&only.case),
            _ => None,
        }
    }

    fn purpose_of(&self, input: &ProblemInput) -> Option<&str> {
        let name = input.name().strip_prefix("trap_").unwrap_or(input.name());
        let trap = self.0.facts().traps.iter().find(|trap| trap.name == name)?;
        // The sentence may not be true of a case that was shrunk from the trap.
        let case = (self.0.read)(&mut Tokens::new(trap.input)).ok()?;
        matches!(&input.test.cases[..], [only] if only.case.input() == case.input())
            .then_some(trap.purpose)
    }
}
