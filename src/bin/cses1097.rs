//! # Removal Game (CSES 1097)
//!
//! <https://cses.fi/problemset/task/1097>
//!
//! The players take turns to remove the first or the last number of a row, and score it. Each
//! wants the highest score.
//!
//! ## Input
//!
//! `n`, then n numbers from -10^9 to 10^9. The judge has n <= 5000; here n <= 50000.
//!
//! ## Output
//!
//! The first player's score.
//!
//! ## Idea
//!
//! The two scores add up to the total of the row, whatever is played. So the second player's goal
//! is the same as keeping the first player's score low.
//!
//! What is left of the row is always an interval. Its length tells whose turn it is, and points
//! already scored change nothing in the play to come. Let s(i, j) be what the first player still
//! scores from the numbers i to j under best play; it is 0 on an empty interval. Then
//!
//! ```text
//! s(i, j) = max(x[i] + s(i + 1, j), x[j] + s(i, j - 1))   on the first player's turn,
//! s(i, j) = min(s(i + 1, j), s(i, j - 1))                 on the second player's.
//! ```
//!
//! This is minimax. By induction on the length, the first player can secure s(i, j), and the
//! second can allow no more: the mover picks the better term, and the other move is no better.
//! Taking the larger end is not enough: on 2 9 1 1 it uncovers the 9.
//!
//! An interval needs only those that are one shorter, so one array serves for all the lengths.
//!
//! ## Complexity
//!
//! O(n^2) time and O(n) memory.

const LONGEST_ROW: u64 = 50_000;
const LARGEST: i64 = 1_000_000_000;

/// Every score is a whole number below 2^53 in size, so an `f64` holds it exactly. The compiler
/// compares two of those at once, which it cannot do with 64-bit integers.
type Score = f64;

/// The first player's final score, by the first move.
struct Scores {
    taking_left: Score,
    taking_right: Score,
}

fn minimax(row: &[Score]) -> Scores {
    // `score[i]` belongs to the interval that starts at i and has the length last done.
    let mut score = vec![0.0; row.len() + 1];
    for length in 1..row.len() {
        let count = row.len() - length + 1;
        let (firsts, lasts) = (&row[..count], &row[length - 1..][..count]);
        let score = &mut score[..count + 1];
        if length % 2 == row.len() % 2 {
            for i in 0..count {
                let (left, right) = (firsts[i] + score[i + 1], lasts[i] + score[i]);
                score[i] = if left > right { left } else { right };
            }
        } else {
            for i in 0..count {
                score[i] = if score[i + 1] < score[i] { score[i + 1] } else { score[i] };
            }
        }
    }
    Scores { taking_left: row[0] + score[1], taking_right: row[row.len() - 1] + score[0] }
}

const HELP: &str = "Removal Game (CSES 1097).
Reads n, then n numbers, which may be negative.
Prints the first player's score.";

fn main() {
    io::run(HELP, |io| {
        let count = io.number("the length of the row", 1..=LONGEST_ROW);
        let row: Vec<Score> = (0..count).map(|_| io.signed("a number", LARGEST) as Score).collect();
        let scores = minimax(&row);
        io.line(&(scores.taking_left.max(scores.taking_right) as i64).to_string());
        if io.explain {
            explain(io, &row, &scores);
        }
    });
}

fn explain(io: &mut io::Io, row: &[Score], scores: &Scores) {
    let (left, right) = (scores.taking_left, scores.taking_right);
    for &(end, taken, score) in &[("left", row[0], left), ("right", row[row.len() - 1], right)] {
        io.note(format!("the {} number gives {} now, {} in all", end, taken as i64, score as i64));
    }
    io.note(if left >= right { "move: take left" } else { "move: take right" });
}

// ---- Plumbing, copied from scripts/io.rs and scripts/blocks. The game ends here. ----

/// Checked input and buffered output. Bad input ends the run with a message and exit code 2.
#[allow(dead_code)] // No solution needs all of it.
mod io {
    use std::io::{stderr, stdin, stdout, ErrorKind, Read, Write};
    use std::{convert::TryInto, fmt::Display, mem::take, process::exit};

    pub type Range = std::ops::RangeInclusive<u64>;
    pub const ANY: Range = 0..=u64::MAX;
    pub const POSITIVE: Range = 1..=u64::MAX;
    pub const SHOWN: usize = 20; // How many entries of a listing `--explain` shows.
    pub const LONGEST_TOKEN: usize = 10_000_000;

