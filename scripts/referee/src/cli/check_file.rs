//! `check` and `solve` on a rule file.

use std::path::Path;
use std::time::Duration;

use super::check::read_input;
use super::{print, progress, Fallible};
use crate::problem::Format;
use crate::rule_file::header::Answers;
use crate::rule_file::instance::Instance;
use crate::rule_file::solving::{
    Effort, Ruling, MOST_MEGABYTES_OF_STATES, MOST_MOVES, MOST_STATES,
};
use crate::rule_file::source::judge_output;
use crate::rule_file::RuleFile;
use crate::rule_program::protocol::LONGEST_STATE;

/// For holding an expected output to the search, which is not worth a long wait.
const VETTING: Effort =
    Effort { run_time: Duration::from_secs(1), ..Effort::brief(2_000_000, 5_000_000) };

pub(super) fn read_cases(file: &RuleFile, path: &Path) -> Fallible<Vec<Instance>> {
    read_input(path, &file.id, |tokens| {
        let count = match file.header.format {
            Format::Counted(most) => {
                tokens.number(&format!("the number of cases (up to {most})"), ..=most as u64)?
            }
            _ => 1,
        };
        (0..count).map(|_| file.header.shape.read(tokens)).collect()
    })
}

/// The answer to a case, or else why it has none, for a sentence that begins with its name.
pub(super) fn answer(ruling: Ruling, answers: &Answers) -> Fallible<String> {
    match ruling {
        Ruling::Solved(solved) => Ok(answers.say(solved.worth).unwrap_or_default() + "\n"),
        Ruling::Illegal => Err("is `illegal` by the rules".into()),
        Ruling::TooLarge => Err(format!(
            "is too large to search\nA search ends at {MOST_STATES} states, {MOST_MOVES} moves, \
             {MOST_MEGABYTES_OF_STATES} MB of states, or {} rounds of moves.\nA state has at most \
             {LONGEST_STATE} bytes, and its line 32 MB.",
            Effort::FULL.rounds
        )),
    }
}

pub(super) fn solve(file: &mut RuleFile, input: &Path) -> Fallible<()> {
    let cases = read_cases(file, input)?;
    progress::show("searching");
    for (number, ruling) in (1..).zip(file.solve(&cases, Effort::FULL)?) {
        print(&answer(ruling, &file.header.answers).map_err(|why| format!("case {number} {why}"))?);
    }
    Ok(())
}

/// Whether a text is no answer to any input: it is empty, or has a word that no answer has.
pub(super) fn is_garbled(answers: &Answers, text: &str) -> bool {
    let is_known = |word: &str| match answers {
        Answers::Score { .. } => word.parse::<i128>().is_ok(),
        Answers::Words { won, lost, drawn } => [won, lost]
            .into_iter()
            .chain(drawn)
            .any(|answer| answer.split_whitespace().any(|known| known == word)),
    };
    text.trim().is_empty() || !text.split_whitespace().all(is_known)
}

/// Why an expected output is known not to be right, if it is. The error is a whole message.
pub(super) fn doubt(
    file: &mut RuleFile,
    cases: &[Instance],
    expected: &str,
) -> Fallible<Option<String>> {
    let (rulings, answers) = (file.solve(cases, VETTING)?, &file.header.answers);
    if let Some(place) = rulings.iter().position(|&ruling| ruling == Ruling::Illegal) {
        return Err(format!("case {} of the input is `illegal` by the rules", place + 1));
    }
    Ok(
        match rulings
            .into_iter()
            .map(|ruling| answer(ruling, answers))
            .collect::<Fallible<String>>()
        {
            Ok(own) => judge_output(expected.as_bytes(), &own).err(),
            Err(_) => is_garbled(answers, expected)
                .then(|| "it is not made of the header's answers".into()),
        },
    )
}
