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

/// Checked input and buffered output. Bad input gets a message and exit code 2.
#[allow(dead_code)] // No solution needs all of it.
mod io {
    use std::io::{empty, stderr, stdin, stdout, BufWriter, Error, ErrorKind, Read, Write};
    use std::{fmt::Display, process::exit, str::from_utf8};

    pub type Range = std::ops::RangeInclusive<u64>;
    pub const ANY: Range = 0..=u64::MAX;
    pub const POSITIVE: Range = 1..=u64::MAX;
    pub const SHOWN: usize = 20; // Entries of a listing.
    pub const LONGEST_TOKEN: usize = 10_000_000;
    const BUFFER: usize = 1 << 16;

    pub struct Io {
        pub explain: bool,
        source: Box<dyn Read>,
        piece: Vec<u8>, // The latest piece of the input, used up to `at`.
        at: usize,
        line: usize,
        output: BufWriter<Box<dyn Write>>,
    }

    pub fn run(help: &str, solve: fn(&mut Io)) {
        let mut io = Io::new(Box::new(stdin()), Box::new(stdout()));
        for argument in std::env::args_os().skip(1) {
            if argument == "--help" || argument == "-h" {
                io.line(help);
                io.line("--explain adds the reasons, on lines behind \"# \".");
                return io.flush();
            } else if argument != "--explain" {
                io.quit(format!("expected --explain or --help, found {:?}", argument));
            }
            io.explain = true;
        }
        solve(&mut io);
        io.flush();
        io.source = Box::new(empty()); // A terminal may never send more.
        if !io.at_end() {
            let _ = writeln!(stderr(), "warning: line {}: ignored extra input", io.line);
        }
    }

    /// Joins the first few items, and counts the rest.
    pub fn brief<T: Display>(mut items: impl Iterator<Item = T>, separator: &str) -> String {
        let shown: Vec<_> = items.by_ref().take(SHOWN).map(|x| x.to_string()).collect();
        let (least, most) = items.size_hint();
        let rest = if most == Some(least) { least } else { items.count() };
        match rest {
            0 if shown.is_empty() => "none".into(),
            0 => shown.join(separator),
            _ => format!("{}{}... and {} more", shown.join(separator), separator, rest),
        }
    }

