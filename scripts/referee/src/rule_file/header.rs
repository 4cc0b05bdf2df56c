//! The comments by which a rule file gives the judge's format.

use super::bound::Bound;
use super::items;
use super::shape::Shape;
use crate::problem::Format;
use crate::search::Outcome;

const LONGEST_LINE: usize = 500;

#[derive(Clone)]
pub(crate) struct Header {
    pub shape: Shape,
    pub answers: Answers,
    pub format: Format,
}

/// What the judge wants printed for a case.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answers {
    /// By the first player's outcome.
    Words { won: String, lost: String, drawn: Option<String> },
    /// The first player's lead, or else the second's.
    Score { of_second: bool },
}

/// What best play makes of a case, for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Worth {
    Outcome(Outcome),
    Lead(i64),
}

impl Answers {
    /// The line for a case. `None` for a draw that has no word.
    pub(crate) fn say(&self, worth: Worth) -> Option<String> {
        match (self, worth) {
            (Answers::Words { won, .. }, Worth::Outcome(Outcome::Won)) => Some(won.clone()),
            (Answers::Words { lost, .. }, Worth::Outcome(Outcome::Lost)) => Some(lost.clone()),
            (Answers::Words { drawn, .. }, Worth::Outcome(Outcome::Drawn)) => drawn.clone(),
            (Answers::Score { of_second }, Worth::Lead(lead)) => {
                Some(if *of_second { -lead } else { lead }.to_string())
            }
            _ => None,
        }
    }

    /// The outcome as the judge counts it: a statement may give endless play to one of the players.
    pub(crate) fn counted(&self, outcome: Outcome) -> Outcome {
        match (self, outcome) {
            (Answers::Words { won, drawn: Some(drawn), .. }, Outcome::Drawn) if drawn == won => {
                Outcome::Won
            }
            (Answers::Words { lost, drawn: Some(drawn), .. }, Outcome::Drawn) if drawn == lost => {
                Outcome::Lost
            }
            _ => outcome,
        }
    }

    pub(crate) fn is_score(&self) -> bool {
        matches!(self, Answers::Score { .. })
    }

    fn parse(text: &str) -> Result<Answers, &'static str> {
        let words = Vec::from_iter(text.split(',').map(|word| word.trim().to_string()));
        match &words[..] {
            [only] if only == "score" || only == "-score" => {
                Ok(Answers::Score { of_second: only == "-score" })
            }
            _ if words.contains(&String::new()) => Err("an answer is empty"),
            [won, lost, ..] if won == lost => Err("the answers for a win and a loss are the same"),
            [won, lost, drawn @ ..] if drawn.len() <= 1 => {
                let drawn = drawn.first().cloned();
                Ok(Answers::Words { won: won.clone(), lost: lost.clone(), drawn })
            }
            _ => {
                Err("expected `score`, `-score`, or two or three answers with ASCII commas between")
            }
        }
    }
}

/// One line of a header, or the option that stands for it.
#[derive(Clone)]
pub(crate) struct HeaderLine {
    /// Such as `game.py, line 2` or `--input`.
    pub place: String,
    pub text: String,
}

impl HeaderLine {
    /// The first comment of a source that is `key: ...`.
    pub(crate) fn find(key: &str, source: &str, file_name: &str) -> Option<HeaderLine> {
        source.lines().zip(1..).find_map(|(line, number)| {
            let line = line.trim_start();
            let comment = line.strip_prefix('#').or_else(|| line.strip_prefix("//"))?;
            let rest = comment.trim_start_matches(['/', '!']).trim_start().strip_prefix(key)?;
            let text = rest.strip_prefix(':')?.trim().into();
            Some(HeaderLine { place: format!("{file_name}, line {number}"), text })
        })
    }

    /// The whole message for a fault in `word`, which is a slice of the text.
    fn fault(&self, key: &str, word: &str, reason: &str, example: &str) -> String {
        let before = &self.text[..word.as_ptr() as usize - self.text.as_ptr() as usize];
        let indent = " ".repeat(key.len() + 2 + before.chars().count());
        format!(
            "{}: {reason}\n    {key}: {}\n    {indent}{}\nFor example:\n    {key}: {example}",
            self.place,
            self.text.replace(char::is_control, " "),
            "^".repeat(word.chars().count().max(1))
        )
    }
}

fn format(cases: &HeaderLine) -> Result<Format, String> {
    let most = Bound::parse(&cases.text, &|_| Err(String::new())).map_or(0, |most| most.at(&[]));
    usize::try_from(most).ok().filter(|&most| most > 0).map(Format::Counted).ok_or_else(|| {
        cases.fault("cases", &cases.text, "expected the most cases that an input holds", "1e4")
    })
}

impl Header {
    /// The error is a whole message.
    pub(crate) fn parse(
        input: &HeaderLine,
        answers: &HeaderLine,
        cases: Option<&HeaderLine>,
    ) -> Result<Header, String> {
        let mut lines = [input, answers].into_iter().chain(cases);
        if let Some(long) = lines.find(|line| line.text.len() > LONGEST_LINE) {
            return Err(format!(
                "{}: a header's line has at most {LONGEST_LINE} bytes",
                long.place
            ));
        }
        Ok(Header {
            shape: items::parse(&input.text)
                .map_err(|bad| input.fault("input", bad.word, &bad.reason, bad.example))?,
            answers: Answers::parse(&answers.text).map_err(|reason| {
                answers.fault("answers", &answers.text, reason, "Alice, Bob, Draw")
            })?,
            format: cases.map_or(Ok(Format::Single), format)?,
        })
    }
}
