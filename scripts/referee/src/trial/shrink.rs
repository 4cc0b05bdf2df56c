//! Makes a failing input smaller while it still fails.

use std::time::Instant;

use super::answers::{solve_quickly, QUICK_BUDGET};
use super::edits::edits;
use super::listing::{read_whole, CountedList};
use crate::case::AnyCase;
use crate::problem::{Problem, Solved, Test};
use crate::search::Search;

/// Only a case with at most this many tokens and bytes is simplified.
const MOST_TOKENS: usize = 300;
const MOST_BYTES: usize = 4000;
/// After an edit has worked, a case this short is worth trying the boldest ones again.
const FEW_TOKENS: usize = 40;
/// A search of a few milliseconds.
const SLIGHT_BUDGET: usize = QUICK_BUDGET / 100;

/// A list within a case is cut into at most this many parts, since a large case that fails
/// often needs all of them.
pub(crate) const MOST_PARTS: usize = 128;
/// So few parts cost only two runs where the list cannot be shortened.
pub(crate) const HALVES: usize = 2;

/// Drops ever shorter runs of items, as long as what is left `fails`.
pub(crate) fn fewest<T: Clone>(
    mut items: Vec<T>,
    most_parts: usize,
    deadline: Instant,
    mut fails: impl FnMut(&[T]) -> bool,
) -> Vec<T> {
    let mut chunk = items.len().div_ceil(2);
    while items.len() > 1 && chunk > 0 && items.len() / chunk <= most_parts {
        let starts =
            (0..items.len()).step_by(chunk).rev().take_while(|_| Instant::now() < deadline);
        let mut without =
            starts.map(|at| [&items[..at], items.get(at + chunk..).unwrap_or(&[])].concat());
        match without.find(|fewer| fails(fewer)) {
            Some(fewer) => (chunk, items) = (chunk.min(fewer.len().div_ceil(2)), fewer),
            None => chunk /= 2,
        }
    }
    items
}

/// Drops cases from the input: down to one, unless the failure needs several.
pub fn fewest_cases(test: Test, deadline: Instant, fails: &mut dyn FnMut(&Test) -> bool) -> Test {
    let still_fails = |cases: &[Solved]| fails(&test.with_cases(cases));
    test.with_cases(&fewest(test.cases.clone(), usize::MAX, deadline, still_fails))
}

/// Shortens the list in the one case of an input: its piles, edges or letters, or the games that
/// share a header. It needs no search where the game has a theorem, so it works on large cases too.
pub(crate) fn shortest_list(
    problem: &Problem,
    mut test: Test,
    most_parts: usize,
    deadline: Instant,
    fails: &mut dyn FnMut(&Test) -> bool,
) -> Test {
    let [only] = &test.cases[..] else { return test };
    let input = only.case.input();
    let Some(listing) = CountedList::of(problem, &input) else { return test };
    let mut search = Search::with_budget(QUICK_BUDGET);
    fewest(listing.items.clone(), most_parts, deadline, |items| {
        let case = read_whole(problem, &listing.text_with(items)).filter(|case| case.fits_judge());
        let solved = case.and_then(|case| solve_quickly(problem, &case, &mut search).ok());
        let shorter = solved.map(|solved| test.with_cases(&[solved]));
        shorter.filter(|shorter| fails(shorter)).map(|shorter| test = shorter).is_some()
    });
    test
}

/// The numbers of all edits, from `first` on and then from the start. A long case has thousands, and
/// those that have just failed would mostly fail again.
pub(crate) fn round(edits: usize, first: usize) -> impl Iterator<Item = usize> {
    (first..edits).chain(0..first.min(edits))
}

