//! `check` and `solve`: judge an output, or give the right one, for an input in a file.

use std::path::Path;

use crate::case::{at_place, AnyCase};
use crate::problem::Problem;
use crate::rule_file::source;
use crate::text::{with_newlines, Parsed, Tokens};
use crate::trial::{is_garbled, judge_output, solve_each, vet_expected};

use super::arguments::Arguments;
use super::check_file;
use super::subject::Subject;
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

/// The cases of an input file for the game of this name. It warns of whatever follows them.
pub(super) fn read_input<T>(
    path: &Path,
    id: &str,
    parse: impl Fn(&mut Tokens) -> Parsed<T>,
) -> Fallible<T> {
    let text = with_newlines(&read_text(path)?);
    let mut tokens = Tokens::new(&text);
    let cases = parse(&mut tokens)
        .map_err(|reason| format!("{} is no input for {id}: {reason}", path.display()))?;
    if let Some(line) = tokens.next_line() {
        eprintln!("warning: {}: line {line}: ignored extra input", path.display());
    }
    Ok(cases)
}

pub(super) fn read_cases(problem: &Problem, path: &Path) -> Fallible<Vec<AnyCase>> {
    read_input(path, problem.id, |tokens| problem.parse_from(tokens))
}

fn check(mut arguments: Arguments) -> Fallible<Verdict> {
    let (subject, input) = (Subject::take(&mut arguments, true)?, arguments.path("an input file")?);
    let (actual, answer) =
        (arguments.path("a file of output")?, arguments.path("a file of expected output")?);
    arguments.finish()?;
    let printed = std::fs::read(&actual)
        .map_err(|error| format!("cannot read {}: {error}", actual.display()))?;
    let expected = with_newlines(&read_text(&answer)?);
    // Why the expected output is wrong, if it is, and whether it is even garbled.
    let (doubt, judged) = match subject {
        Subject::Problem(problem) => {
            let cases = read_cases(problem, &input)?;
            let doubt = vet_expected(problem, &cases, &expected).err();
            let doubt = doubt.map(|reason| (reason, is_garbled(problem, &expected)));
            (doubt, judge_output(problem, &cases, &printed, &expected))
        }
        Subject::File(mut file) => {
            let cases = check_file::read_cases(&file, &input)?;
            let doubt = check_file::doubt(&mut file, &cases, &expected)?;
            let doubt = doubt
                .map(|reason| (reason, check_file::is_garbled(&file.header.answers, &expected)));
            (doubt, source::judge_output(&printed, &expected))
        }
    };
    if let Some((reason, is_garbled)) = doubt {
        let doubt =
            format!("{} is no right answer to {}: {reason}", answer.display(), input.display());
        if is_garbled {
            return Err(doubt);
        }
        eprintln!("warning: {doubt}");
    }
    match judged {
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
    let (subject, input) = (Subject::take(&mut arguments, true)?, arguments.path("an input file")?);
    arguments.finish()?;
    let problem = match subject {
        Subject::Problem(problem) => problem,
        Subject::File(mut file) => {
            return check_file::solve(&mut file, &input).map(|()| Verdict::Passed)
        }
    };
    for (number, solved) in (1..).zip(solve_each(problem, &read_cases(problem, &input)?)) {
        let solved = solved.map_err(|_| format!("case {number} is too large to search"))?;
        super::print(&at_place(number, &solved.answer.text));
    }
    Ok(Verdict::Passed)
}
