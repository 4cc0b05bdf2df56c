//! # E&D (Luogu P2148)
//!
//! <https://www.luogu.com.cn/problem/P2148>
//!
//! Piles 2k - 1 and 2k form a pair. A move throws away one pile of a pair and splits the other
//! into two non-empty piles. A player with no move loses.
//!
//! ## Input
//!
//! The number of cases; each is an even `N`, then N positive pile sizes. The judge has 20
//! cases, N <= 2 * 10^4 and piles <= 2 * 10^9; here all may be anything below 2^64, but
//! N <= 10^7 under `--explain`.
//!
//! ## Output
//!
//! `YES` if the first player wins, else `NO`, for each case.
//!
//! ## Idea
//!
//! The pairs are separate games, so the first player wins when the xor of their Grundy values is
//! not 0 (the Sprague-Grundy theorem). The value g(a, b) is the mex of the values that one move
//! reaches: the least number that is not among them. `cargo referee table p2148` works them out:
//!
//! ```text
//! a\b  1 2 3 4 5 6 7 8
//!  1   0 1 0 2 0 1 0 3
//!  2   1 1 2 2 1 1 3 3
//!  3   0 2 0 2 0 3 0 3
//!  4   2 2 2 2 3 3 3 3
//!  5   0 1 0 3 0 1 0 3
//!  6   1 1 3 3 1 1 3 3
//!  7   0 3 0 3 0 3 0 3
//!  8   3 3 3 3 3 3 3 3
//! ```
//!
//! The zeros repeat every 2 rows and columns, and the ones every 4, which points to the bits of
//! a - 1 and b - 1. We show by induction on a + b that g(a, b) is the position, from 0, of the
//! lowest bit that is clear in both.
//!
//! It is enough to know that a pile c can be split into a pair of value t exactly when bit t of
//! c - 1 is set. The moves from (a, b) then reach the set bits of (a - 1) | (b - 1), and the mex
//! is its lowest clear bit.
//!
//! If bit t of c - 1 is set, split c into 2^t and c - 2^t. Now 2^t - 1 has all the bits below
//! t, and neither it nor c - 1 - 2^t has bit t. So this pair has value t.
//!
//! Conversely, let the split (x + 1, y + 1) have value t, and add up c - 1 = x + y + 1 in binary,
//! with the 1 as a carry into bit 0. Each bit below t is set in x or y, so it passes the carry on.
//! Neither x nor y has bit t, so the carry stays there, and c - 1 has that bit.
//!
//! ## Complexity
//!
//! O(N) time and O(1) memory; `--explain` holds the piles.

type Pair = (u64, u64);

/// Turns the pair at `index` into `left`.
struct Move {
    index: usize,
    left: Pair,
}

fn grundy((a, b): Pair) -> u32 {
    ((a - 1) | (b - 1)).trailing_ones()
}

/// `nim_sum` is the xor of the pairs' Grundy values.
fn first_player_wins(nim_sum: u32) -> bool {
    nim_sum != 0
}

/// As in Nim, lowers one pair's value so that the xor becomes 0.
fn winning_move(pairs: &[Pair], nim_sum: u32) -> Option<Move> {
    for (index, &(a, b)) in pairs.iter().enumerate() {
        let wanted = grundy((a, b)) ^ nim_sum;
        if wanted < grundy((a, b)) {
            let part = 1 << wanted;
            let pile = if ((a - 1) & part) != 0 { a } else { b };
            return Some(Move { index, left: (part, pile - part) });
        }
    }
    None
}

fn read_number_of_pairs(io: &mut io::Io, most_piles: u64) -> u64 {
    let piles = io.number("the number of piles", 0..=most_piles);
    if piles % 2 == 1 {
        io.refuse("an even number of piles", piles);
    }
    piles / 2
}

fn read_pair(io: &mut io::Io) -> Pair {
    (io.number("a pile size", io::POSITIVE), io.number("a pile size", io::POSITIVE))
}

const HELP: &str = "E&D (Luogu P2148).
Reads the number of cases; each is an even N, then N positive pile sizes.
Prints YES if the first player wins, else NO.";

fn main() {
    io::run(HELP, |io| {
        let verdict = |won: bool| if won { "YES" } else { "NO" };
        for _ in 0..io.number("the number of cases", io::ANY) {
            if io.explain {
                read_and_explain(io, verdict);
                continue;
            }
            let mut nim_sum = 0;
            for _ in 0..read_number_of_pairs(io, u64::MAX) {
                nim_sum ^= grundy(read_pair(io));
            }
            io.line(verdict(first_player_wins(nim_sum)));
        }
    });
}

const MOST_EXPLAINED: u64 = 10_000_000;
/// A pair whose piles are no larger has few enough moves to list them all.
const SMALL_PILE: u64 = 20;

/// One case under `--explain`, which must hold the pairs to name a move.
fn read_and_explain(io: &mut io::Io, verdict: fn(bool) -> &'static str) {
    let (mut pairs, mut nim_sum) = (Vec::new(), 0);
    for _ in 0..read_number_of_pairs(io, MOST_EXPLAINED) {
        let pair = read_pair(io);
        pairs.push(pair);
        nim_sum ^= grundy(pair);
    }
    io.line(verdict(first_player_wins(nim_sum)));
    if let Some(&pair) = pairs.iter().find(|&&(a, b)| (2..=SMALL_PILE).contains(&a.max(b))) {
        note_mex(io, pair);
    }
    io.note("a pair's Grundy value counts the trailing ones of (a - 1) | (b - 1)");
    let rows = pairs.iter().enumerate().map(|(index, &(a, b))| {
        let (bits, value) = ((a - 1) | (b - 1), grundy((a, b)));
        format!("pair {}: ({}, {}) gives binary {:b}, value {}", index + 1, a, b, bits, value)
    });
    io.note(io::brief(rows, "\n"));
    io.note(format!("xor of the values: {}", nim_sum));
    if let Some(Move { index, left: (a, b) }) = winning_move(&pairs, nim_sum) {
        io.note(format!("({}, {}) has value {}, which brings the xor to 0", a, b, grundy((a, b))));
        io.note(format!("move: pair {} to {} {}", index + 1, a, b));
    }
}

/// Works out a pair's value from its moves, each with the smaller part first.
fn note_mex(io: &mut io::Io, (a, b): Pair) {
    let (mut names, mut values) = (Vec::new(), Vec::new());
    for pile in if a == b { vec![a] } else { vec![a, b] } {
        for part in 1..=pile / 2 {
            names.push(format!("g({}, {})", part, pile - part));
            values.push(grundy((part, pile - part)));
        }
    }
    let mut mex = 0;
    while values.contains(&mex) {
        mex += 1;
    }
    let (names, values) = (names.join(", "), io::brief(values.iter(), ", "));
    io.note(format!("g({}, {}) = mex{{{}}} = mex{{{}}} = {}", a, b, names, values, mex));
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
