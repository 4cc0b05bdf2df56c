//! Asking a rule program for moves, and what to say when it fails.

use std::time::Duration;

use super::protocol::{read_output, Moves};
use crate::search::Position;
use crate::text::{decode, excerpt_of_ends, join, lines};
use crate::trial::{Ending, Program, Run};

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
    pub const FOR_A_GUESS: Allowance = Allowance { time: Duration::from_secs(2), bytes: 6 << 20 };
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

fn run(
    program: &mut Program,
    positions: &[Position],
    allowance: Allowance,
) -> Result<Run, Failure> {
    let input = lines(positions);
    program.run(input.as_bytes(), allowance.time, allowance.bytes).map_err(Failure::Broken)
}

/// The first position that makes a program crash, found by halving. Its output does not tell, since
/// a crash loses what was buffered. `None` if it crashes on no input at all.
fn crashing_position<'a>(
    program: &mut Program,
    positions: &'a [Position],
    allowance: Allowance,
) -> Option<&'a Position> {
    let mut crashes = |count: usize| {
        let ending = run(program, &positions[..count], allowance).map(|run| run.ending);
        matches!(ending, Ok(Ending::Exited(status)) if !status.success())
    };
    let counts: Vec<usize> = (0..positions.len()).collect();
    positions.get(counts.partition_point(|&count| !crashes(count)).checked_sub(1)?)
}

impl Rules for Program {
    fn output(&mut self, positions: &[Position], allowance: Allowance) -> Result<String, Failure> {
        let Run { ending, stdout, stderr, .. } = run(self, positions, allowance)?;
        let mut message = match ending {
            Ending::Exited(status) if status.success() => return Ok(decode(&stdout)),
            Ending::Flooded => return Err(Failure::TooMuch),
            Ending::Exited(status) => match crashing_position(self, positions, allowance) {
                Some(position) => {
                    format!("the rule program crashed on position {} ({status})", join(position))
                }
                None => format!("the rule program crashed, as it does on empty input ({status})"),
            },
            Ending::TimedOut => format!(
                "the rule program hangs: it still ran after {:?} on {} positions, from {} to {}\n\
                 It must stop at the end of its input. If it is only slow, give a smaller --size.",
                allowance.time,
                positions.len(),
                join(&positions[0]),
                join(&positions[positions.len() - 1])
            ),
        };
        if !stderr.is_empty() {
            message += &format!("\nIts stderr:\n{}", excerpt_of_ends(&decode(&stderr)).trim_end());
        }
        Err(Failure::Broken(message))
    }
}
