//! The numbering of a practice set, for tests of this crate's problems.

use crate::order::sort_on;
use crate::problem::{Problem, Test};
use crate::trial::numbering::{entry, numbers};

/// Renames a practice set `01`, `02` and so on, from small to large. Gives a line for each input
/// that says what it is.
pub fn number(problem: &Problem, tests: &mut [Test]) -> Vec<String> {
    sort_on(tests, |test| test.input().len());
    let rename = |(number, test): (String, &mut Test)| {
        let name = std::mem::replace(&mut test.name, number);
        let purpose = name.strip_prefix("trap_").and_then(|trap| problem.facts().purpose_of(trap));
        entry(&test.name, &name, purpose)
    };
    numbers(tests.len()).zip(tests).map(rename).collect()
}