    pub fn is_blank(byte: u8) -> bool {
        matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a) // The last is Ctrl-Z.
    }

    fn from_utf16(bytes: &[u8]) -> String {
        let units = bytes.chunks(2).map(|pair| match *pair {
            [low, high] if bytes[0] == 0xff => u16::from_le_bytes([low, high]),
            [high, low] => u16::from_be_bytes([high, low]),
            _ => 0xfffd, // Half a character.
        });
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    }

    fn ends_inside_a_character(text: &[u8]) -> bool {
        matches!(from_utf8(text), Err(error) if error.error_len().is_none())
    }

    fn cannot_write(error: Error) {
        if error.kind() == ErrorKind::BrokenPipe {
            exit(0);
        }
        let _ = writeln!(stderr(), "error: cannot write the answer: {}", error);
        exit(1)
    }

    impl Io {
        pub fn new(source: Box<dyn Read>, sink: Box<dyn Write>) -> Io {
            let output = BufWriter::with_capacity(BUFFER, sink);
            Io { explain: false, source, piece: Vec::new(), at: 0, line: 1, output }
        }

        /// The next number, which must lie in `range`. `what` names it in a refusal.
        #[inline(always)]
        pub fn number(&mut self, what: &str, range: Range) -> u64 {
            self.skip_blanks();
            self.read_on(0, 0, what, range)
        }

        /// Finishes a number whose first `length` digits make `n`. Any 19 digits fit.
        #[inline(always)]
        pub fn read_on(&mut self, mut n: u64, mut length: usize, what: &str, range: Range) -> u64 {
            while let Some(&byte) = self.piece.get(self.at + length) {
                if byte.is_ascii_digit() && length < 19 {
                    n = 10 * n + u64::from(byte - b'0');
                    length += 1;
                } else if is_blank(byte) && range.contains(&n) {
                    self.at += length;
                    return n;
                } else {
                    break;
                }
            }
            self.careful_number(what, *range.start(), *range.end())
        }

        /// The slow path: a sign, 20 digits, the end of a piece, and every refusal.
        #[cold]
        fn careful_number(&mut self, what: &str, least: u64, most: u64) -> u64 {
            let token = self.token();
            let expected = match token.parse() {
                Ok(n) if least <= n && n <= most => return n,
                Ok(_) if most == u64::MAX => format!("{} (at least {})", what, least),
                _ if token.parse::<u128>().is_ok() => format!("{} ({} to {})", what, least, most),
                _ => what.into(),
            };
            self.refuse_token(&expected, &token)
        }

        /// The next token: empty at the end, and spoilt by "..." if too long.
        pub fn token(&mut self) -> String {
            let mut token = Vec::new();
            self.at_end();
            while self.has_byte() && !is_blank(self.piece[self.at]) {
                if token.len() == LONGEST_TOKEN {
                    token.extend(b"...");
                    break;
                }
                token.push(self.piece[self.at]);
                self.at += 1;
            }
            String::from_utf8_lossy(&token).into()
        }

        /// Moves on to the next token, and says whether there is none.
        pub fn at_end(&mut self) -> bool {
            while self.has_byte() && is_blank(self.piece[self.at]) {
                self.skip_blanks();
            }
            !self.has_byte()
        }

        #[inline]
        pub fn skip_blanks(&mut self) {
            while self.at < self.piece.len() && is_blank(self.piece[self.at]) {
                self.line += usize::from(self.piece[self.at] == b'\n');
                self.at += 1;
            }
        }

        pub fn unread(&self) -> &[u8] {
            &self.piece[self.at..]
        }

        pub fn skip(&mut self, length: usize) {
            self.at += length;
        }

        pub fn has_byte(&mut self) -> bool {
            if self.at == self.piece.len() {
                self.flush(); // Show the answers so far before waiting.
                let read = self.read_piece().and_then(|()| self.replace_wide_blanks());
                read.unwrap_or_else(|error| self.refuse("readable input", error));
                self.at = 0;
            }
            !self.piece.is_empty()
        }

        fn read_piece(&mut self) -> Result<(), Error> {
            let is_first = self.piece.is_empty();
            self.piece.resize(BUFFER, 0);
            let length = self.source.read(&mut self.piece)?;
            self.piece.truncate(length);
            if length == 0 {
                self.source = Box::new(empty());
            } else if is_first && self.piece[0] >= 0xfe {
                self.source.read_to_end(&mut self.piece)?; // That was UTF-16's byte order mark.
                self.piece = from_utf16(&self.piece).into();
            }
            Ok(())
        }

        fn replace_wide_blanks(&mut self) -> Result<(), Error> {
            if self.piece.is_ascii() {
                return Ok(());
            }
            let mut byte = [0];
            while ends_inside_a_character(&self.piece) && self.source.read(&mut byte)? == 1 {
                self.piece.extend(byte);
            }
            let blanks = ['\u{a0}', '\u{3000}', '\u{feff}'];
            self.piece = String::from_utf8_lossy(&self.piece).replace(&blanks[..], " ").into();
            Ok(())
        }

        pub fn line_number(&self) -> usize {
            self.line
        }

        pub fn refuse_token(&mut self, expected: &str, token: &str) -> ! {
            let start: String = token.chars().take(24).collect();
            let dots = if start == token { "" } else { "..." };
            let quoted = format!("\"{}{}\"", start.escape_default(), dots);
            self.refuse(expected, if token.is_empty() { "the end of input" } else { &quoted })
        }

        pub fn refuse(&mut self, expected: &str, found: impl Display) -> ! {
            self.quit(format!("line {}: expected {}, found {}", self.line, expected, found))
        }

        pub fn quit(&mut self, message: String) -> ! {
            self.flush();
            let _ = writeln!(stderr(), "error: {}", message);
            exit(2)
        }

        pub fn write(&mut self, text: &[u8]) {
            self.output.write_all(text).unwrap_or_else(cannot_write);
        }

        pub fn line(&mut self, text: &str) {
            self.write(text.as_bytes());
            self.write(b"\n");
        }

        /// Writes an explanation, behind `# `.
        pub fn note(&mut self, text: impl Display) {
            for line in text.to_string().lines() {
                self.line(format!("# {}", line).trim_end());
            }
        }

        fn flush(&mut self) {
            self.output.flush().unwrap_or_else(cannot_write);
        }
    }
}
