//! A stranger's game as a problem: its header, its program and its cases.
//!
//! The header gives the `shape` of a case. `smallest`, `drawing` and `edits` make cases of that
//! shape, `solving` searches them, and the `sampler` finds which sizes a search can afford.

pub(crate) mod bound;
pub(crate) mod drawing;
mod edits;
mod faults;
pub(crate) mod header;
pub(crate) mod instance;
mod items;
mod play;
pub(crate) mod sampler;
pub(crate) mod shape;
mod shrinking;
pub(crate) mod smallest;
pub(crate) mod solving;
pub(crate) mod source;
#[cfg(test)]
mod tests;
mod wide;

use std::sync::atomic::AtomicBool;
use std::sync::Arc;

use self::header::Header;
use crate::engine::lister::Lister;
use crate::engine::{Engine, Sums};
use crate::rule_program::protocol::Dialect;
use crate::rule_program::respondent::Workers;
use crate::rule_program::RuleProgram;
use crate::search::Goal;
use crate::trial::Origin;

pub(crate) struct RuleFile {
    /// The file's name without its ending, fit to name other files.
    pub id: String,
    pub header: Header,
    goal: Goal,
    program: RuleProgram<Workers>,
    /// What the cases so far have led to. Later cases mostly meet the same states.
    engine: Engine,
    /// Whether the rules may call a case illegal, by their text or by their answers so far.
    may_exclude: bool,
    /// Another thread sets it to end a search early.
    is_unwanted: Arc<AtomicBool>,
}

impl RuleFile {
    /// Builds the program if need be. `text` is its source, if it has one. The error is a whole message.
    pub(crate) fn new(
        origin: &Origin,
        text: &str,
        header: Header,
        misere: bool,
    ) -> Result<RuleFile, String> {
        let (goal, dialect) = match (header.answers.is_score(), misere) {
            (true, true) => return Err("--misere is for games with a winner, not a score".into()),
            (true, false) => (Goal::Lead, Dialect::Scores),
            (false, true) => (Goal::Misere, Dialect::Verdicts),
            (false, false) => (Goal::Normal, Dialect::Verdicts),
        };
        let stem = match origin {
            Origin::Source(source) => source.file_stem().unwrap_or_default().to_string_lossy(),
            Origin::Command(_) => "game".into(),
        };
        let is_comment =
            |line: &str| ["# ", "//"].iter().any(|mark| line.trim_start().starts_with(mark));
        Ok(RuleFile {
            id: stem.replace(|c: char| !c.is_alphanumeric() && c != '-', "_"),
            header,
            goal,
            program: RuleProgram::new(Workers::with_bounded_memory(origin)?, dialect),
            engine: Engine::new(goal, Sums::ByXor),
            may_exclude: text.lines().any(|line| line.contains("illegal") && !is_comment(line)),
            is_unwanted: Arc::default(),
        })
    }

    /// How many runs of the program its searches have waited for, one after another.
    pub(crate) fn rounds(&self) -> usize {
        self.program.rounds()
    }

    pub(crate) fn goal(&self) -> Goal {
        self.goal
    }
}
