//! Whatever answers as a rule program with no header does.

use std::time::{Duration, Instant};

use super::protocol::{read_output, read_positions, Moves};
use crate::rule_program::breakdown::explain;
use crate::rule_program::protocol::Dialect;
use crate::rule_program::respondent::{run_once, Breakdown, Quota, Reply, Respondent};
use crate::rule_program::RuleProgram;
use crate::search::Position;
use crate::text::lines;
use crate::trial::Program;

pub enum Failure {
    /// The output passed its limit.
    TooMuch,
    /// A whole message for the user.
    Broken(String),
}

/// What one run may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    pub bytes: usize,
}

impl Allowance {
    /// For positions that no move has led to, and that a program need not be able to answer.
    pub const FOR_A_GUESS: Allowance =
        Allowance { time: Quota::FOR_A_GUESS.time, bytes: Quota::FOR_A_GUESS.bytes };
}

/// Whatever speaks the protocol of a rule program.
pub trait Rules {
    /// The output for an input of these positions.
    fn output(&mut self, positions: &[Position], allowance: Allowance) -> Result<String, Failure>;
}

/// The moves of each position, and the length of their text.
pub fn ask(
    rules: &mut dyn Rules,
    positions: &[Position],
    allowance: Allowance,
) -> Result<(Vec<Moves>, usize), Failure> {
    let output = rules.output(positions, allowance)?;
    Ok((read_output(&output, positions).map_err(Failure::Broken)?, output.len()))
}

pub(super) fn as_a_program(
    rules: &mut dyn Rules,
    numbers: usize,
) -> RuleProgram<impl Respondent + '_> {
    let answer = move |input: &str, Quota { time, bytes }| {
        let positions = read_positions(input, numbers).map_err(Breakdown::CannotRun)?;
        rules.output(&positions, Allowance { time, bytes }).map_err(|failure| match failure {
            Failure::TooMuch => Breakdown::Flood(String::new()),
            Failure::Broken(message) => Breakdown::CannotRun(message),
        })
    };
    RuleProgram::new(InProcess::new(answer), Dialect::Numbers(numbers))
}

impl Rules for Program {
    fn output(&mut self, positions: &[Position], allowance: Allowance) -> Result<String, Failure> {
        let (input, quota) =
            (lines(positions), Quota { time: allowance.time, bytes: allowance.bytes });
        let mut run = |input: &str, quota| run_once(self, input, quota).map(|(output, _)| output);
        match run(&input, quota) {
            Ok(output) => Ok(output),
            Err(Breakdown::Flood(_)) => Err(Failure::TooMuch),
            Err(breakdown) => {
                let (states, again) =
                    (Vec::from_iter(input.lines().map(str::as_bytes)), &mut InProcess::new(run));
                Err(Failure::Broken(
                    explain(breakdown, again, &states, (quota, Dialect::Numbers(0))).1,
                ))
            }
        }
    }
}

/// A function in place of a program.
struct InProcess<F> {
    answer: F,
    reply: Option<Reply>,
}

impl<F: FnMut(&str, Quota) -> Result<String, Breakdown>> InProcess<F> {
    fn new(answer: F) -> InProcess<F> {
        InProcess { answer, reply: None }
    }
}

impl<F: FnMut(&str, Quota) -> Result<String, Breakdown>> Respondent for InProcess<F> {
    fn room(&self) -> usize {
        1
    }

    fn send(&mut self, input: String, quota: Quota) {
        let start = Instant::now();
        self.reply = Some((self.answer)(&input, quota).map(|output| (output, start.elapsed())));
    }

    fn receive(&mut self) -> Reply {
        self.reply.take().expect("an input was sent")
    }
}
