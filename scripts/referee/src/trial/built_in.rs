//! A problem of this crate as a source: small, trap, large and random inputs, in that order.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

use super::answers::best_play;
use super::hunt::{is_large, smaller_failure};
use super::judge::Fault;
use super::output::{judge_output, Remark};
use super::practice::{first_input, practice_set};
use super::shrink::{shortest_list, simplest_by_theorem, simplest_case, HALVES, MOST_PARTS};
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
/// Of that time, this share goes first to positions that can be searched.
const SEARCHABLE_SHARE: f64 = 0.4;
/// So many runs go to the smallest positions, so that a plain fault is reported in the same way
/// on a slow machine.
const LEAST_SMALL_RUNS: usize = 10;
const MOST_SMALL_CASES_A_RUN: usize = 2000;
const MOST_RANDOM_CASES_A_RUN: usize = 50;

/// For each problem that has a `Case::check` of its own.
const CHECKERS: [(&str, &str); 1] = [("cf1149e", include_str!("checkers/cf1149e.cc"))];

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
    /// The digests of the large inputs that were given.
    large_inputs: HashSet<u64>,
}

fn digest(test: &Test) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(test.input())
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

    /// Gives the time that it took to build them.
    fn large(&mut self) -> Result<Duration, Halt> {
        self.taker.hear(Progress::Doing("building the large cases"));
        let start = Instant::now();
        let tests = self.problem.large_tests(Scale::Judge, self.plan.seed);
        let building = start.elapsed();
        self.large_inputs.extend(tests.iter().map(digest));
        self.named("large cases", tests).map(|()| building)
    }

    /// The large cases again, from other seeds, since a hash that collides or a rare wrong value
    /// shows only in some of them. Gives the number that passed.
    fn large_afresh(&mut self, building: Duration, end: Instant) -> Result<usize, Halt> {
        let (mut seeds, mut done) = (Rng::new(self.plan.seed), 0);
        while Instant::now() + 2 * building < end {
            let tests = self.problem.large_tests(Scale::Judge, seeds.number(0..=u64::MAX));
            let before = done;
            for test in tests.into_iter().take_while(|_| Instant::now() < end) {
                let is_legal =
                    self.problem.fits_judge(test.cases.iter().map(|solved| &solved.case));
                if is_legal && self.large_inputs.insert(digest(&test)) {
                    self.give(Test { name: format!("{}, drawn afresh", test.name), ..test })?;
                    done += 1;
                }
            }
            if done == before {
                break;
            }
        }
        Ok(done)
    }

    /// Positions that the search answers. Gives the number that passed.
    fn searchable(&mut self, rng: &mut Rng, end: Instant) -> Result<usize, Halt> {
        let (problem, mut done) = (self.problem, 0);
        while done == 0 || Instant::now() < end {
            let count = done.clamp(1, MOST_RANDOM_CASES_A_RUN).min(problem.format.most_cases());
            let cases = problem.random_for_judge(rng, count);
            let batch = first_input(problem, &cases, count);
            let test = problem.test("random positions", batch, &mut self.search);
            done += self.give(test)?;
        }
        Ok(done)
    }

    /// Searchable positions, then large ones, and then searchable ones in any time that is left.
    fn random(&mut self, building: Duration, end: Instant) -> Result<(), Halt> {
        let (mut rng, now) = (Rng::new(self.plan.seed), Instant::now());
        let turn = now + end.saturating_duration_since(now).mul_f64(SEARCHABLE_SHARE);
        let mut done = self.searchable(&mut rng, turn)? + self.large_afresh(building, end)?;
        if Instant::now() < end {
            done += self.searchable(&mut rng, end)?;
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
        let mut stages = Stages {
            problem,
            plan,
            search: Search::default(),
            taker,
            large_inputs: HashSet::new(),
        };
        stages.small()?;
        stages.named("traps", problem.trap_tests())?;
        let building = stages.large()?;
        stages.random(building, end.max(plan.share_from_now(LEAST_RANDOM_SHARE)))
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
            test = shortest_list(problem, test, HALVES, deadline, &mut fails);
            let was_large = is_large(problem, &test);
            if was_large {
                test = smaller_failure(problem, test, deadline, &mut fails);
            }
            test = shortest_list(problem, test, MOST_PARTS, deadline, &mut fails);
            // A case that can be searched should stay so, for the sake of its winning move.
            if was_large && is_large(problem, &test) {
                test = simplest_by_theorem(problem, test, deadline, &mut fails);
            }
        }
        simplest_case(problem, test, deadline, &mut fails);
    }

    fn best_play(&mut self, input: &ProblemInput) -> Option<String> {
        match &input.test.cases[..] {
            [only] if only.case.asks_for_play() => best_play(&only.case),
            _ => None,
        }
    }

    fn checker(&self) -> Option<&'static str> {
        CHECKERS.iter().find(|(id, _)| *id == self.0.id).map(|&(_, checker)| checker)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Solved;

    /// What is left of a large case on which a mistake errs.
    fn shrunk(id: &str, mistake: &str) -> String {
        let problem = crate::games::find(id).unwrap();
        let errs = |input: &ProblemInput| {
            input.test.cases.iter().any(|solved| {
                let outputs = solved.case.mistakes();
                let (_, output) = outputs.iter().find(|(name, _)| *name == mistake).unwrap();
                solved.case.check(output, &solved.answer.text).is_err()
            })
        };
        let tests = problem.large_tests(Scale::Judge, 1).into_iter();
        let mut inputs = tests.map(|test| ProblemInput { problem, test });
        let mut last = inputs.find(|input| input.count_cases() == 1 && errs(input)).unwrap();
        let (large, deadline) = (last.clone(), Instant::now() + Duration::from_secs(600));
        BuiltIn(problem).shrink(large, Fault::WrongAnswer, deadline, &mut |input| {
            errs(input).then(|| last = input.clone()).is_some()
        });
        last.text()
    }

    #[test]
    fn a_failure_that_only_a_large_case_finds_gives_way_to_a_small_one() {
        let row = shrunk("cf1704f", "starts the period at 0");
        assert!(row.split_whitespace().last().unwrap().len() <= 40, "{row}");
        let strip = shrunk("p2490", "a negative difference");
        assert!(strip.split(' ').next().unwrap().parse::<u32>().unwrap() <= 64, "{strip}");
    }

    #[test]
    fn games_that_share_an_input_are_dropped_and_then_the_heaps_of_the_last() {
        let problem = crate::games::find("p3235").unwrap();
        let games = (0..9).map(|game| format!("3 2 {} 3\n", 59_051 + game));
        let cases = problem.parse(&format!("9 1\n{}", String::from_iter(games))).unwrap();
        let solved = cases.into_iter().map(|case| Solved { answer: case.theorem().unwrap(), case });
        let test = Test { name: String::new(), format: problem.format, cases: solved.collect() };
        let (mut last, deadline) = (String::new(), Instant::now() + Duration::from_secs(600));
        let large = ProblemInput { problem, test };
        BuiltIn(problem).shrink(large, Fault::WrongAnswer, deadline, &mut |input| {
            input.text().contains("59057").then(|| last = input.text()).is_some()
        });
        assert_eq!(last, "1 1\n1 59057\n");
    }

    /// Takes inputs until it has so many.
    struct Collector(Vec<String>, usize);

    impl Taker<ProblemInput> for Collector {
        fn take(&mut self, input: &ProblemInput) -> Result<(), Halt> {
            self.0.push(input.text());
            (self.0.len() < self.1).then_some(()).ok_or(Halt::Failed)
        }

        fn hear(&mut self, _: Progress) {}
    }

    #[test]
    fn spare_time_goes_to_new_large_cases_if_there_are_any() {
        for (id, has_random_ones) in [("p2197", true), ("ferguson", false)] {
            let problem = crate::games::find(id).unwrap();
            let plan = Plan { seed: 1, duration: Duration::from_secs(600) };
            let wanted = problem.large_tests(Scale::Judge, 1).len() + 3;
            let (taker, search) = (&mut Collector(Vec::new(), wanted), Search::default());
            let mut stages = Stages { problem, plan, search, taker, large_inputs: HashSet::new() };
            let building = stages.large().ok().unwrap();
            let ran_out = stages.large_afresh(building, plan.share_from_now(1.0)).is_ok();
            assert_eq!(ran_out, !has_random_ones, "{id}");
            assert_eq!(HashSet::<&String>::from_iter(&taker.0).len(), taker.0.len(), "{id}");
        }
    }

    #[test]
    fn each_game_with_a_check_of_its_own_has_a_checker() {
        for problem in crate::games::all() {
            let path =
                format!("{}/../referee/src/games/{}.rs", env!("CARGO_MANIFEST_DIR"), problem.id);
            let has_a_check = std::fs::read_to_string(path).unwrap().contains("fn check(&self");
            assert_eq!(BuiltIn(problem).checker().is_some(), has_a_check, "{}", problem.id);
        }
    }

    #[test]
    fn a_traps_purpose_holds_for_its_own_input_alone() {
        for problem in ["p3235", "p2197"].map(|id| crate::games::find(id).unwrap()) {
            let traps = problem.trap_tests();
            let purpose =
                |test| BuiltIn(problem).purpose_of(&ProblemInput { problem, test }).is_some();
            assert!(purpose(traps[0].clone()), "{}", problem.id);
            assert!(!purpose(traps[0].with_cases(&traps[1].cases)), "{}", problem.id);
        }
    }
}
