//! # HRPA, or Fibonacci Nim (Luogu P6487)
//!
//! <https://www.luogu.com.cn/problem/P6487>
//!
//! There is one heap. The first move takes any positive amount, even all of it; each later move
//! takes at most twice as much as the one before. Whoever takes the last stone wins.
//!
//! ## Input
//!
//! The heap size `n`. The judge has 2 <= n <= 10^15; here any positive number below 2^64.
//!
//! ## Output
//!
//! The smallest first take that wins.
//!
//! ## Idea
//!
//! The heaps that can be won only by taking all are 1, 2, 3, 5, 8, ...: the Fibonacci numbers. Call
//! them F(1), F(2), ..., and let F(0) = 1, so that F(i + 1) = F(i) + F(i - 1).
//!
//! Zeckendorf's theorem: every n > 0 is, in exactly one way, a sum of some of F(1), F(2), ... of
//! which no two are neighbours. That sum is its Zeckendorf form.
//!
//! The form exists. Take the largest F(i) that fits. The rest is below F(i + 1) - F(i) = F(i - 1),
//! so by induction it is 0 or has a form, and that form holds neither F(i) nor its neighbour.
//!
//! There is no other. By induction, a form whose largest term is F(i) adds up to less than
//! F(i) + F(i - 1) = F(i + 1). So that term must be the largest that fits, and so on for the rest.
//!
//! Let z(n) be the least term. We show by induction on n that the player to move wins exactly when
//! allowed to take z(n), and that no smaller take wins.
//!
//! Taking z(n) = F(i) wins. Either the heap is gone, or the next term is at least F(i + 2), which
//! is more than 2 F(i). Then the opponent may not take the new least term.
//!
//! Taking k < z(n) loses. The other terms stay, and the form of z(n) - k comes in place of z(n).
//! Let F(j) be its least term. If F(j) > 2k, then k < F(j - 1), as no Fibonacci number is more than
//! twice the one before. The forms of z(n) - k and of k would then join into a second form of
//! z(n). There is only one, so F(j) <= 2k, and the opponent may take the new least term.
//!
//! ## Complexity
//!
//! O(log^2 n) time and O(log n) memory.

/// The largest Fibonacci number that is at most `most`, which must be positive.
fn largest_fibonacci(most: u64) -> u64 {
    let (mut previous, mut current) = (1, 1);
    // The test is not `previous + current <= most`, because the sum can overflow.
    while previous <= most - current {
        let next = previous + current;
        previous = current;
        current = next;
    }
    current
}

/// The terms of the Zeckendorf form, least first.
fn zeckendorf(heap: u64) -> Vec<u64> {
    let (mut terms, mut rest) = (Vec::new(), heap);
    while rest > 0 {
        let term = largest_fibonacci(rest);
        terms.push(term);
        rest -= term;
    }
    terms.reverse();
    terms
}

/// The smallest winning take from a heap that is not empty.
fn winning_move(heap: u64) -> u64 {
    zeckendorf(heap)[0]
}

const HELP: &str = "HRPA, or Fibonacci Nim (Luogu P6487).
Reads a positive heap size.
Prints the smallest first take that wins.";

fn main() {
    io::run(HELP, |io| {
        let heap = io.number("a heap size", io::POSITIVE);
        io.line(&winning_move(heap).to_string());
        if io.explain {
            explain(io, heap);
        }
    });
}

fn explain(io: &mut io::Io, heap: u64) {
    let take = winning_move(heap);
    io.note(format!("Zeckendorf form: {} = {}", heap, io::brief(zeckendorf(heap).iter(), " + ")));
    io.note(format!("the least term, {}, is the smallest take that wins", take));
    io.note(format!(
        "under the classic rule, where the first move may not take all, the {} player wins",
        if take < heap { "first" } else { "second" }
    ));
    io.note(format!("move: take {}", take));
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
