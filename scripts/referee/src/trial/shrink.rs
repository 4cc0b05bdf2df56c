//! Makes a failing input smaller while it still fails.

use std::time::Instant;

use super::answers::{solve_quickly, QUICK_BUDGET};
use super::listing::{read_whole, CountedList};
use crate::case::AnyCase;
use crate::problem::{Problem, Solved, Test};
use crate::search::Search;

/// Only a case with at most this many tokens and bytes is simplified.
const MOST_TOKENS: usize = 300;
const MOST_BYTES: usize = 4000;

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

/// Simplifies the one case of an input, within what the judge allows and `solve` can answer.
fn simplest(
    problem: &Problem,
    mut test: Test,
    deadline: Instant,
    mut solve: impl FnMut(&AnyCase) -> Option<Solved>,
    fails: &mut dyn FnMut(&Test) -> bool,
) -> Test {
    while let [only] = &test.cases[..] {
        let input = only.case.input();
        let tokens: Vec<String> =
            input.split_whitespace().take(MOST_TOKENS + 1).map(String::from).collect();
        if tokens.len() > MOST_TOKENS || input.len() > MOST_BYTES || solve(&only.case).is_none() {
            break;
        }
        let mut tried = std::collections::HashSet::new();
        let edited = edits(&tokens).take_while(|_| Instant::now() < deadline);
        let cases = edited.filter_map(|tokens| read_whole(problem, &tokens.join(" ")));
        let cases = cases.filter(|case| {
            case.fits_judge() && is_simpler(&case.input(), &input) && tried.insert(case.input())
        });
        let solved = cases.filter_map(|case| solve(&case));
        let simpler =
            solved.map(|solved| test.with_cases(&[solved])).find(|simpler| fails(simpler));
        match simpler {
            Some(simpler) => test = simpler,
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
    let mut search = Search::with_budget(QUICK_BUDGET);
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

fn lowered(tokens: &[String], at: usize, by: impl Fn(u64) -> u64) -> Option<Vec<String>> {
    let number: u64 = tokens[at].parse().ok()?;
    let lower = number.checked_sub(by(number)).filter(|&lower| lower < number)?;
    let mut edited = tokens.to_vec();
    edited[at] = lower.to_string();
    Some(edited)
}

/// Edits that know no format, boldest first. Most give no valid case, and are dropped unrun.
fn edits(tokens: &[String]) -> impl Iterator<Item = Vec<String>> + '_ {
    let places = move || 0..tokens.len();
    let is_word = |token: &str| token.parse::<u64>().is_err();
    // Drop one or two tokens, and lower some count before them to match.
    let drops = places().rev().flat_map(move |at| {
        let shapes = [(2, 2), (2, 1), (1, 1)]
            .into_iter()
            .filter(move |(width, _)| at + width <= tokens.len());
        shapes.flat_map(move |(width, by)| {
            let rest = [&tokens[..at], &tokens[at + width..]].concat();
            (0..at).filter_map(move |count| lowered(&rest, count, |_| by))
        })
    });
    // Drop the last column of a grid.
    let narrow = |token: &String| token[..token.len() - usize::from(is_word(token))].to_string();
    let narrower: Vec<String> = tokens.iter().map(narrow).collect();
    let sides = if narrower == tokens { 0 } else { 2 };
    let columns = places().take(sides).filter_map(move |count| lowered(&narrower, count, |_| 1));
    // To 0, to 1, by a half, by a quarter and so on, and at last by 2 and by 1.
    let amount = |step: u32, number: u64| match step {
        0 => number,
        1 => number.saturating_sub(1),
        2..=63 => number >> (step - 1),
        _ => u64::from(66 - step),
    };
    let numbers = (0..=65).flat_map(move |step| {
        places().filter_map(move |at| lowered(tokens, at, |number| amount(step, number)))
    });
    let letters = places().filter(move |&at| is_word(&tokens[at])).flat_map(move |at| {
        (0..tokens[at].len()).map(move |letter| {
            let mut edited = tokens.to_vec();
            edited[at].remove(letter);
            edited
        })
    });
    drops.chain(columns).chain(numbers).chain(letters)
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use crate::search::Search;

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
