//! The text that a rule program reads and prints, and that of an `--at` file.

use super::table::LARGEST_NUMBER;
use crate::search::Position;
use crate::text::{join, quote, with_newlines};

const PAST_THE_LARGEST: &str = "is past 10^18";

/// The moves of one position. Each leads to one or more parts, and each part is a position.
#[derive(Default)]
pub struct Moves {
    /// The numbers of all the parts, one after another.
    numbers: Vec<u64>,
    /// Where each move's numbers end.
    ends: Vec<usize>,
}

fn count_of(numbers: usize) -> String {
    format!("{numbers} number{}", if numbers == 1 { "" } else { "s" })
}

fn read_number(word: &str) -> Result<u64, String> {
    let is_whole = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    match word.parse() {
        Ok(number) if number <= LARGEST_NUMBER => Ok(number),
        _ if is_whole(word) => Err(format!("{} {PAST_THE_LARGEST}", quote(word))),
        _ if word.strip_prefix('-').is_some_and(is_whole) => {
            Err(format!("{} is below 0", quote(word)))
        }
        _ => Err(format!("{} is not a whole number in plain digits", quote(word))),
    }
}

/// Appends the numbers of one position.
fn read_position(text: &str, numbers: usize, read: &mut Vec<u64>) -> Result<(), String> {
    let before = read.len();
    for word in text.split_whitespace() {
        read.push(read_number(word)?);
    }
    match read.len() - before {
        found if found == numbers => Ok(()),
        found => Err(format!(
            "{} has {}, but a position has {numbers} (see --numbers)",
            quote(text.trim()),
            count_of(found)
        )),
    }
}

impl Moves {
    /// Reads a line of a rule program's output. The error says what is wrong with it.
    pub fn read(line: &str, numbers: usize) -> Result<Moves, String> {
        let mut moves = Moves::default();
        let line = line.trim_end();
        let line = line.strip_suffix(',').unwrap_or(line);
        if line.trim().is_empty() {
            return Ok(moves);
        }
        for parts in line.split(',') {
            for part in parts.split('+') {
                if part.trim_start().is_empty() {
                    return Err("a comma or a + has no position beside it".into());
                }
                read_position(part, numbers, &mut moves.numbers)?;
            }
            moves.ends.push(moves.numbers.len());
        }
        Ok(moves)
    }

    /// For each move, the numbers of its parts.
    pub fn each(&self) -> impl Iterator<Item = &[u64]> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.numbers[start..end])
    }
}

/// The moves of each position, from the output of one run. The error is a whole message.
pub fn read_output(output: &str, positions: &[Position]) -> Result<Vec<Moves>, String> {
    let read = |(line, position): (&str, &Position)| {
        Moves::read(line, position.len()).map_err(|reason| {
            let (position, line) = (join(position), quote(line));
            let hint = if reason.ends_with(PAST_THE_LARGEST) {
                "; do the positions never end?"
            } else {
                ""
            };
            format!("for position {position} the rule program printed {line}: {reason}{hint}")
        })
    };
    let moves: Vec<Moves> = output.lines().zip(positions).map(read).collect::<Result<_, _>>()?;
    match output.lines().count() {
        lines if lines == positions.len() => Ok(moves),
        lines => Err(format!(
            "the rule program printed a wrong number of lines: {lines} for {} positions\n\
             It must read to the end of its input, and print one line for each position: \
             an empty one if there is no move.",
            positions.len()
        )),
    }
}

/// The positions of a file, one a line. Empty lines do not count.
pub fn read_positions(text: &str, numbers: usize) -> Result<Vec<Position>, String> {
    let mut positions = Vec::new();
    for (line, number) in with_newlines(text).lines().zip(1..) {
        if !line.trim().is_empty() {
            let mut position = Vec::new();
            read_position(line, numbers, &mut position)
                .map_err(|reason| format!("line {number}: {reason}"))?;
            positions.push(position);
        }
    }
    Ok(positions)
}