/// Simplifies the one case of an input, within what the judge allows and `solve` can answer.
fn simplest(
    problem: &Problem,
    mut test: Test,
    deadline: Instant,
    mut solve: impl FnMut(&AnyCase) -> Option<Solved>,
    fails: &mut dyn FnMut(&Test) -> bool,
) -> Test {
    let (mut next_edit, mut tried) = (0, std::collections::HashSet::new());
    while let [only] = &test.cases[..] {
        let input = only.case.input();
        let tokens = Vec::from_iter(input.split_whitespace().take(MOST_TOKENS + 1));
        if tokens.len() > MOST_TOKENS || input.len() > MOST_BYTES || solve(&only.case).is_none() {
            break;
        }
        let edits = edits(&tokens);
        let round = round(edits.len(), if tokens.len() > FEW_TOKENS { next_edit } else { 0 });
        let simpler = round.take_while(|_| Instant::now() < deadline).find_map(|number| {
            let case = read_whole(problem, &edits[number].text(&tokens)?).filter(|case| {
                case.fits_judge() && is_simpler(&case.input(), &input) && tried.insert(case.input())
            })?;
            let simpler = test.with_cases(&[solve(&case)?]);
            fails(&simpler).then_some((number + 1, simpler))
        });
        match simpler {
            Some(found) => (next_edit, test) = found,
            None => break,
        }
    }
    test
}

/// Simplifies the one case of an input, within what the judge allows and the search can answer.
pub fn simplest_case(
    problem: &Problem,
    test: Test,
    deadline: Instant,
    fails: &mut dyn FnMut(&Test) -> bool,
) -> Test {
    // If this case is quick to search, one that is not would be no simpler, and only cost time.
    let mut search = Search::with_budget(SLIGHT_BUDGET);
    if !matches!(&test.cases[..], [only] if problem.search(&only.case, &mut search).is_ok()) {
        search = Search::with_budget(QUICK_BUDGET);
    }
    simplest(problem, test, deadline, |case| problem.search(case, &mut search).ok(), fails)
}

/// Simplifies the one case of an input as far as the game's theorem answers, past the search too.
pub(crate) fn simplest_by_theorem(
    problem: &Problem,
    test: Test,
    deadline: Instant,
    fails: &mut dyn FnMut(&Test) -> bool,
) -> Test {
    let solve = |case: &AnyCase| Some(Solved { case: case.clone(), answer: case.theorem()? });
    simplest(problem, test, deadline, solve, fails)
}

fn is_simpler(new: &str, old: &str) -> bool {
    (new.len(), new) < (old.len(), old)
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use crate::search::Search;

    #[test]
    fn a_long_case_is_lowered_in_a_few_runs_for_each_number() {
        let problem = crate::games::find("p2197").unwrap();
        let case = problem.parse(&format!("1 60 {}", "9999 ".repeat(60))).unwrap().remove(0);
        let cases = vec![super::Solved { answer: case.theorem().unwrap(), case }];
        let test = super::Test { name: String::new(), format: problem.format, cases };
        let (mut runs, deadline) = (0, Instant::now() + Duration::from_secs(600));
        let test = super::simplest_by_theorem(problem, test, deadline, &mut |test| {
            runs += 1;
            test.input().starts_with("1\n60\n")
        });
        assert_eq!(test.input(), format!("1\n60\n{}0\n", "0 ".repeat(59)));
        assert!(runs <= 2 * 60, "{runs} runs");
    }

    #[test]
    fn a_list_shrinks_to_the_item_that_matters() {
        for (id, input, item, shortest) in [
            ("p1247", "4\n2 9 7 4\n", "7", "1\n7\n"),
            ("abc209e", "3\naaab\nbbbc\nccca\n", "bbbc", "1\nbbbc\n"),
            // The number of vertices divides the number of edges, but is not the list's length.
            ("cf1149e", "4 4\n1 1 1 1\n1 2\n1 3\n2 4\n3 4\n", "2 4\n", "4 1\n1 1 1 1\n2 4\n"),
        ] {
            let problem = crate::games::find(id).unwrap();
            let test = problem.test("", &problem.parse(input).unwrap(), &mut Search::default());
            let deadline = Instant::now() + Duration::from_secs(600);
            let fails = &mut |test: &super::Test| test.input().contains(item);
            let test = super::shortest_list(problem, test, super::MOST_PARTS, deadline, fails);
            assert_eq!(test.input(), shortest);
        }
    }
}
