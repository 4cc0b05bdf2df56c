//! Code that was written against the first release of this crate must still compile and work.

use std::process::Command;
use std::time::{Duration, Instant};

use referee::case::{all_of, any, Answer, Case, Mistake, RightMove, Verdicts};
use referee::graph::Graph;
use referee::problem::{Format, Problem, Scale, Solved, Test};
use referee::run::{Ending, Run};
use referee::search::{Choice, Game, Goal, Moves, Outcome, Position, Search, Searched, Value};
use referee::shrink::{fewest_cases, simplest_case};

const SAY: Verdicts = Verdicts { won: "odd", lost: "even" };

/// A game with only the methods that were required then.
struct TakeOne(u64);

impl Game for TakeOne {
    fn start(&self) -> Position {
        vec![self.0]
    }

    fn moves(&self, heap: &[u64], out: &mut Moves) -> Searched<()> {
        heap[0].checked_sub(1).map_or(Ok(()), |left| out.add(&[left], || "take".into()))
    }
}

impl Case for TakeOne {
    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn fits_judge(&self) -> bool {
        true
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn mistakes(&self) -> Vec<Mistake> {
        Vec::new()
    }
}

static OUTSIDE: Problem = Problem {
    id: "outside",
    title: "Take one",
    format: Format::Counted(9),
    shared_rules: true,
    read: |tokens| Ok(any(TakeOne(tokens.number("a heap", ..)?))),
    bound: "heaps up to 3",
    small: || all_of((0..=3).map(TakeOne)),
    random: |rng| any(TakeOne(rng.number(4..=9))),
    traps: &[("empty", "0\n")],
    large: |scale, _, tests| tests.add("odd", TakeOne(scale.pick([1, 3, 5, 7])), SAY.known(true)),
};

#[test]
fn a_problem_from_outside_is_searched_checked_and_shrunk() {
    let test = OUTSIDE.test("small", &OUTSIDE.small_for_judge(), &mut Search::default());
    assert_eq!(test.check("even\nodd\neven\nodd\n"), Ok(()));
    assert_eq!(OUTSIDE.trap_tests()[0].expected(), "even\n");
    assert_eq!(OUTSIDE.large_tests(Scale::Limit, 1)[0].input(), "1\n7\n");
    let deadline = Instant::now() + Duration::from_secs(60);
    let mut fails = |test: &Test| test.expected().contains("odd");
    let fewest = fewest_cases(test, deadline, &mut fails);
    assert_eq!(simplest_case(&OUTSIDE, fewest, deadline, &mut fails).input(), "1\n1\n");
}

/// A new field or variant in any of these types would stop this from compiling.
const _: fn(Test, Solved, Choice, Run, Graph, Goal, Scale, RightMove) =
    |test, solved, choice, run, graph, goal, scale, right| {
        let Test {
            name: _,
            format: Format::Single | Format::Counted(_) | Format::UntilEnd,
            cases: _,
        } = test;
        let Solved { case: _, answer: Answer { text: _, moves: _ } } = solved;
        let Choice { name: _, next: _, points: _, value } = choice;
        let Value { outcome, grundy: _, own_points: _, other_points: _, length: _ } = value;
        let Run { ending, stdout: _, stderr: _, time: _ } = run;
        let Graph { vertices: _, edges: _ } = graph;
        let (Outcome::Lost | Outcome::Drawn | Outcome::Won) = outcome;
        let (Ending::Exited(_) | Ending::TimedOut | Ending::Flooded) = ending;
        let (Goal::Normal | Goal::Misere | Goal::Lead) = goal;
        let (Scale::Tiny | Scale::Judge | Scale::Tenfold | Scale::Limit) = scale;
        let (RightMove::OneOf(_) | RightMove::TurnsTheVerdict) = right;
    };

const _: fn(&mut Command, Vec<u8>, Duration, usize) -> std::io::Result<Run> = referee::run::run;
const _: fn(&str, &str) -> Result<(), String> = referee::text::compare;

macro_rules! ids {
    ($($technique:literal: $($id:ident)*;)*) => { [$($(stringify!($id),)*)*] };
}

#[test]
fn with_games_lists_each_problem_under_the_name_of_its_file() {
    let ids = Vec::from_iter(referee::games::all().map(|problem| problem.id));
    assert_eq!(ids, referee::with_games!(ids));
}
