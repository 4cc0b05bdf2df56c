//! # Even splits (Luogu P3235)
//!
//! <https://www.luogu.com.cn/problem/P3235>
//!
//! A move splits a heap of x >= F stones into M heaps, 2 <= M <= x, whose sizes differ by at
//! most 1. A player with no move loses.
//!
//! ## Input
//!
//! `T F`, then T games; each is `N`, then N positive heap sizes. The judge has T and N below 100,
//! and F and the heaps below 10^5. Here heaps are at most 10^6 and the rest may be anything, but
//! N <= 10^7 under `--explain`.
//!
//! ## Output
//!
//! One line, with `1` for each game that the first player wins and `0` for each other.
//!
//! ## Idea
//!
//! Each heap is a game of its own, and a move turns it into a sum of several (Multi-SG). By the
//! Sprague-Grundy theorem a split is worth the xor of its parts, a heap is worth the mex of its
//! splits, and the first player wins when the xor of the heaps is not 0.
//!
//! Write g(x) for the value of a heap. If x = q M + r with r < M, its split into M parts has r
//! parts of q + 1 and M - r parts of q. Equal values cancel in pairs, so the split is worth
//!
//! ```text
//! (g(q + 1) if r is odd) xor (g(q) if M - r is odd).
//! ```
//!
//! Trying every M is still too slow. But the quotient q = x / M takes at most 2 sqrt(x) values:
//! either M <= sqrt(x), or q is. The M that share a quotient q are a block, which ends at x / q.
//! Within a block, going from M to M + 2 takes 2q from r and adds 2q + 2 to M - r. Both keep their
//! parity, so the split keeps its value. Hence the first two M of each block give all the values.
//! For x = 20 and q = 2, the block is M = 7 to 10:
//!
//! ```text
//! M                  7      8      9      10
//! parts of 3, of 2   6, 1   4, 4   2, 7   0, 10
//! value              g(2)   0      g(2)   0
//! ```
//!
//! A value is worked out when it is first needed, and then remembered. The parts are at most half
//! the heap, rounded up, so the recursion is at most 20 deep.
//!
//! ## Complexity
//!
//! O(sqrt(x)) time for each different heap x that is met. One heap X leads to O(sqrt(X)) others and
//! takes O(X^(3/4)) in all; every heap up to X takes O(X sqrt(X)). O(X) memory.

use std::collections::HashSet;

const LARGEST_HEAP: u64 = 1_000_000;

/// A move: into how many parts, and what they are worth together.
struct Split {
    parts: u32,
    value: u32,
}

fn mex(options: &[Split]) -> u32 {
    let mut is_reached = vec![false; options.len()];
    for &Split { value, .. } in options {
        if (value as usize) < options.len() {
            is_reached[value as usize] = true;
        }
    }
    is_reached.iter().take_while(|&&reached| reached).count() as u32
}

/// Equal values cancel in pairs.
fn xor_of_copies(value: u32, copies: u32) -> u32 {
    if copies % 2 == 1 {
        value
    } else {
        0
    }
}

/// The Grundy values that have been needed so far.
struct Memo {
    /// F: the smallest heap that may be split.
    threshold: u64,
    known: Vec<Option<u32>>,
}

impl Memo {
    fn new(threshold: u64) -> Memo {
        Memo { threshold, known: Vec::new() }
    }

    #[inline]
    fn grundy(&mut self, heap: u32) -> u32 {
        match self.known.get(heap as usize) {
            Some(&Some(value)) => value,
            _ => self.work_out(heap),
        }
    }

    fn work_out(&mut self, heap: u32) -> u32 {
        let value = if u64::from(heap) < self.threshold { 0 } else { mex(&self.splits(heap)) };
        if self.known.len() <= heap as usize {
            self.known.resize(heap as usize + 1, None);
        }
        self.known[heap as usize] = Some(value);
        value
    }

    /// The first two splits of each block of equal quotient, by rising number of parts.
    fn splits(&mut self, heap: u32) -> Vec<Split> {
        let mut splits = Vec::new();
        let mut first = 2;
        while first <= heap {
            let size = heap / first;
            // Below the square root each block is a single M, which saves a division.
            let last = if first < size { first } else { heap / size };
            let of_smaller = self.grundy(size);
            // If `first` divides the heap, the block ends there, and no part is larger.
            let of_larger = if heap % first > 0 { self.grundy(size + 1) } else { 0 };
            let split = |parts: u32| {
                let larger = heap - size * parts;
                let smaller = parts - larger;
                let value = xor_of_copies(of_larger, larger) ^ xor_of_copies(of_smaller, smaller);
                Split { parts, value }
            };
            splits.push(split(first));
            if first < last {
                splits.push(split(first + 1));
            }
            first = last + 1;
        }
        splits
    }

