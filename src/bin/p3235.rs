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
                io.output.push(b' ');
            }
            io.output.push(if sum != 0 { b'1' } else { b'0' });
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