    #[derive(Default)]
    pub struct Io {
        pub explain: bool,
        pub source: Option<Box<dyn Read>>, // The input, until it has ended.
        pub text: Vec<u8>,                 // A window on it that cuts no token in two.
        pub rest: Vec<u8>,                 // What has arrived of the token after the window.
        pub at: usize,
        pub plain_until: usize, // Before here, the next 20 bytes of `text` are digits or blanks.
        pub earlier_lines: usize,
        pub output: Vec<u8>,
    }

    pub fn run(help: &str, solve: fn(&mut Io)) {
        let mut io = Io { source: Some(Box::new(stdin())), ..Io::default() };
        for argument in std::env::args_os().skip(1) {
            if argument == "--help" || argument == "-h" {
                io.line(&format!("{}\n--explain adds the reasons, on lines behind \"# \".", help));
                return io.flush();
            } else if argument != "--explain" {
                io.quit(2, format!("expected --explain or --help, found {:?}", argument));
            }
            io.explain = true;
        }
        solve(&mut io);
        io.flush();
        io.source = None; // Seek leftovers only in what has arrived: a terminal may send no more.
        io.text.extend(io.rest.iter().filter(|byte| byte.is_ascii_graphic()));
        if !io.token().is_empty() {
            let _ = writeln!(stderr(), "warning: line {}: ignored extra input", io.line_number());
        }
    }

    /// Joins the first few items, and counts the rest.
    pub fn brief<T: Display>(mut items: impl Iterator<Item = T>, separator: &str) -> String {
        let shown: Vec<String> = items.by_ref().take(SHOWN).map(|x| x.to_string()).collect();
        let (least, most) = items.size_hint();
        match if most == Some(least) { least } else { items.count() } {
            0 if shown.is_empty() => "none".into(),
            0 => shown.join(separator),
            rest => format!("{}{}... and {} more", shown.join(separator), separator, rest),
        }
    }

    fn is_blank(byte: u8) -> bool {
        (byte == b' ') | (byte.wrapping_sub(b'\t') < 5) // Tab, LF, VT, FF and CR are neighbours.
    }

    /// Short parts keep each sum in a byte, so that the compiler tests many bytes at once.
    fn line_ends(text: &[u8]) -> usize {
        let of_part = |part: &[u8]| part.iter().fold(0, |sum, &byte| sum + (byte == b'\n') as u8);
        text.chunks(224).map(|part| of_part(part) as usize).sum()
    }

