//! Reading, writing and comparing the text of inputs and outputs.

use std::cell::Cell;
use std::fmt::{Display, Write};
use std::ops::RangeBounds;

/// The error says where the input is wrong, what was expected and what was found.
pub type Parsed<T> = Result<T, String>;

pub fn join<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut text = String::new();
    for item in items {
        let _ = write!(text, "{item} ");
    }
    text.pop();
    text
}

/// Appends a line of numbers, much faster than `join` would.
fn push_line(text: &mut Vec<u8>, numbers: &[u64]) {
    for &number in numbers {
        let (mut digits, mut first, mut rest) = ([b' '; 21], 20, number);
        while first == 20 || rest > 0 {
            first -= 1;
            digits[first] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        text.extend_from_slice(&digits[first..]);
    }
    text.truncate(text.len() - numbers.len().min(1));
    text.push(b'\n');
}

/// The text of lines of numbers.
pub fn lines<L: AsRef<[u64]>>(rows: impl IntoIterator<Item = L>) -> String {
    let mut text = Vec::with_capacity(64); // Room for a short case, of which there may be millions.
    rows.into_iter().for_each(|row| push_line(&mut text, row.as_ref()));
    String::from_utf8(text).expect("digits are text")
}

/// A line with the length of a list, and a line with the list.
pub fn counted(numbers: &[u64]) -> String {
    lines([&[numbers.len() as u64], numbers])
}

/// A line with the number of words, and a line for each.
pub fn word_lines(words: &[String]) -> String {
    words.iter().fold(format!("{}\n", words.len()), |text, word| text + word + "\n")
}

/// The rows of a grid, with a mark for false and a mark for true.
pub fn grid(cells: &[bool], columns: usize, marks: [char; 2]) -> String {
    let rows = cells.chunks(columns);
    rows.flat_map(|row| row.iter().map(|&cell| marks[usize::from(cell)]).chain(['\n'])).collect()
}

/// The text of a position that is a list of letters.
pub fn spell(letters: &[u64]) -> String {
    letters.iter().map(|&letter| char::from(letter as u8)).collect()
}

/// A file's text, whether it is UTF-8 or, with a byte order mark, UTF-16.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        String::from_utf16_lossy(&units.collect::<Vec<u16>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').replace('\u{1a}', " ")
}

/// The text with LF for each line end, whether that was CRLF or CR.
pub fn with_newlines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A short piece of text in quotes, with whatever cannot be seen escaped.
pub fn quote(text: &str) -> String {
    let shown: String = text.chars().take(60).flat_map(char::escape_debug).collect();
    format!("\"{shown}{}\"", if text.chars().nth(60).is_some() { "..." } else { "" })
}

const EXCERPT_LINES: usize = 24;
const EXCERPT_WIDTH: usize = 120;

/// A line of an excerpt: indented, and with control characters escaped.
fn indented(line: &str) -> String {
    let escape =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    format!("    {}\n", line.chars().map(escape).collect::<String>())
}

/// The first lines of a text, indented, cut to a width and with control characters escaped.
pub fn excerpt(text: &str) -> String {
    let cut = |line: &str| match line.char_indices().nth(EXCERPT_WIDTH) {
        Some((end, _)) => indented(&format!("{} ...", &line[..end])),
        None => indented(line),
    };
    let shown: String = text.lines().take(EXCERPT_LINES).map(cut).collect();
    match text.lines().count() {
        0 => indented("(nothing)"),
        1..=EXCERPT_LINES => shown,
        lines => shown + &indented(&format!("... and {} more lines", lines - EXCERPT_LINES)),
    }
}

/// As `excerpt`, for a text whose end matters most: it leaves out the middle, of long lines too.
pub fn excerpt_of_ends(text: &str) -> String {
    const FIRST_LINES: usize = 4;
    let cut = |line: &str| {
        let letters: Vec<char> = line.replace('\t', "    ").chars().collect();
        if letters.len() <= 2 * EXCERPT_WIDTH {
            return indented(&String::from_iter(letters));
        }
        let (start, end) = (&letters[..EXCERPT_WIDTH], &letters[letters.len() - EXCERPT_WIDTH..]);
        indented(&format!("{} ... {}", String::from_iter(start), String::from_iter(end)))
    };
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.is_empty() {
        lines.push("(nothing)");
    } else if lines.len() > EXCERPT_LINES {
        lines.splice(FIRST_LINES..lines.len() + FIRST_LINES - EXCERPT_LINES, ["..."]);
    }
    lines.into_iter().map(cut).collect()
}

/// The lines as Luogu sees them: without blanks at their ends, or empty ones at the end.
pub fn judged_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_end_matches([' ', '\r', '\n']).lines();
    lines.map(|line| line.trim_end_matches([' ', '\r']))
}

