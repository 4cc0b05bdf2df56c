//! # A sum of subtraction games (AcWing 893)
//!
//! <https://www.acwing.com/problem/content/895/>
//!
//! A move removes from one heap an amount that is in a given set. A player with no move loses.
//!
//! ## Input
//!
//! `k`, k amounts, `n`, then n heap sizes. The judge has k, n <= 100 and values <= 10^4; here
//! k <= 1000, n <= 10^6, heaps go from 0 to 10^6, and amounts are positive and below 2^64.
//!
//! ## Output
//!
//! `Yes` if the first player wins, else `No`.
//!
//! ## Idea
//!
//! Knowing who wins each heap is not enough: two won heaps can add up to a win or to a loss. So
//! give each heap a Grundy value g, the mex of the values that its moves lead to: the least of
//! 0, 1, 2, ... that is not among them. With the amounts 1, 3 and 4, the heaps from 0 to 4 are
//! worth 0, 1, 0, 1, 2, and so g(5) = mex{g(4), g(2), g(1)} = mex{2, 0, 1} = 3.
//!
//! A heap of value g can thus move to every value below g, and never to g. That is all that the
//! proof for Nim needs. If the xor of the values is 0, any move changes one value, and so the xor.
//! If the xor is s > 0, some heap's value g has the highest bit of s; then g xor s is below g, so
//! that heap can move to it, which makes the xor 0.
//!
//! A player who leaves an xor of 0 can therefore do so after every reply, and is never stuck.
//! A move may raise a value, but it always lowers a heap, so the game ends. Hence the player to
//! move loses exactly when the xor is 0. This is the Sprague-Grundy theorem.
//!
//! ## Complexity
//!
//! O(k H + n) time and O(k + H + n) memory, where H is the largest heap.

const MOST_AMOUNTS: u64 = 1000;
const MOST_HEAPS: u64 = 1_000_000;
const LARGEST_HEAP: u64 = 1_000_000;

/// The Grundy value of each heap size from 0 to `largest`.
fn grundy_table(largest: u64, amounts: &[u64]) -> Vec<usize> {
    let mut grundy = vec![0; largest as usize + 1];
    // The mex of k values is at most k. Stamping a value with the heap spares clearing the list.
    let mut reached_from = vec![u64::MAX; amounts.len() + 1];
    for heap in 0..=largest {
        for &amount in amounts {
            if amount <= heap {
                reached_from[grundy[(heap - amount) as usize]] = heap;
            }
        }
        let mut mex = 0;
        while reached_from[mex] == heap {
            mex += 1;
        }
        grundy[heap as usize] = mex;
    }
    grundy
}

fn grundy_sum(heaps: &[u64], grundy: &[usize]) -> usize {
    let mut sum = 0;
    for &heap in heaps {
        sum ^= grundy[heap as usize];
    }
    sum
}

const HELP: &str = "A sum of subtraction games (AcWing 893).
Reads k, the k amounts that a move may take, n, then n heap sizes.
Prints Yes if the first player wins, else No.";

fn main() {
    io::run(HELP, |io| {
        let count = io.number("the number of amounts", 0..=MOST_AMOUNTS);
        let amounts = io.numbers(count, "an amount", io::POSITIVE);
        let count = io.number("the number of heaps", 0..=MOST_HEAPS);
        let heaps = io.numbers(count, "a heap size", 0..=LARGEST_HEAP);
        let largest = heaps.iter().copied().max().unwrap_or(0);
        let grundy = grundy_table(largest, &amounts);
        io.line(if grundy_sum(&heaps, &grundy) != 0 { "Yes" } else { "No" });
        if io.explain {
            explain(io, &heaps, &amounts, &grundy);
        }
    });
}

struct Move {
    /// The heap's place in the input, from 0.
    index: usize,
    left: u64,
}

/// The sizes that one move can leave of a heap.
fn options(heap: u64, amounts: &[u64]) -> Vec<u64> {
    amounts.iter().filter_map(|&amount| heap.checked_sub(amount)).collect()
}

fn winning_move(heaps: &[u64], amounts: &[u64], grundy: &[usize]) -> Option<Move> {
    let sum = grundy_sum(heaps, grundy);
    let value = |heap: u64| grundy[heap as usize];
    let index = heaps.iter().position(|&heap| (value(heap) ^ sum) < value(heap))?;
    let wanted = value(heaps[index]) ^ sum;
    let left = options(heaps[index], amounts).into_iter().find(|&left| value(left) == wanted)?;
    Some(Move { index, left })
}

fn explain(io: &mut io::Io, heaps: &[u64], amounts: &[u64], grundy: &[usize]) {
    let value = |heap: u64| grundy[heap as usize];
    io.note(format!("Grundy values of sizes 0, 1, 2, ...: {}", io::brief(grundy.iter(), " ")));
    let largest = grundy.len() as u64 - 1;
    let mut reached = Vec::new();
    for left in options(largest, amounts) {
        reached.push((format!("g({})", left), value(left) as u64));
    }
    io.note_mex(&format!("g({})", largest), &reached);

    let describe = |index: usize| {
        format!("pile {}: size {}, value {}", index + 1, heaps[index], value(heaps[index]))
    };
    io.note(io::brief((0..heaps.len()).map(describe), "\n"));
    io.note(format!("xor of the values: {}", grundy_sum(heaps, grundy)));
    if let Some(Move { index, left }) = winning_move(heaps, amounts, grundy) {
        let (old, new) = (value(heaps[index]), value(left));
        io.note(format!("turning a value of {} into g({}) = {} makes it 0", old, left, new));
        io.note(format!("move: pile {} to {}", index + 1, left));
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
