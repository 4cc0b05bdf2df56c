//! # Distinct Numbers (AtCoder ARC137 C)
//!
//! <https://atcoder.jp/contests/arc137/tasks/arc137_c>
//!
//! There is a set of non-negative numbers. A move replaces the largest by a smaller non-negative
//! number that is not in the set. A player with no move loses, and Alice moves first.
//!
//! ## Input
//!
//! `N` >= 2, then N increasing numbers. The judge has N <= 3 * 10^5 and numbers <= 10^9; here all
//! may be anything below 2^64. Numbers that do not increase are refused.
//!
//! ## Output
//!
//! The winner, `Alice` or `Bob`.
//!
//! ## Idea
//!
//! Call a free number below the largest a hole. The player to move loses exactly when the two
//! largest numbers are neighbours and the number of holes is even. The maximum falls with every
//! move, so the game ends, and its final position, 0 to N - 1, is of this kind.
//!
//! If the two largest are neighbours, every move lowers the maximum by 1 and uses up one hole.
//! So an even count turns odd. From an odd count, fill the highest hole: the two largest are
//! neighbours again, and the count is even.
//!
//! If they are not neighbours, let s be the second largest, with h holes below it. If h is even,
//! move to s + 1, which leaves neighbours and h holes. If h is odd, fill the highest hole below s,
//! which leaves neighbours and h - 1 holes. Either way the player to move wins.
//!
//! That last case can be seen with no counting, by strategy stealing. If the move to s + 1 loses,
//! the opponent has a winning reply to it, into a hole below s. We could go there at once.
//!
//! ## Complexity
//!
//! O(N) time and O(1) memory.

/// All that matters of the set, gathered one number at a time, in increasing order.
struct Summary {
    largest: u64,
    second: u64,
    holes_below_second: u64,
    /// It has no meaning while there is no such hole.
    highest_hole_below_second: u64,
}

impl Summary {
    fn new(smallest: u64, next: u64) -> Summary {
        Summary {
            largest: next,
            second: smallest,
            holes_below_second: smallest,
            highest_hole_below_second: smallest.saturating_sub(1),
        }
    }

    fn holes_on_top(&self) -> u64 {
        self.largest - self.second - 1
    }

    fn push(&mut self, number: u64) {
        if self.holes_on_top() > 0 {
            self.holes_below_second += self.holes_on_top();
            self.highest_hole_below_second = self.largest - 1;
        }
        self.second = self.largest;
        self.largest = number;
    }
}

/// The number that replaces the largest.
fn winning_move(set: &Summary) -> Option<u64> {
    if set.holes_below_second % 2 == 1 {
        Some(set.highest_hole_below_second)
    } else if set.holes_on_top() > 0 {
        Some(set.second + 1)
    } else {
        None
    }
}

fn first_player_wins(set: &Summary) -> bool {
    winning_move(set).is_some()
}

fn read_above(io: &mut io::Io, previous: u64) -> u64 {
    let number = io.quick_number("a number", io::ANY);
    if number <= previous {
        io.refuse(&format!("a number above {}", previous), number);
    }
    number
}

const HELP: &str = "Distinct Numbers (AtCoder ARC137 C).
Reads N (at least 2), then N increasing numbers.
Prints Alice if the first player wins, else Bob.";

fn main() {
    io::run(HELP, |io| {
        let count = io.number("the size of the set", 2..=u64::MAX);
        let smallest = io.number("a number", io::ANY);
        let mut set = Summary::new(smallest, read_above(io, smallest));
        for _ in 2..count {
            set.push(read_above(io, set.largest));
        }
        io.line(if first_player_wins(&set) { "Alice" } else { "Bob" });
        if io.explain {
            explain(io, &set);
        }
    });
}

fn explain(io: &mut io::Io, set: &Summary) {
    io.note(format!(
        "the two largest are {} and {}; free numbers below both: {}",
        set.second, set.largest, set.holes_below_second
    ));
    io.note("a position is lost when those two are neighbours and that count is even");
    if let Some(number) = winning_move(set) {
        io.note(format!("move: replace {} by {}", set.largest, number));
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