    /// Joins eight digits into pairs, the pairs into fours, and those into one number.
    pub fn eight_digits(word: u64) -> u64 {
        let pairs = (word & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul((10 << 8) + 1) >> 8;
        let fours = (pairs & 0x00ff_00ff_00ff_00ff).wrapping_mul((100 << 16) + 1) >> 16;
        (fours & 0x0000_ffff_0000_ffff).wrapping_mul((10_000 << 32) + 1) >> 32
    }

    /// The number that starts `text`, unless it has 20 digits, and its length with one blank.
    #[inline(always)]
    fn decode(text: &[u8]) -> (u64, usize) {
        let load = |at: usize| u64::from_le_bytes(text[at..at + 8].try_into().unwrap());
        let blanks = !load(1) & 0x1010_1010_1010_1010; // Digits have bit 4, and blanks lack it.
        if blanks != 0 {
            let more = blanks.trailing_zeros() as usize / 8; // The digits after the first.
            return (eight_digits(load(0) << (56 - 8 * more)), more + 2);
        }
        let (mut value, mut length) = (eight_digits(load(0)), 8);
        while length < 20 && text[length] >= b'0' {
            value = value.wrapping_mul(10).wrapping_add((text[length] & 15) as u64);
            length += 1;
        }
        (value, length + 1)
    }

    impl Io {
        /// The next number, which must lie in `range`. `what` names it in a refusal.
        #[inline(always)]
        pub fn number(&mut self, what: &str, range: Range) -> u64 {
            while self.at < self.plain_until {
                let text = &self.text[self.at..self.at + 20];
                if text[0] >= b'0' {
                    let (value, length) = decode(text);
                    if length > 20 || !range.contains(&value) {
                        break;
                    }
                    self.at += length;
                    return value;
                }
                self.at += 1;
            }
            self.careful_number(what, range)
        }

        /// The slow path: signs, twenty digits, the edge of the window, and every refusal.
        #[cold]
        fn careful_number(&mut self, what: &str, range: Range) -> u64 {
            let token = String::from_utf8_lossy(self.token()).into_owned();
            let bounds = match token.parse() {
                Ok(n) if range.contains(&n) && token.len() <= LONGEST_TOKEN => return n,
                Ok(_) if *range.end() == u64::MAX => format!(" (at least {})", range.start()),
                _ if token.parse::<u128>().is_err() => String::new(),
                _ => format!(" ({} to {})", range.start(), range.end()),
            };
            self.refuse_token(&format!("{}{}", what, bounds), &token)
        }

        /// The next token, which is empty at the end of input.
        pub fn token(&mut self) -> &[u8] {
            let start = if self.at_end() { self.text.len() } else { self.at };
            self.at += self.text[start..].iter().take_while(|&&byte| !is_blank(byte)).count();
            &self.text[start..self.at]
        }

        /// Moves on to the next token, and says whether there is none.
        pub fn at_end(&mut self) -> bool {
            loop {
                match self.text.get(self.at) {
                    Some(&byte) if is_blank(byte) => self.at += 1,
                    next if next.is_some() || self.source.is_none() => return next.is_none(),
                    _ => self.refill().unwrap_or_else(|error| self.refuse("readable input", error)),
                }
            }
        }

        /// Moves the window on, to the last blank that has arrived, or else the last wide one.
        fn refill(&mut self) -> std::io::Result<()> {
            self.flush(); // Whoever types the cases sees each answer before the next.
            self.earlier_lines += line_ends(&self.text);
            self.text = take(&mut self.rest);
            self.at = 0;
            while let Some(source) = &mut self.source {
                let old = self.text.len();
                self.text.resize(old + (1 << 16), 0);
                let length = source.read(&mut self.text[old..])?;
                self.text.truncate(old + length);
                let last = self.text[old..].iter().rposition(|&b| is_blank(b)).map(|at| old + at);
                if length == 0 {
                    self.source = None;
                } else if let first @ 0xfe..=0xff = self.text[0] {
                    source.read_to_end(&mut self.text)?; // The byte order mark of UTF-16.
                    let unit = if first == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
                    let units = self.text.chunks(2).map(|b| unit([b[0], *b.get(1).unwrap_or(&!0)]));
                    self.text = String::from_utf16_lossy(&units.collect::<Vec<_>>()).into();
                } else if last.is_some() || self.text.len() > LONGEST_TOKEN {
                    let wide = || self.text.windows(2).rposition(|b| b[0] > 127 && b[1] < 128);
                    let end = last.or_else(wide).map_or(self.text.len(), |at| at + 1);
                    self.rest = self.text.split_off(end);
                    break;
                }
            }
            let plain = self.text.iter().fold(true, |p, &b| p & (is_blank(b) | b.is_ascii_digit()));
            self.plain_until = if plain { self.text.len().saturating_sub(20) } else { 0 };
            if !plain && (!self.text.is_ascii() || self.text.contains(&0x1a)) {
                let blanks = ['\u{1a}', '\u{a0}', '\u{3000}', '\u{feff}'];
                self.text = String::from_utf8_lossy(&self.text).replace(&blanks[..], " ").into();
            }
            Ok(())
        }

        pub fn line_number(&self) -> usize {
            1 + self.earlier_lines + line_ends(&self.text[..self.at.saturating_sub(1)])
        }

        pub fn refuse_token(&mut self, expected: &str, token: &str) -> ! {
            let start: String = token.chars().take(24).collect();
            let cut = if start == token { "" } else { "..." };
            let quoted = format!("\"{}{}\"", start.escape_default(), cut);
            self.refuse(expected, if token.is_empty() { "the end of input" } else { &quoted })
        }

        pub fn refuse(&mut self, expected: &str, found: impl Display) -> ! {
            let line = self.line_number();
            self.quit(2, format!("line {}: expected {}, found {}", line, expected, found))
        }

        pub fn quit(&mut self, code: i32, message: String) -> ! {
            self.flush();
            let _ = writeln!(stderr(), "error: {}", message);
            exit(code)
        }

        pub fn line(&mut self, text: &str) {
            self.output.extend_from_slice(text.as_bytes());
            self.output.push(b'\n');
            if self.output.len() >= 1 << 16 {
                self.flush();
            }
        }

        /// Writes each line of an explanation behind `# `.
        pub fn note(&mut self, text: impl Display) {
            text.to_string().lines().for_each(|line| self.line(format!("# {}", line).trim_end()));
        }

        pub fn flush(&mut self) {
            match stdout().write_all(&take(&mut self.output)) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
                Err(error) => self.quit(1, format!("cannot write the answer: {}", error)),
                Ok(()) => {}
            }
        }
    }
}

impl io::Io {
    /// The next number, which may be negative but must lie within `most` of 0.
    fn signed(&mut self, what: &str, most: i64) -> i64 {
        let token = String::from_utf8_lossy(self.token()).into_owned();
        match token.parse() {
            Ok(value) if (-most..=most).contains(&value) => value,
            _ => self.refuse_token(&format!("{} ({} to {})", what, -most, most), &token),
        }
    }
}
