//! Holds the referee's own parts to the search: theorems, constructions, generators and mistakes.

mod facts;
mod inputs;
mod mistakes;
mod released;
mod search;
mod theorems;

use referee::case::AnyCase;
use referee::problem::Problem;
use referee::random::Rng;

use facts::facts_are_complete;
use inputs::{large_inputs_are_legal, small_inputs_are_legal_and_read_back};
use mistakes::{every_mistake_is_caught, mistakes_are_listed};
use theorems::{theorem_equals_the_search_everywhere, theorem_equals_the_search_on_a_sample};

const SEED: u64 = 7;

/// At most this many of a problem's small positions, chosen at random.
fn some_small(problem: &Problem, most: usize) -> Vec<AnyCase> {
    let mut cases = (problem.small)();
    Rng::new(SEED).shuffle(&mut cases);
    cases.truncate(most);
    cases
}

referee::test_each_problem! {
    facts_are_complete,
    mistakes_are_listed,
    small_inputs_are_legal_and_read_back,
    theorem_equals_the_search_on_a_sample,
    #[ignore = "slow: every small position"]
    theorem_equals_the_search_everywhere,
    #[ignore = "slow: every large case, for several seeds"]
    large_inputs_are_legal,
    #[ignore = "slow: every large case, for several seeds"]
    every_mistake_is_caught,
}
