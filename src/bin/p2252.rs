//! # Wythoff's game (Luogu P2252)
//!
//! <https://www.luogu.com.cn/problem/P2252>
//!
//! There are two piles. A move takes any positive amount from one of them, or the same amount
//! from both. A player with no move loses.
//!
//! ## Input
//!
//! The two piles `a b`. The judge has piles <= 10^9; here they go from 0 to 10^18.
//!
//! ## Output
//!
//! `1` if the first player wins, else `0`.
//!
//! ## Idea
//!
//! `cargo referee table p2252` marks the lost positions with L:
//!
//! ```text
//! a\b  0  1  2  3  4  5  6  7  8  9 10
//!  0   L  .  .  .  .  .  .  .  .  .  .
//!  1   .  .  L  .  .  .  .  .  .  .  .
//!  2   .  L  .  .  .  .  .  .  .  .  .
//!  3   .  .  .  .  .  L  .  .  .  .  .
//!  4   .  .  .  .  .  .  .  L  .  .  .
//!  5   .  .  .  L  .  .  .  .  .  .  .
//!  6   .  .  .  .  .  .  .  .  .  .  L
//!  7   .  .  .  .  L  .  .  .  .  .  .
//! ```
//!
//! The pairs (0, 0), (1, 2), (3, 5), (4, 7), (6, 10), ... have the differences 0, 1, 2, ..., use
//! each positive number once, and lie near a line whose slope is the golden ratio,
//! phi = (1 + sqrt(5)) / 2. We show that pair k is low(k) = floor(k phi) and high(k) = low(k) + k.
//! As phi^2 = phi + 1, high(k) = floor(k phi^2), and 1 / phi + 1 / phi^2 = 1.
//!
//! Beatty's theorem: if r and s are positive and irrational, and 1 / r + 1 / s = 1, then the
//! numbers floor(k r) and floor(k s), for k = 1, 2, ..., hold each positive integer exactly once.
//!
//! To prove it, count those below a positive integer n. floor(k r) < n means k < n / r, which is
//! no integer, so there are floor(n / r) of that kind, and floor(n / s) of the other. n / r and
//! n / s add up to n, so rounding both down loses exactly 1. Thus n - 1 of the numbers are below n.
//! In the same way n of them are below n + 1, so exactly one equals n.
//!
//! With r = phi and s = phi^2, each pile size is in just one pair, and so is each difference. A
//! move keeps one pile or keeps the difference, so it never leads from one pair to another.
//!
//! Any other position a <= b, with difference d, has a move to a pair. If a > low(d), take from
//! both piles down to pair d. If a < low(d), then a belongs to a pair before d. Its partner
//! there is less than a + d = b, so lower b to it. The player who leaves a pair can thus do so
//! every time, down to (0, 0).
//!
//! Floating point misjudges k phi even within the judge's limits: 102334155 phi is
//! 165580140.9999999956, which a double rounds to 165580141. But k phi is the larger root of
//! x^2 = x k + k^2, and the other root is not positive. So for x >= 0, x > k phi exactly when
//! x^2 > x k + k^2, and that test needs only integers.
//!
//! ## Complexity
//!
//! O(log b) time for the verdict, O(log^2 b) for the move, and O(1) memory.

const MOST_STONES: u64 = 1_000_000_000_000_000_000;

/// Binary search: the least x in `0..=most` that passes a test which all larger numbers pass too.
fn first_that_passes(most: u64, passes: impl Fn(u64) -> bool) -> u64 {
    let (mut from, mut to) = (0, most);
    while from < to {
        let middle = from + (to - from) / 2;
        if passes(middle) {
            to = middle;
        } else {
            from = middle + 1;
        }
    }
    from
}

/// Whether x > k * phi, exactly. Within the judge's limits, 64 bits would hold the products.
fn exceeds_phi_times(x: u64, k: u64) -> bool {
    let (x, k) = (x as u128, k as u128);
    x * x > x * k + k * k
}

/// floor(k * phi).
fn low(k: u64) -> u64 {
    first_that_passes(2 * k + 1, |x| exceeds_phi_times(x, k)) - 1
}

fn high(k: u64) -> u64 {
    low(k) + k
}

fn first_player_wins(a: u64, b: u64) -> bool {
    let (small, large) = (a.min(b), a.max(b));
    small != low(large - small)
}

/// The other number of the lost pair that holds `pile`.
fn partner(pile: u64) -> u64 {
    let k = first_that_passes(pile, |k| low(k) >= pile);
    if low(k) == pile {
        high(k)
    } else {
        low(first_that_passes(pile, |k| high(k) >= pile))
    }
}

/// The piles to leave, in the order given.
fn winning_move(a: u64, b: u64) -> Option<(u64, u64)> {
    if !first_player_wins(a, b) {
        return None;
    }
    let (small, large) = (a.min(b), a.max(b));
    let target = low(large - small);
    if small > target {
        let take = small - target;
        Some((a - take, b - take))
    } else if a == small {
        Some((a, partner(a)))
    } else {
        Some((partner(b), b))
    }
}

const HELP: &str = "Wythoff's game (Luogu P2252).
Reads two pile sizes, each from 0 to 10^18.
Prints 1 if the first player wins, else 0.";

fn main() {
    io::run(HELP, |io| {
        let a = io.number("a pile size", 0..=MOST_STONES);
        let b = io.number("a pile size", 0..=MOST_STONES);
        io.line(if first_player_wins(a, b) { "1" } else { "0" });
        if io.explain {
            explain(io, a, b);
        }
    });
}

fn explain(io: &mut io::Io, a: u64, b: u64) {
    let d = a.max(b) - a.min(b);
    io.note(format!("the difference is d = {}, and floor(d * phi) = {}", d, low(d)));
    io.note(format!("so the lost pair with that difference is ({}, {})", low(d), high(d)));
    if let Some((x, y)) = winning_move(a, b) {
        if x < a && y < b {
            io.note(format!("taking {} from both piles reaches it", a - x));
        } else {
            io.note(format!("that is out of reach, but ({}, {}) is lost too", x.min(y), x.max(y)));
        }
        io.note(format!("move: leave {} {}", x, y));
    }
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
