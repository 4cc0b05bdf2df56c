//! # Nim from both ends (Luogu P2599)
//!
//! <https://www.luogu.com.cn/problem/P2599>
//!
//! Heaps stand in a row. A move takes any positive number of stones from the leftmost or the
//! rightmost heap that is left. A player with no move loses.
//!
//! ## Input
//!
//! The number of cases; each is `n`, then n heap sizes. The judge has 10 cases, n <= 1000 and
//! heaps of 1 to 10^9; here n <= 10^4, and a heap is any positive number below 2^64.
//!
//! ## Output
//!
//! `1` if the first player wins, else `0`, for each case.
//!
//! ## Idea
//!
//! The two ends meet in the middle, so this is no sum of games, and Grundy values do not help.
//!
//! For a row M, let L be a heap that makes the row lost when it is put on the left, and R one for
//! the right. A heap of 0 stands for none, so L = R = 0 if M is lost itself, as the empty row is.
//! There is at most one L and one R, since a larger heap could move to a smaller.
//!
//! Suppose that M has both, and put y on its left and x on its right. With L = 2 and R = 4, the
//! lost pairs (y, x) turn out to be
//!
//! ```text
//! y   2 0   1 3 4 5 6 7
//! x   0 4   1 2 3 5 6 7
//! ```
//!
//! That is: (L, 0) and (0, R), and then the other positive numbers of each side, paired in order.
//! Where y or x is 0, this is the meaning of L and R. Otherwise a move lowers y or x, so use
//! induction. No two listed pairs share a number on the same side, so no move joins them. From
//! any other pair there is a move into the list: if y = L, take all of x; if x = R, take all of
//! y; and otherwise lower the one that comes later in its order to the partner of the other.
//!
//! Every x has a partner y, and that is the L of the row M, x. In the same way every y gives the R
//! of the row y, M. So every interval has its L and R, which follow from those that are one
//! shorter. The whole row is lost exactly when its first heap is the L of the rest.
//!
//! ## Complexity
//!
//! O(n^2) time and O(n) memory.

const MOST_HEAPS: u64 = 10_000;

/// L and R: the heaps that make a row lost when one of them is put beside it.
#[derive(Clone, Copy)]
struct Losing {
    left: u64,
    right: u64,
}

/// What makes a lost pair with `heap`. Its own side's order skips `own`, and the other's `other`.
fn partner(heap: u64, own: u64, other: u64) -> u64 {
    let place = heap - u64::from(heap > own);
    if heap == own {
        0
    } else {
        place + u64::from(place >= other)
    }
}

/// What the first heap would have to be to make the row lost, and the same for the last.
fn losing_ends(heaps: &[u64]) -> Losing {
    // `interval[i]` starts at heap i and has `length` heaps.
    let mut interval = vec![Losing { left: 0, right: 0 }; heaps.len() + 1];
    for length in 0..heaps.len() - 1 {
        for first in 0..heaps.len() - length {
            let (without_last, without_first) = (interval[first], interval[first + 1]);
            interval[first] = Losing {
                left: partner(heaps[first + length], without_last.right, without_last.left),
                right: partner(heaps[first], without_first.left, without_first.right),
            };
        }
    }
    Losing { left: interval[1].left, right: interval[0].right }
}

const HELP: &str = "Nim from both ends (Luogu P2599).
Reads the number of cases; each is n, then n positive heap sizes.
Prints 1 if the first player wins, else 0.";

fn main() {
    io::run(HELP, |io| {
        for _ in 0..io.number("the number of cases", io::ANY) {
            let count = io.number("the number of heaps", 1..=MOST_HEAPS);
            let heaps = io.numbers(count, "a heap size", io::POSITIVE);
            let losing = losing_ends(&heaps);
            io.line(if heaps[0] != losing.left { "1" } else { "0" });
            if io.explain {
                explain(io, heaps[0], heaps[heaps.len() - 1], losing);
            }
        }
    });
}

fn explain(io: &mut io::Io, first: u64, last: u64, losing: Losing) {
    io.note(format!("the first heap is {}, and {} there makes the row lost", first, losing.left));
    io.note(format!("the last heap is {}, and {} there makes the row lost", last, losing.right));
    if first > losing.left {
        io.note(format!("move: left to {}", losing.left));
    } else if last > losing.right {
        io.note(format!("move: right to {}", losing.right));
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

impl io::Io {
    /// The next `count` numbers, each of which must lie in `range`.
    fn numbers(&mut self, count: u64, what: &str, range: io::Range) -> Vec<u64> {
        let mut values = Vec::with_capacity(count.min(1 << 20) as usize);
        for _ in 0..count {
            values.push(self.number(what, range.clone()));
        }
        values
    }
}
