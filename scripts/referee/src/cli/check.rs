//! `check` and `solve`: judge an output, or give the right one, for an input in a file.

use std::path::Path;

use referee::case::AnyCase;
use referee::problem::{self, Problem};
use referee::search::Search;

use crate::arguments::Arguments;
use crate::{read_text, Fallible, Subcommand, Verdict};

pub static CHECK: Subcommand = Subcommand {
    name: "check",
    usage: "check ID INPUT ACTUAL EXPECTED",
    help: "Judges the output in ACTUAL; the files come in testlib's order.
Spaces and CR at the ends of lines, and empty lines at the end, do not count. For cf1149e, any
winning move is accepted. Exits with 0 if the output is accepted, and with 1 if not.",
    options: (&[], &[]),
    run: check,
};

pub static SOLVE: Subcommand = Subcommand {
    name: "solve",
    usage: "solve ID INPUT",
    help: "Prints the referee's own answer to an input, for instance to make a sample.
It searches the game. Past the search's reach it uses the game's theorem, where it has one.",
    options: (&[], &[]),
    run: solve,
};

pub fn read_cases(problem: &Problem, path: &Path) -> Fallible<Vec<AnyCase>> {
    problem
        .parse(&read_text(path)?)
        .map_err(|reason| format!("{} is no input for {}: {reason}", path.display(), problem.id))
}

fn check(mut arguments: Arguments) -> Fallible<Verdict> {
    let (problem, input) = (arguments.problem()?, arguments.path("an input file")?);
    let (actual, expected) =
        (arguments.path("a file of output")?, arguments.path("a file of expected output")?);
    arguments.finish()?;
    let judged =
        problem::check(&read_cases(problem, &input)?, &read_text(&actual)?, &read_text(&expected)?);
    match &judged {
        Ok(()) => say!("accepted"),
        Err(reason) => say!("wrong answer: {reason}"),
    }
    Ok(if judged.is_ok() { Verdict::Passed } else { Verdict::Failed })
}

fn solve(mut arguments: Arguments) -> Fallible<Verdict> {
    let (problem, input) = (arguments.problem()?, arguments.path("an input file")?);
    arguments.finish()?;
    let mut search = Search::default();
    for (number, case) in (1..).zip(read_cases(problem, &input)?) {
        let solved = problem
            .solve(&case, &mut search)
            .map_err(|_| format!("case {number} is too large to search"))?;
        crate::print(&solved.answer.text);
    }
    Ok(Verdict::Passed)
}
