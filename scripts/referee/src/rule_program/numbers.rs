//! Positions of a fixed count of numbers, as text.

use crate::explore::table::LARGEST_NUMBER;
use crate::search::Position;
use crate::text::{quote, with_newlines};

pub(super) const PAST_THE_LARGEST: &str = "is past 10^18";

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

/// The error says what is wrong with the text.
pub(crate) fn read_position(text: &str, numbers: usize) -> Result<Position, String> {
    let position: Position = text.split_whitespace().map(read_number).collect::<Result<_, _>>()?;
    match position.len() {
        found if found == numbers => Ok(position),
        found => Err(format!(
            "{} has {found} number{}, but a position has {numbers} (see --numbers)",
            quote(text.trim()),
            if found == 1 { "" } else { "s" }
        )),
    }
}

/// Whether a text is surely a position as we would write it, which spares reading it.
pub(super) fn is_plain_position(text: &[u8], numbers: usize) -> bool {
    let is_plain = |word: &[u8]| {
        matches!(word, [b'0'] | [b'1'..=b'9', ..])
            && word.len() <= 18
            && word.iter().all(u8::is_ascii_digit)
    };
    let mut words = text.split(|&byte| byte == b' ');
    (0..numbers).all(|_| words.next().is_some_and(is_plain)) && words.next().is_none()
}

/// The positions of a file, one a line. Empty lines do not count.
pub fn read_positions(text: &str, numbers: usize) -> Result<Vec<Position>, String> {
    let text = with_newlines(text);
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let read = |(line, number): (&str, usize)| {
        read_position(line, numbers).map_err(|reason| format!("line {number}: {reason}"))
    };
    lines.map(read).collect()
}
