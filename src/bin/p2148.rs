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
    let a = io.quick_number("a pile size", io::POSITIVE);
    let b = io.quick_number("a pile size", io::POSITIVE);
    (a, b)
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

/// Joins eight digits into twos, then fours, then one number.
fn join_digits(ones: u64) -> u64 {
    let twos = (10 * ones + (ones >> 8)) & 0x00ff00ff00ff00ff;
    let fours = (100 * twos + (twos >> 16)) & 0x0000ffff0000ffff;
    10_000 * (fours & 0xffff) + (fours >> 32)
}

impl io::Io {
    /// As `number`, but after a space it takes up to eight digits at once, as one `u64`.
    #[inline(always)]
    fn quick_number(&mut self, what: &str, range: io::Range) -> u64 {
        if let [b' ', a, b, c, d, e, f, g, h, ninth, ..] = *self.unread() {
            self.skip(1);
            // Digits become 0 to 9: the only bytes that stay below 16 when 6 is added.
            let word = u64::from_le_bytes([a, b, c, d, e, f, g, h]) ^ 0x3030303030303030;
            let others = (word | word.wrapping_add(0x0606060606060606)) & 0xf0f0f0f0f0f0f0f0;
            let length = others.trailing_zeros() as usize / 8;
            if length + usize::from(ninth.is_ascii_digit()) == 9 {
                return self.read_on(join_digits(word), 8, what, range);
            } else if length > 0 {
                return self.read_on(join_digits(word << (64 - 8 * length)), length, what, range);
            }
        }
        self.number(what, range)
    }
}