    fn sum(&mut self, heaps: &[u32]) -> u32 {
        heaps.iter().fold(0, |sum, &heap| sum ^ self.grundy(heap))
    }
}

const HELP: &str = "Even splits (Luogu P3235).
Reads T and F, then T games; each is N, then N positive heap sizes.
Prints one line, with 1 for each game that the first player wins and 0 for each other.";

fn main() {
    io::run(HELP, |io| {
        let count = io.number("the number of games", io::ANY);
        let mut memo = Memo::new(io.number("the smallest heap that splits", io::POSITIVE));
        let mut games = Vec::new();
        for game in 0..count {
            let mut sum = 0;
            if io.explain {
                let heaps = read_heaps(io);
                sum = memo.sum(&heaps);
                games.push(heaps);
            } else {
                for _ in 0..io.number("the number of heaps", io::ANY) {
                    sum ^= memo.grundy(io.number("a heap size", 1..=LARGEST_HEAP) as u32);
                }
            }
            if game > 0 {
                io.write(b" ");
            }
            io.write(if sum != 0 { b"1" } else { b"0" });
        }
        io.line("");
        if io.explain {
            explain(io, &games, &mut memo);
        }
    });
}

const MOST_EXPLAINED: u64 = 10_000_000;

fn read_heaps(io: &mut io::Io) -> Vec<u32> {
    let count = io.number("the number of heaps", 0..=MOST_EXPLAINED);
    (0..count).map(|_| io.number("a heap size", 1..=LARGEST_HEAP) as u32).collect()
}

struct Move {
    index: usize,
    parts: u32,
}

/// A split that brings `sum`, the xor of the values, to 0. By the mex, a heap has a split of every
/// value below its own.
fn winning_move(heaps: &[u32], sum: u32, memo: &mut Memo) -> Option<Move> {
    let index = heaps.iter().position(|&heap| (memo.grundy(heap) ^ sum) < memo.grundy(heap))?;
    let target = memo.grundy(heaps[index]) ^ sum;
    let split = memo.splits(heaps[index]).into_iter().find(|split| split.value == target)?;
    Some(Move { index, parts: split.parts })
}

fn explain(io: &mut io::Io, games: &[Vec<u32>], memo: &mut Memo) {
    match games.iter().flatten().find(|&&heap| memo.grundy(heap) > 0) {
        Some(&heap) => explain_heap(io, heap, memo),
        None => io.note("no heap can be split, so each has the Grundy value 0"),
    }
    for (game, heaps) in games.iter().enumerate() {
        let sum = memo.sum(heaps);
        if game < io::SHOWN {
            let values = heaps.iter().map(|&heap| format!("g({}) = {}", heap, memo.grundy(heap)));
            io.note(format!("game {}: {}; xor {}", game + 1, io::brief(values, ", "), sum));
        } else if game == io::SHOWN {
            io.note("for the later games, just a move for each that is won, in their order");
        }
        if let Some(Move { index, parts }) = winning_move(heaps, sum, memo) {
            io.note(format!("move: split pile {} into {}", index + 1, parts));
        }
    }
}

fn explain_heap(io: &mut io::Io, heap: u32, memo: &mut Memo) {
    let (mut options, mut seen) = (Vec::new(), HashSet::new());
    for Split { parts, value } in memo.splits(heap) {
        if seen.insert(value) {
            let (size, larger) = (heap / parts, heap % parts);
            let mut name = format!("{} of {}", parts - larger, size);
            if larger > 0 {
                name += &format!(" + {} of {}", larger, size + 1);
            }
            options.push((format!("g({})", name), u64::from(value)));
        }
    }
    io.note("a split is worth the xor of its parts; here is a heap with one split of each value");
    io.note_mex(&format!("g({})", heap), &options);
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
    /// Works out one mex: `g(5) = mex{g(4), g(2), g(1)} = mex{2, 0, 1} = 3`. Each option is the
    /// name of a position that one move leads to, and its Grundy value.
    fn note_mex(&mut self, position: &str, options: &[(String, u64)]) {
        let values: std::collections::HashSet<u64> = options.iter().map(|o| o.1).collect();
        let mex = (0..).take_while(|value| values.contains(value)).count();
        self.note(if options.is_empty() {
            format!("{} = mex{{}} = 0, as there is no move", position)
        } else {
            let names = io::brief(options.iter().map(|(name, _)| name), ", ");
            let values = io::brief(options.iter().map(|(_, value)| value), ", ");
            format!("{} = mex{{{}}} = mex{{{}}} = {}", position, names, values, mex)
        });
    }
}
