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
//! Write g(x) for the value of a heap, and s(x, M) for that of its split into M parts. If
//! x = q M + r with r < M, there are r parts of q + 1 and M - r parts of q. Equal values cancel in
//! pairs, so only the parities of r and M - r matter. Trying every M for every x is still too slow.
//!
//! So fix M, and deal the stones out to the M parts one at a time, as cards are dealt. In one round
//! of the deal every stone raises a part from q to q + 1, and so xors s with the same number,
//! g(q) xor g(q + 1). Two stones of one round cancel. Stones x - 1 and x are in different rounds
//! only if a round ends with stone x - 1. That is:
//!
//! ```text
//! s(x, M) = s(x - 2, M)   unless M divides x - 1.
//! ```
//!
//! Keep a count of the M that give each value: one for the even heaps, and one for the odd. To go
//! from x - 2 to x, correct it for the divisors of x - 1 alone. A sieve finds those: each M waits
//! at its next multiple.
//!
//! A split with M >= x has parts of 0 and 1 only, and is worth 0. So that is what M was worth
//! before its first correction. Since M = x is a legal move, 0 is always among the values of a heap
//! that can be split, and needs no count.
//!
//! The usual solution notes instead that x / M takes only 2 sqrt(x) values, and that for each of
//! them M and M + 2 are worth the same. It takes O(sqrt x) steps a heap, against O(log x) here.
//!
//! ## Complexity
//!
//! O(X log X) time and O(X) memory for a largest heap X, and O(1) time for each heap of the input.

use std::collections::HashSet;

const LARGEST_HEAP: u64 = 1_000_000;

/// The value of the split of a heap, given the values of the smaller heaps.
fn split_value(grundy: &[usize], heap: usize, parts: usize) -> usize {
    let (size, larger_parts) = (heap / parts, heap % parts);
    let larger = if larger_parts % 2 == 1 { grundy[size + 1] } else { 0 };
    let smaller = if (parts - larger_parts) % 2 == 1 { grundy[size] } else { 0 };
    larger ^ smaller
}

/// The Grundy values, computed only as far as the input needs them.
struct Table {
    /// F: the smallest heap that may be split.
    threshold: u64,
    grundy: Vec<usize>,
    /// `splits[x % 2][v]` is the number of M with s(x, M) = v, for the latest x and any v > 0.
    splits: [Vec<i32>; 2],
    /// The sieve's linked lists: the first M that waits at a number, and the M after each M.
    /// A list ends with 0.
    first_waiting: Vec<u32>,
    next_waiting: Vec<u32>,
}

impl Table {
    fn new(threshold: u64) -> Table {
        Table {
            threshold,
            grundy: vec![0, 0],
            splits: [vec![0; 2], vec![0; 2]],
            first_waiting: vec![0; 2 * LARGEST_HEAP as usize + 1],
            next_waiting: vec![0; LARGEST_HEAP as usize + 1],
        }
    }

    fn value(&mut self, heap: usize) -> usize {
        while self.grundy.len() <= heap {
            self.add_next_heap();
        }
        self.grundy[heap]
    }

    fn add_next_heap(&mut self) {
        let heap = self.grundy.len();
        let mut parts = self.first_waiting[heap - 1] as usize;
        while parts != 0 {
            self.splits[heap % 2][split_value(&self.grundy, heap - 2, parts)] -= 1;
            self.splits[heap % 2][split_value(&self.grundy, heap, parts)] += 1;
            let next = self.next_waiting[parts] as usize;
            self.wait(parts, heap - 1 + parts);
            parts = next;
        }
        self.wait(heap, heap);

        let mut mex = 1;
        while self.splits[heap % 2][mex] > 0 {
            mex += 1;
        }
        self.grundy.push(if heap as u64 >= self.threshold { mex } else { 0 });
        // Leave room for any xor of two values, and for the mex above it.
        if self.splits[0].len() <= 2 * mex {
            self.splits[0].resize(2 * mex + 1, 0);
            self.splits[1].resize(2 * mex + 1, 0);
        }
    }

