//! The large cases must be too much for each game's solutions that are right but slow.

use std::collections::{BTreeMap, BTreeSet};

use referee::problem::{Problem, Test};

use crate::some_small;

/// No judge's machine takes more simple steps than this in a second.
const STEPS_A_SECOND: f64 = 2e9;

/// What each slow solution takes for all the cases of an input.
fn steps_for(test: &Test) -> BTreeMap<&'static str, f64> {
    let mut totals = BTreeMap::new();
    for (name, steps) in test.cases.iter().flat_map(|solved| solved.case.slow_solutions()) {
        *totals.entry(name).or_default() += steps;
    }
    totals
}

pub fn assert_slow_solutions_time_out(problem: &Problem, large: &[Test], seed: u64) {
    let allowed = STEPS_A_SECOND * f64::from(problem.facts().seconds.amount());
    let small =
        Vec::from_iter(some_small(problem, 20).iter().flat_map(|case| case.slow_solutions()));
    let mut in_time = BTreeSet::from_iter(small.iter().map(|&(name, _)| name));
    assert!(!in_time.is_empty(), "give `slow_solutions` one that would tempt someone");
    for name in &in_time {
        let passes = small.iter().any(|(other, steps)| other == name && *steps <= allowed);
        assert!(passes, "{name:?} is too slow even for small cases, so it would tempt nobody");
    }
    for test in large {
        if !in_time.is_empty() {
            let totals = steps_for(test);
            in_time.retain(|name| totals[name] <= allowed);
        }
    }
    assert!(in_time.is_empty(), "with seed {seed}, no large case is too much for {in_time:?}");
}
