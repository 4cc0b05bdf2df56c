//! Holds the referee's own parts to the search: theorems, constructions, generators and mistakes.

mod search;

use std::collections::BTreeMap;

use referee::case::{Answer, AnyCase, RightMove};
use referee::problem::{Problem, Scale, Solved, Test};
use referee::random::Rng;
use referee::search::{Outcome, Search};

const SEED: u64 = 7;

/// The small positions, thinned out evenly where there are very many.
fn some_small(problem: &Problem, most: usize) -> Vec<AnyCase> {
    let cases = (problem.small)();
    let step = cases.len().div_ceil(most);
    cases.into_iter().step_by(step).collect()
}

fn assert_agrees(problem: &Problem, case: &AnyCase, claimed: &Answer, search: &mut Search) {
    let (searched, input) =
        (problem.search(case, search).expect("searchable").answer, case.input());
    assert_eq!(case.check(&claimed.text, &searched.text), Ok(()), "{input}");
    assert_eq!(claimed.moves.len(), searched.moves.len(), "the number of moves for\n{input}");
    for (claimed, searched) in claimed.moves.iter().zip(&searched.moves) {
        assert_eq!(claimed.0, searched.0, "the place of a move for\n{input}");
        if let (RightMove::OneOf(names), RightMove::OneOf(winning)) = (&claimed.1, &searched.1) {
            assert!(names.iter().all(|name| winning.contains(name)), "{names:?} for\n{input}");
        }
    }
}

/// Large cases are judged by replaying a move, so `after` must follow the rules.
fn assert_after_follows_the_rules(problem: &Problem, case: &AnyCase, search: &mut Search) {
    problem.search(case, search).unwrap();
    for choice in search.choices(&**case, &case.start()).unwrap() {
        let wins = choice.value.outcome == Outcome::Won;
        let Some(next) = case.after(&choice.name) else {
            assert!(!wins, "{} cannot be replayed in\n{}", choice.name, case.input());
            continue;
        };
        let next_wins = Search::default().first_player_wins(&*next).unwrap();
        assert_eq!(next_wins, !wins, "{} in\n{}", choice.name, case.input());
        assert!(
            next.input() != case.input() && case.after(&format!("{} 1", choice.name)).is_none()
        );
    }
}

fn theorem_and_constructions_equal_the_search(problem: &Problem) {
    let (mut search, mut rng) = (Search::default(), Rng::new(SEED));
    let random: Vec<AnyCase> = (0..30).map(|_| (problem.random)(&mut rng)).collect();
    for case in (problem.small)().iter().chain(&random) {
        case.theorem().inspect(|answer| assert_agrees(problem, case, answer, &mut search));
    }
    let tests: Vec<Test> = (0..5).flat_map(|seed| problem.large_tests(Scale::Tiny, seed)).collect();
    assert!(!tests.is_empty());
    for Solved { case, answer } in tests.iter().flat_map(|test| &test.cases) {
        assert_agrees(problem, case, answer, &mut search);
    }
    let replayed = |case: &&AnyCase| {
        case.theorem()
            .is_some_and(|answer| matches!(answer.moves[..], [(_, RightMove::TurnsTheVerdict)]))
    };
    some_small(problem, 100)
        .iter()
        .filter(replayed)
        .for_each(|case| assert_after_follows_the_rules(problem, case, &mut search));
}

fn inputs_are_valid_and_read_back(problem: &Problem) {
    let (large, traps) = (problem.large_tests(Scale::Judge, SEED), problem.trap_tests());
    for test in large.iter().chain(&traps) {
        assert!(
            test.cases.iter().all(|solved| solved.case.fits_judge()),
            "{} is not for the judge",
            test.name
        );
        assert!(
            test.cases.len() <= problem.format.most_cases(),
            "{} has too many cases",
            test.name
        );
    }
    for case in
        some_small(problem, 300).iter().chain(&problem.random_for_judge(&mut Rng::new(SEED), 100))
    {
        let input = problem.format.input([case].into_iter());
        assert_eq!(problem.format.input(problem.parse(&input).unwrap().iter()), input);
    }
}

/// Only cases that the judge could set count, since `stress` sends no others.
fn every_mistake_is_caught(problem: &Problem) {
    let mut search = Search::default();
    let small = some_small(problem, 1500).into_iter().filter(|case| case.fits_judge());
    let small: Vec<Solved> =
        small.map(|case| problem.search(&case, &mut search).unwrap()).collect();
    let traps = problem.trap_tests().into_iter().flat_map(|test| test.cases);
    // For each mistake: whether it has passed a case, which makes it tempting, and failed one.
    let mut seen: BTreeMap<&str, [bool; 2]> = BTreeMap::new();
    let note = |seen: &mut BTreeMap<_, [bool; 2]>, Solved { case, answer }| {
        for (name, output) in case.mistakes() {
            seen.entry(name).or_default()
                [usize::from(case.check(&output, &answer.text).is_err())] = true;
        }
    };
    small.into_iter().chain(traps).for_each(|solved| note(&mut seen, solved));
    if seen.values().any(|[_, caught]| !caught) {
        problem
            .large_tests(Scale::Judge, SEED)
            .into_iter()
            .flat_map(|test| test.cases)
            .for_each(|solved| note(&mut seen, solved));
    }
    assert!(seen.len() >= 2);
    for (name, [passed, caught]) in seen {
        assert!(caught, "no case catches: {name}");
        assert!(passed, "wrong on every case, so not tempting: {name}");
    }
}

referee::test_each_problem! {
    theorem_and_constructions_equal_the_search,
    inputs_are_valid_and_read_back,
    every_mistake_is_caught,
}
