//! `check` and `solve`: judge an output, or give the right one, for an input in a file.

use std::path::Path;

use crate::case::AnyCase;
use crate::problem::Problem;
use crate::text::{with_newlines, Tokens};
use crate::trial::{is_garbled, judge_output, solve_each, vet_expected};

use super::arguments::Arguments;
use super::trial::show_remarks;
use super::{read_text, Fallible, Subcommand, Verdict};

pub(crate) static CHECK: Subcommand = Subcommand {
    name: "check",
    usage: "check ID INPUT ACTUAL EXPECTED",
    help: "Judges the output in ACTUAL; the files come in testlib's order.
It compares as the problem's judge does, by lines or by tokens. Where the judge takes any winning
move, so does this. Exits with 0 if the output is accepted, with 1 if not, and with 2 if EXPECTED
is garbled. One that is only wrong gets a warning, and is compared as it stands.",
    options: (&[], &[]),
    run: check,
};

pub(crate) static SOLVE: Subcommand = Subcommand {
    name: "solve",
    usage: "solve ID INPUT",
    help: "Prints the referee's own answer to an input, for instance to make a sample.
It searches the game. Past the search's reach it uses the game's theorem, where it has one.",
    options: (&[], &[]),
    run: solve,
};

/// The cases of an input file. It warns of whatever follows them.
pub(crate) fn read_cases(problem: &Problem, path: &Path) -> Fallible<Vec<AnyCase>> {
    let text = with_newlines(&read_text(path)?);
    let mut tokens = Tokens::new(&text);
    let cases = problem
        .parse_from(&mut tokens)
        .map_err(|reason| format!("{} is no input for {}: {reason}", path.display(), problem.id))?;
    if let Some(line) = tokens.next_line() {
        eprintln!("warning: {}: line {line}: ignored extra input", path.display());
    }
    Ok(cases)
}

fn check(mut arguments: Arguments) -> Fallible<Verdict> {
    let (problem, input) = (arguments.problem()?, arguments.path("an input file")?);
    let (actual, answer) =
        (arguments.path("a file of output")?, arguments.path("a file of expected output")?);
    arguments.finish()?;
    let cases = read_cases(problem, &input)?;
    let printed = std::fs::read(&actual)
        .map_err(|error| format!("cannot read {}: {error}", actual.display()))?;
    let expected = with_newlines(&read_text(&answer)?);
    if let Err(reason) = vet_expected(problem, &cases, &expected) {
        let doubt =
            format!("{} is no right answer to {}: {reason}", answer.display(), input.display());
        if is_garbled(problem, &expected) {
            return Err(doubt);
        }
        eprintln!("warning: {doubt}");
    }
    match judge_output(problem, &cases, &printed, &expected) {
        Ok(remarks) => {
            say!("accepted");
            show_remarks(&remarks);
            Ok(Verdict::Passed)
        }
        Err(reason) => {
            say!("wrong answer: {reason}");
            Ok(Verdict::Failed)
        }
    }
}

fn solve(mut arguments: Arguments) -> Fallible<Verdict> {
    let (problem, input) = (arguments.problem()?, arguments.path("an input file")?);
    arguments.finish()?;
    for (number, solved) in (1..).zip(solve_each(problem, &read_cases(problem, &input)?)) {
        let solved = solved.map_err(|_| format!("case {number} is too large to search"))?;
        super::print(&solved.answer.text);
    }
    Ok(Verdict::Passed)
}
