//! Holds the referee's own parts to the search: theorems, constructions, generators and mistakes.

mod facts;
mod inputs;
mod limits;
mod mistakes;
mod released;
mod search;
mod slow;
mod tables;
mod theorems;

use referee::case::AnyCase;
use referee::problem::{Problem, Scale};
use referee::random::Rng;

use facts::facts_are_complete;
use inputs::{assert_large_input_is_legal, small_inputs_are_legal_and_read_back};
use limits::no_limit_of_ours_is_below_the_judges;
use mistakes::{mistakes_are_listed, Hunt};
use theorems::{theorem_equals_the_search_everywhere, theorem_equals_the_search_on_a_sample};

const SEED: u64 = 7;

/// At most this many of a problem's small positions, chosen at random.
fn some_small(problem: &Problem, most: usize) -> Vec<AnyCase> {
    let mut cases = (problem.small)();
    Rng::new(SEED).shuffle(&mut cases);
    cases.truncate(most);
    cases
}

/// One test, since the large cases are costly to build. A mistake that only they catch must be
/// caught whatever the seed.
fn large_inputs_are_legal_and_every_mistake_is_caught(problem: &Problem) {
    let mut hunt = Hunt::new(problem);
    for seed in 1..=3 {
        let tests = problem.large_tests(Scale::Judge, seed);
        tests.iter().for_each(|test| assert_large_input_is_legal(problem, test, seed));
        assert_eq!(hunt.fault_with(&tests), None, "with seed {seed}");
        slow::assert_slow_solutions_time_out(problem, &tests, seed);
    }
}

referee::test_each_problem! {
    facts_are_complete,
    no_limit_of_ours_is_below_the_judges,
    mistakes_are_listed,
    small_inputs_are_legal_and_read_back,
    theorem_equals_the_search_on_a_sample,
    #[ignore = "slow: every small position"]
    theorem_equals_the_search_everywhere,
    #[ignore = "slow: every large case, for several seeds"]
    large_inputs_are_legal_and_every_mistake_is_caught,
}
