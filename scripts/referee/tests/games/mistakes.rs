//! The referee's cases must catch each game's tempting wrong solutions.

use std::collections::BTreeSet;

use referee::problem::{Problem, Scale, Solved, Test};
use referee::search::Search;

use crate::some_small;

/// The names of the mistakes that gave a right answer to some case, and a wrong one.
#[derive(Default)]
struct Results {
    passed: BTreeSet<&'static str>,
    caught: BTreeSet<&'static str>,
}

impl Results {
    fn on<'a>(cases: impl IntoIterator<Item = &'a Solved>) -> Results {
        let mut results = Results::default();
        for Solved { case, answer } in cases {
            for (name, output) in case.mistakes() {
                match case.check(&output, &answer.text) {
                    Ok(()) => results.passed.insert(name),
                    // `answer_to` gives nothing for a case that is too large, which proves nothing.
                    Err(_) => !output.is_empty() && results.caught.insert(name),
                };
            }
        }
        results
    }

    fn on_tests(tests: &[Test]) -> Results {
        Results::on(tests.iter().flat_map(|test| &test.cases))
    }
}

pub fn mistakes_are_listed(problem: &Problem) {
    let cases = some_small(problem, 300);
    let mut names = cases.iter().flat_map(|case| case.mistakes()).map(|(name, _)| name);
    let enough = names.next().is_some_and(|first| names.any(|name| name != first));
    assert!(
        enough,
        "give `mistakes` at least two wrong solutions that would tempt someone, \
         so that a test can show that the cases of {} catch them",
        problem.id
    );
}

/// Only cases that the judge could set count, since `stress` sends no others. A mistake that only
/// the large cases catch must be caught whatever the seed.
pub fn every_mistake_is_caught(problem: &Problem) {
    let mut search = Search::default();
    let mut small = some_small(problem, 1500);
    small.retain(|case| case.fits_judge());
    let small = Results::on(&problem.test("small", &small, &mut search).cases);
    let traps = Results::on_tests(&problem.trap_tests());
    for seed in 1..=3 {
        let large = Results::on_tests(&problem.large_tests(Scale::Judge, seed));
        let all = [&small, &traps, &large];
        let passed = BTreeSet::from_iter(all.iter().flat_map(|results| &results.passed));
        let caught = BTreeSet::from_iter(all.iter().flat_map(|results| &results.caught));
        let missed = Vec::from_iter(passed.difference(&caught));
        assert!(
            missed.is_empty(),
            "with seed {seed} no case catches {missed:?}: add one that does"
        );
        let hopeless = Vec::from_iter(caught.difference(&passed));
        assert!(hopeless.is_empty(), "{hopeless:?} fail every case, so they would tempt nobody");
    }
}
