//! Makes a failing input smaller while it still fails.

use std::time::Instant;

use crate::case::AnyCase;
use crate::problem::{Problem, Test};
use crate::search::Search;
use crate::text::Tokens;

/// Only a case with at most this many tokens is simplified.
const MOST_TOKENS: usize = 300;

/// Drops cases from the input: down to one, unless the failure needs several.
pub fn fewest_cases(
    mut test: Test,
    deadline: Instant,
    fails: &mut dyn FnMut(&Test) -> bool,
) -> Test {
    let mut chunk = test.cases.len().div_ceil(2);
    while test.cases.len() > 1 && chunk > 0 {
        let starts =
            (0..test.cases.len()).step_by(chunk).rev().take_while(|_| Instant::now() < deadline);
        let mut without = starts.map(|at| {
            let rest = test.cases.get(at + chunk..).unwrap_or(&[]);
            test.with_cases(&[&test.cases[..at], rest].concat())
        });
        match without.find(|smaller| fails(smaller)) {
            Some(smaller) => (chunk, test) = (chunk.min(smaller.cases.len().div_ceil(2)), smaller),
            None => chunk /= 2,
        }
    }
    test
}

/// Simplifies the one case of an input, within what the judge allows and the search can answer.
pub fn simplest_case(
    problem: &Problem,
    mut test: Test,
    deadline: Instant,
    fails: &mut dyn FnMut(&Test) -> bool,
) -> Test {
    let mut search = Search::with_budget(50_000_000);
    while let [only] = &test.cases[..] {
        let input = only.case.input();
        let tokens: Vec<String> =
            input.split_whitespace().take(MOST_TOKENS + 1).map(String::from).collect();
        if tokens.len() > MOST_TOKENS || problem.search(&only.case, &mut search).is_err() {
            break;
        }
        let mut tried = std::collections::HashSet::new();
        let edited = edits(&tokens).take_while(|_| Instant::now() < deadline);
        let cases = edited.filter_map(|tokens| read_whole(problem, &tokens.join(" ")));
        let cases = cases.filter(|case| {
            case.fits_judge() && is_simpler(&case.input(), &input) && tried.insert(case.input())
        });
        let solved = cases.filter_map(|case| problem.search(&case, &mut search).ok());
        let simpler =
            solved.map(|solved| test.with_cases(&[solved])).find(|simpler| fails(simpler));
        match simpler {
            Some(simpler) => test = simpler,
            None => break,
        }
    }
    test
}

fn is_simpler(new: &str, old: &str) -> bool {
    (new.len(), new) < (old.len(), old)
}

fn read_whole(problem: &Problem, text: &str) -> Option<AnyCase> {
    let mut tokens = Tokens::new(text);
    (problem.read)(&mut tokens).ok().filter(|_| tokens.at_end())
}

fn lowered(tokens: &[String], at: usize, by: impl Fn(u64) -> u64) -> Option<Vec<String>> {
    let number: u64 = tokens[at].parse().ok()?;
    let mut edited = tokens.to_vec();
    edited[at] = number.checked_sub(by(number))?.to_string();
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
    let columns = places().take(2).filter_map(move |count| lowered(&narrower, count, |_| 1));
    let steps: [fn(u64) -> u64; 5] = [|n| n, |n| n.saturating_sub(1), |n| n / 2, |_| 2, |_| 1];
    let numbers = steps
        .into_iter()
        .flat_map(move |by| places().filter_map(move |at| lowered(tokens, at, by)));
    let letters = places().filter(move |&at| is_word(&tokens[at])).flat_map(move |at| {
        (0..tokens[at].len()).map(move |letter| {
            let mut edited = tokens.to_vec();
            edited[at].remove(letter);
            edited
        })
    });
    drops.chain(columns).chain(numbers).chain(letters)
}