/// Quotes two lines from the first word in which they differ.
fn late_difference(wanted: &str, found: &str) -> String {
    let words = wanted.split(' ').zip(found.split(' '));
    let same = words.take_while(|(wanted, found)| wanted == found).count();
    let [wanted, found] = [wanted, found].map(|line| {
        line.splitn(same + 1, ' ').nth(same).map_or("the end of the line".into(), quote)
    });
    format!("from word {}: expected {wanted}, found {found}", same + 1)
}

/// Compares as Luogu does. The error names the first difference.
pub fn compare(actual: &str, expected: &str) -> Result<(), String> {
    let (mut actual, mut expected) = (judged_lines(actual), judged_lines(expected));
    let describe = |line: Option<&str>| line.map_or("the end of output".into(), quote);
    let mut number = 1;
    loop {
        match (expected.next(), actual.next()) {
            (None, None) => return Ok(()),
            (wanted, found) if wanted == found => number += 1,
            (Some(wanted), Some(found)) if quote(wanted) == quote(found) => {
                return Err(format!("line {number}, {}", late_difference(wanted, found)))
            }
            (wanted, found) => {
                return Err(format!(
                    "line {number}: expected {}, found {}",
                    describe(wanted),
                    describe(found)
                ))
            }
        }
    }
}

pub struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, line: 1 }
    }

    pub fn at_end(&self) -> bool {
        self.rest.trim_start().is_empty()
    }

    /// The line on which the next token stands, if there is one.
    pub fn next_line(&self) -> Option<usize> {
        let blanks = &self.rest[..self.rest.find(|letter: char| !letter.is_whitespace())?];
        Some(self.line + blanks.matches('\n').count())
    }

    pub fn word(&mut self, what: &str, valid: impl Fn(&str) -> bool) -> Parsed<&'a str> {
        let (blanks, text) = self.rest.split_at(self.rest.len() - self.rest.trim_start().len());
        let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        self.line += blanks.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        match word {
            "" => Err(format!("line {}: expected {what}, found the end of the text", self.line)),
            _ if valid(word) => Ok(word),
            _ => Err(format!("line {}: expected {what}, found {}", self.line, quote(word))),
        }
    }

    pub fn number(&mut self, what: &str, range: impl RangeBounds<u64>) -> Parsed<u64> {
        let parsed = Cell::new(None);
        let word = self.word(what, |word| {
            parsed.set(word.parse().ok());
            parsed.get().is_some()
        })?;
        let number = parsed.get().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("line {}: {word} is out of range for {what}", self.line))
    }

    /// Reads the next token only if it is this number, and says whether it was.
    pub(crate) fn skip(&mut self, number: u64) -> bool {
        let mut ahead = Tokens { ..*self };
        ahead.number("", number..=number).map(|_| *self = ahead).is_ok()
    }

    /// A count or a size, from `least` to the most that any problem allows.
    pub fn size(&mut self, what: &str, least: u64) -> Parsed<usize> {
        Ok(self.number(what, least..=10_000_000)? as usize)
    }

    pub fn numbers(
        &mut self,
        count: usize,
        what: &str,
        range: impl RangeBounds<u64> + Clone,
    ) -> Parsed<Vec<u64>> {
        (0..count).map(|_| self.number(what, range.clone())).collect()
    }

    /// The length of a list, and then the list.
    pub fn counted(
        &mut self,
        what: &str,
        range: impl RangeBounds<u64> + Clone,
    ) -> Parsed<Vec<u64>> {
        let count = self.size("a count", 0)?;
        self.numbers(count, what, range)
    }

    /// The number of words, and then the words.
    pub fn words(&mut self, what: &str, valid: fn(&str) -> bool) -> Parsed<Vec<String>> {
        let count = self.size("the number of words", 0)?;
        (0..count).map(|_| self.word(what, valid).map(String::from)).collect()
    }

    /// `rows columns` and then the rows. Gives the columns, and whether each cell has a mark of
    /// `on`.
    pub fn grid(&mut self, off: &str, on: &str) -> Parsed<(usize, Vec<bool>)> {
        let (rows, columns) =
            (self.size("the number of rows", 1)?, self.size("the number of columns", 1)?);
        let what = format!("a row of {columns} marks {} or {}", &off[..1], &on[..1]);
        let is_row = |row: &str| {
            row.len() == columns && row.chars().all(|mark| off.contains(mark) || on.contains(mark))
        };
        let mut cells = Vec::new();
        for _ in 0..rows {
            cells.extend(self.word(&what, is_row)?.chars().map(|mark| on.contains(mark)));
        }
        Ok((columns, cells))
    }

    /// Refuses the input at the current line, unless a promise of the problem holds.
    pub fn require(&self, holds: bool, promise: &str) -> Parsed<()> {
        if holds {
            Ok(())
        } else {
            Err(format!("line {}: expected {promise}", self.line))
        }
    }
}