    fn wait(&mut self, parts: usize, multiple: usize) {
        self.next_waiting[parts] = self.first_waiting[multiple];
        self.first_waiting[multiple] = parts as u32;
    }
}

const HELP: &str = "Even splits (Luogu P3235).
Reads T and F, then T games; each is N, then N positive heap sizes.
Prints one line, with 1 for each game that the first player wins and 0 for each other.";

fn main() {
    io::run(HELP, |io| {
        let count = io.number("the number of games", io::ANY);
        let mut table = Table::new(io.number("the smallest heap that splits", io::POSITIVE));
        let mut games = Vec::new();
        for game in 0..count {
            let mut sum = 0;
            if io.explain {
                let heaps = read_heaps(io);
                heaps.iter().for_each(|&heap| sum ^= table.value(heap));
                games.push(heaps);
            } else {
                for _ in 0..io.number("the number of heaps", io::ANY) {
                    sum ^= table.value(io.number("a heap size", 1..=LARGEST_HEAP) as usize);
                }
            }
            if game > 0 {
                io.write(b" ");
            }
            io.write(if sum != 0 { b"1" } else { b"0" });
        }
        io.line("");
        if io.explain {
            explain(io, &games, &table.grundy);
        }
    });
}

const MOST_EXPLAINED: u64 = 10_000_000;

fn read_heaps(io: &mut io::Io) -> Vec<usize> {
    let count = io.number("the number of heaps", 0..=MOST_EXPLAINED);
    (0..count).map(|_| io.number("a heap size", 1..=LARGEST_HEAP) as usize).collect()
}

struct Split {
    index: usize,
    parts: usize,
}

/// A split that brings `sum`, the xor of the values, to 0. By the mex, a heap has a split of every
/// value below its own.
fn winning_move(heaps: &[usize], sum: usize, grundy: &[usize]) -> Option<Split> {
    let index = heaps.iter().position(|&heap| (grundy[heap] ^ sum) < grundy[heap])?;
    let heap = heaps[index];
    let parts =
        (2..=heap).find(|&parts| split_value(grundy, heap, parts) == (grundy[heap] ^ sum))?;
    Some(Split { index, parts })
}

fn explain(io: &mut io::Io, games: &[Vec<usize>], grundy: &[usize]) {
    match games.iter().flatten().find(|&&heap| grundy[heap] > 0) {
        Some(&heap) => explain_heap(io, heap, grundy),
        None => io.note("no heap can be split, so each has the Grundy value 0"),
    }
    for (game, heaps) in games.iter().enumerate() {
        let sum = heaps.iter().fold(0, |sum, &heap| sum ^ grundy[heap]);
        if game < io::SHOWN {
            let values = heaps.iter().map(|&heap| format!("g({}) = {}", heap, grundy[heap]));
            io.note(format!("game {}: {}; xor {}", game + 1, io::brief(values, ", "), sum));
        } else if game == io::SHOWN {
            io.note("for the later games, just a move for each that is won, in their order");
        }
        if let Some(split) = winning_move(heaps, sum, grundy) {
            io.note(format!("move: split pile {} into {}", split.index + 1, split.parts));
        }
    }
}

fn explain_heap(io: &mut io::Io, heap: usize, grundy: &[usize]) {
    let (mut options, mut seen) = (Vec::new(), HashSet::new());
    for parts in 2..=heap {
        let value = split_value(grundy, heap, parts);
        if seen.insert(value) {
            let (size, larger_parts) = (heap / parts, heap % parts);
            let mut name = format!("{} of {}", parts - larger_parts, size);
            if larger_parts > 0 {
                name += &format!(" + {} of {}", larger_parts, size + 1);
            }
            options.push((format!("g({})", name), value as u64));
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
                if let Err(error) = self.read_piece().and_then(|()| self.replace_wide_blanks()) {
                    self.refuse("readable input", error);
                }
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
