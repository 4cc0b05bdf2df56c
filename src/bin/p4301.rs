//! # New Nim (Luogu P4301)
//!
//! <https://www.luogu.com.cn/problem/P4301>
//!
//! Each player's first turn removes any set of whole heaps: perhaps none, but never all that are
//! there. From then on the game is Nim: take any number of matches from one heap, and lose if
//! there are none.
//!
//! ## Input
//!
//! `k`, then k positive heap sizes. The judge has k <= 100 and heaps <= 10^9; here
//! 1 <= k <= 10^6, and a heap may be anything below 2^64.
//!
//! ## Output
//!
//! The fewest matches that a winning first turn removes. The statement's `-1`, for no such turn,
//! never occurs.
//!
//! ## Idea
//!
//! The first player starts the game of Nim, and loses it exactly when the xor of the heaps is 0.
//! The second player may leave any non-empty subset of the heaps. So the first turn wins exactly
//! when no non-empty subset of what it keeps has xor 0. Such heaps are called independent: read as
//! vectors of bits, they are linearly independent modulo 2. One heap alone is, so some turn wins.
//!
//! To keep the most matches, go through the heaps from the largest down, and keep each one that is
//! no xor of heaps kept before. Of 6, 5, 3 and 1 that keeps all but 3, which is 6 xor 5. The kept
//! heaps are independent, since in a subset with xor 0 the last would be the xor of the others.
//!
//! No winning turn keeps more. Fix any x, call a heap large if it has x matches or more, and say
//! that we kept r large heaps. Every large heap is a xor of those r, and there are only 2^r such
//! xors. Any r + 1 large heaps have more subsets than that, so two subsets have the same xor, and
//! the heaps in just one of the two have xor 0. So no winning turn keeps more large heaps than we
//! do. Adding these counts over x = 1, 2, 3, ... gives the number of matches kept.
//!
//! A linear basis tests whether a heap is a xor of the kept ones. It holds numbers that have the
//! same xors as the kept heaps, but no two with the same highest bit. A xor of some of them has the
//! highest bit of the largest. So cancel the heap's highest bit again and again: either 0 is left,
//! or a number with a new highest bit, which joins the basis.
//!
//! ## Complexity
//!
//! O(k log k + 64 k) time and O(k) memory.

const MOST_HEAPS: u64 = 1_000_000;

struct Basis {
    /// For each bit, the member whose highest bit it is, or 0.
    by_highest_bit: [u64; 64],
}

impl Basis {
    /// Adds a number, unless it is a xor of earlier ones. Says whether it did.
    fn insert(&mut self, mut number: u64) -> bool {
        while number != 0 {
            let bit = 63 - number.leading_zeros() as usize;
            if self.by_highest_bit[bit] == 0 {
                self.by_highest_bit[bit] = number;
                return true;
            }
            number ^= self.by_highest_bit[bit];
        }
        false
    }
}

/// The sizes of the heaps that the best first turn keeps, largest first. No two are equal.
fn kept_heaps(heaps: &[u64]) -> Vec<u64> {
    let mut sorted = heaps.to_vec();
    sorted.sort_unstable();
    let mut basis = Basis { by_highest_bit: [0; 64] };
    let mut kept = Vec::new();
    for &heap in sorted.iter().rev() {
        if basis.insert(heap) {
            kept.push(heap);
        }
    }
    kept
}

fn matches_in(heaps: &[u64]) -> u128 {
    heaps.iter().map(|&heap| u128::from(heap)).sum()
}

const HELP: &str = "New Nim (Luogu P4301).
Reads k, then k positive heap sizes.
Prints the fewest matches that a winning first turn removes.";

fn main() {
    io::run(HELP, |io| {
        let count = io.number("the number of heaps", 1..=MOST_HEAPS);
        let heaps = io.numbers(count, "a heap size", io::POSITIVE);
        let kept = kept_heaps(&heaps);
        io.line(&(matches_in(&heaps) - matches_in(&kept)).to_string());
        if io.explain {
            explain(io, &heaps, kept);
        }
    });
}

fn explain(io: &mut io::Io, heaps: &[u64], mut kept: Vec<u64>) {
    io.note("from the largest down, keep each heap that is no xor of heaps kept before");
    io.note(format!("kept: {}", io::brief(kept.iter(), ", ")));
    io.note("no non-empty subset of these has xor 0, so every reply leaves a won game of Nim");
    // Of several heaps of one size, the first is the one that is kept.
    let mut removed = String::new();
    for (index, heap) in heaps.iter().enumerate() {
        if kept.contains(heap) {
            kept.retain(|size| size != heap);
        } else {
            removed += &format!(" {}", index + 1);
        }
    }
    io.note(format!("move: remove{}", if removed.is_empty() { " nothing" } else { &removed }));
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
