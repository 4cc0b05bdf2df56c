//! # Ferguson's game and its table
//!
//! No judge sets this problem; the format is this project's own.
//!
//! Two boxes each hold some chips. A move empties one box and shares the chips of the other
//! between both, at least one in each. A player with no move, facing (1, 1), loses.
//!
//! ## Input
//!
//! Either a bound `K` <= 20,000 (empty input means 20), or one position `m n` of positive
//! numbers below 2^64.
//!
//! ## Output
//!
//! For K: each lost position `m n` with m <= n and 2 < m + n < K, one a line, by sum and then
//! by m. For a position: the winner, `First` or `Second`.
//!
//! ## Idea
//!
//! The table comes from the rules alone, by backward induction. A move from (m, n) leads to any
//! position whose sum is m or n. So (m, n) is lost exactly when no position of sum m and none
//! of sum n is lost. Both sums are below m + n, so going up by sum, we already know.
//!
//! The table suggests a theorem: a position is lost exactly when both numbers are odd. Indeed,
//! an odd number always splits into an odd and an even part, so from two odd numbers every move
//! leaves an even one. And an even number e splits into 1 and e - 1, which are both odd. The
//! player who leaves two odd numbers can thus do so every time, and the sum falls until it is the
//! other player who faces (1, 1).
//!
//! ## Complexity
//!
//! The table takes O(K^2) time and O(K) memory; one position takes O(1).

const USUAL_BOUND: u64 = 20;
const LARGEST_BOUND: u64 = 20_000;

enum Question {
    Table { bound: usize },
    Position { m: u64, n: u64 },
}

/// Calls `visit` on each lost (m, n) with m <= n and m + n < `bound`, by sum and then by m.
fn for_each_lost(bound: usize, mut visit: impl FnMut(usize, usize)) {
    let mut some_lost_has_sum = vec![false; bound];
    for sum in 2..bound {
        for m in 1..=sum / 2 {
            let n = sum - m;
            if !some_lost_has_sum[m] && !some_lost_has_sum[n] {
                some_lost_has_sum[sum] = true;
                visit(m, n);
            }
        }
    }
}

fn first_player_wins(m: u64, n: u64) -> bool {
    m % 2 == 0 || n % 2 == 0
}

/// The position to leave.
fn winning_move(m: u64, n: u64) -> Option<(u64, u64)> {
    if m % 2 == 0 {
        Some((1, m - 1))
    } else if n % 2 == 0 {
        Some((1, n - 1))
    } else {
        None
    }
}

fn read_question(io: &mut io::Io) -> Question {
    let first =
        if io.at_end() { USUAL_BOUND } else { io.number("a bound K or a position", io::ANY) };
    // What this number means depends on whether another follows, perhaps on a later line.
    let line = io.line_number();
    let refusal = |expected: &str| format!("line {}: expected {}, found {}", line, expected, first);
    if io.at_end() {
        if first > LARGEST_BOUND {
            io.quit(2, refusal(&format!("a bound K (0 to {})", LARGEST_BOUND)));
        }
        Question::Table { bound: first as usize }
    } else {
        if first == 0 {
            io.quit(2, refusal("a number of chips (at least 1)"));
        }
        Question::Position { m: first, n: io.number("a number of chips", io::POSITIVE) }
    }
}

/// The table can have 50 million lines, so each number is turned into text only once.
fn write_table(io: &mut io::Io, bound: usize) {
    let numerals: Vec<String> = (0..bound).map(|number| number.to_string()).collect();
    let mut line = String::new();
    for_each_lost(bound, |m, n| {
        if (m, n) != (1, 1) {
            line.clear();
            line.push_str(&numerals[m]);
            line.push(' ');
            line.push_str(&numerals[n]);
            io.line(&line);
        }
    });
}

const HELP: &str = "Ferguson's game and its table.
Reads K (at most 20000; 20 if the input is empty) and prints each lost position m n with
m <= n and 2 < m + n < K. Or reads a position m n and prints the winner, First or Second.";

fn main() {
    io::run(HELP, |io| {
        let question = read_question(io);
        match question {
            Question::Table { bound } => write_table(io, bound),
            Question::Position { m, n } => {
                io.line(if first_player_wins(m, n) { "First" } else { "Second" })
            }
        }
        if io.explain {
            explain(io, question);
        }
    });
}

fn explain(io: &mut io::Io, question: Question) {
    match question {
        Question::Table { .. } => {
            io.note("(m, n) is lost when no position of sum m or of sum n is lost");
            io.note("starting from (1, 1), that gives the positions with both numbers odd");
        }
        Question::Position { m, n } => match winning_move(m, n) {
            Some((a, b)) => {
                io.note(format!("{} is even, so it splits into two odd numbers", a + b));
                io.note(format!("move: leave {} {}", a, b));
            }
            None => io.note(format!("{} and {} are both odd: any split leaves an even one", m, n)),
        },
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
