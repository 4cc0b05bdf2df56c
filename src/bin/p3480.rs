//! # KAM-Pebbles (Luogu P3480)
//!
//! <https://www.luogu.com.cn/problem/P3480>
//!
//! The piles never decrease from left to right. A move takes some pebbles from one pile, and
//! must keep that order. A player with no move loses.
//!
//! ## Input
//!
//! The number of cases; each is `n`, then n piles. The judge has 10 cases, n <= 1000 and 10^4
//! pebbles a case; here n <= 10^7, and a pile may be anything below 2^64. A decrease is refused.
//!
//! ## Output
//!
//! `TAK` if the first player wins, else `NIE`, for each case.
//!
//! ## Idea
//!
//! Let a pile's gap be how much it exceeds the pile on its left; the first pile's gap is its
//! size. The order holds as long as no gap is negative. Taking t from a pile lowers its gap by
//! t and raises the next gap by t. So pebbles move from gap to gap towards the right, and leave
//! the game from the last gap: this is staircase Nim, with the floor on the right.
//!
//! Count the last gap, the third last, and so on. Every move changes exactly one of these, so
//! if their xor is 0, no move keeps it so. If their xor is s > 0, one of them, g, has the highest
//! bit of s, and lowering it to g xor s restores 0. The pebbles run out, and then the xor is 0. So
//! the player to move loses exactly when the xor is 0.
//!
//! ## Complexity
//!
//! O(n) time and memory.

const MOST_PILES: u64 = 10_000_000;

/// Lowers the pile at `index` until `left` pebbles are left.
struct Move {
    index: usize,
    left: u64,
}

fn gap(piles: &[u64], index: usize) -> u64 {
    if index == 0 {
        piles[0]
    } else {
        piles[index] - piles[index - 1]
    }
}

/// The indices whose gaps count: the last, the third last, and so on.
fn counted(piles: &[u64]) -> impl Iterator<Item = usize> {
    (0..piles.len()).rev().step_by(2)
}

fn nim_sum(piles: &[u64]) -> u64 {
    let mut sum = 0;
    for index in counted(piles) {
        sum ^= gap(piles, index);
    }
    sum
}

fn first_player_wins(piles: &[u64]) -> bool {
    nim_sum(piles) != 0
}

fn winning_move(piles: &[u64]) -> Option<Move> {
    let sum = nim_sum(piles);
    for index in counted(piles) {
        let old_gap = gap(piles, index);
        let new_gap = old_gap ^ sum;
        if new_gap < old_gap {
            return Some(Move { index, left: piles[index] - old_gap + new_gap });
        }
    }
    None
}

const HELP: &str = "KAM-Pebbles (Luogu P3480).
Reads the number of cases; each is n, then n piles that never decrease.
Prints TAK if the first player wins, else NIE.";

fn main() {
    io::run(HELP, |io| {
        for _ in 0..io.number("the number of cases", io::ANY) {
            let (mut piles, mut last) = (Vec::new(), 0);
            for _ in 0..io.number("the number of piles", 0..=MOST_PILES) {
                last = io.number("a pile no smaller than the last", last..=u64::MAX);
                piles.push(last);
            }
            io.line(if first_player_wins(&piles) { "TAK" } else { "NIE" });
            if io.explain {
                explain(io, &piles);
            }
        }
    });
}

fn explain(io: &mut io::Io, piles: &[u64]) {
    let gaps = counted(piles).map(|index| format!("{} at pile {}", gap(piles, index), index + 1));
    io.note("a pile's gap is how much it exceeds the pile on its left");
    io.note(format!("every other gap counts, from the right: {}", io::brief(gaps, ", ")));
    io.note(format!("their xor: {}", nim_sum(piles)));
    if let Some(Move { index, left }) = winning_move(piles) {
        io.note(format!("move: pile {} to {}", index + 1, left));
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
