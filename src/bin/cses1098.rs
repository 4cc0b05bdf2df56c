//! # Nim Game II: Bash's game (CSES 1098)
//!
//! <https://cses.fi/problemset/task/1098>
//!
//! A move takes 1, 2 or 3 sticks from one heap. A player with no move loses.
//!
//! ## Input
//!
//! The number of cases; each is `n`, then n heap sizes. The judge has 2 * 10^5 heaps in all, of 1
//! to 10^9; here all may be anything below 2^64, but n <= 10^7 under `--explain`.
//!
//! ## Output
//!
//! `first` or `second`, the winner, for each case.
//!
//! ## Idea
//!
//! Work out the first Grundy values, each the mex of the three before it:
//!
//! ```text
//! heap    0 1 2 3 4 5 6 7 8 9
//! value   0 1 2 3 0 1 2 3 0 1
//! ```
//!
//! A heap is worth its size modulo 4, by induction. A heap below 4 moves to just the smaller
//! ones. A larger heap moves to the three sizes before it, and they have the three remainders
//! other than its own. In both cases the mex is its own remainder.
//!
//! The heaps are a sum of games, so by the Sprague-Grundy theorem the player to move loses
//! exactly when the xor of the values is 0. With takes of 1 to m, the same proof gives the size
//! modulo m + 1: that is Bash's game.
//!
//! ## Complexity
//!
//! O(n) time and O(1) memory; `--explain` holds the heaps.

const MOST_TAKEN: u64 = 3;
const MOST_EXPLAINED: u64 = 10_000_000;

fn grundy(heap: u64) -> u64 {
    heap % (MOST_TAKEN + 1)
}

fn grundy_sum(heaps: impl Iterator<Item = u64>) -> u64 {
    heaps.fold(0, |sum, heap| sum ^ grundy(heap))
}

/// The index of a heap, and what to leave in it.
fn winning_move(heaps: &[u64], sum: u64) -> Option<(usize, u64)> {
    let index = heaps.iter().position(|&heap| (grundy(heap) ^ sum) < grundy(heap))?;
    let value = grundy(heaps[index]);
    Some((index, heaps[index] - value + (value ^ sum)))
}

const HELP: &str = "Nim Game II: Bash's game (CSES 1098).
Reads the number of cases; each is n, then n heap sizes.
Prints the winner, first or second.";

fn main() {
    io::run(HELP, |io| {
        let verdict = |sum: u64| if sum != 0 { "first" } else { "second" };
        for _ in 0..io.number("the number of cases", io::ANY) {
            if io.explain {
                let count = io.number("the number of heaps", 0..=MOST_EXPLAINED);
                let heaps = io.numbers(count, "a heap size", io::ANY);
                let sum = grundy_sum(heaps.iter().copied());
                io.line(verdict(sum));
                explain(io, &heaps, sum);
            } else {
                let count = io.number("the number of heaps", io::ANY);
                let sum = grundy_sum((0..count).map(|_| io.quick_number("a heap size", io::ANY)));
                io.line(verdict(sum));
            }
        }
    });
}

fn explain(io: &mut io::Io, heaps: &[u64], sum: u64) {
    if let Some(&heap) = heaps.first() {
        let left = (1..=MOST_TAKEN.min(heap)).map(|taken| heap - taken);
        let options: Vec<_> = left.map(|left| (format!("g({})", left), grundy(left))).collect();
        io.note_mex(&format!("g({})", heap), &options);
    }
    let values = heaps.iter().map(|&heap| grundy(heap));
    io.note(format!("the heaps modulo 4: {}", io::brief(values, " ")));
    io.note(format!("their xor: {}", sum));
    if let Some((index, left)) = winning_move(heaps, sum) {
        io.note(format!("a heap of {} is worth {}, which brings the xor to 0", left, grundy(left)));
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

/// Joins eight digits into twos, then fours, then one number.
fn join_digits(ones: u64) -> u64 {
    let twos = (10 * ones + (ones >> 8)) & 0x00ff00ff00ff00ff;
    let fours = (100 * twos + (twos >> 16)) & 0x0000ffff0000ffff;
    10_000 * (fours & 0xffff) + (fours >> 32)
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
