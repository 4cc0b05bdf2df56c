//! # Misere Nim (Luogu P4279)
//!
//! <https://www.luogu.com.cn/problem/P4279>
//!
//! A move takes any positive number of stones from one pile. Whoever takes the last stone
//! loses. John moves first, against his brother.
//!
//! ## Input
//!
//! The number of cases; each is `n`, then n pile sizes. The judge has 500 cases, n <= 50 and
//! piles <= 5000; here all may be anything below 2^64, but n <= 10^7 under `--explain`. With no
//! stone on the table, the player to move has won.
//!
//! ## Output
//!
//! The winner of each case, `John` or `Brother`.
//!
//! ## Idea
//!
//! Call a pile big if it has two stones or more.
//!
//! With no big pile, each move takes one stone, so the player to move wins exactly when an even
//! number are left: when the xor of the piles is 0.
//!
//! With one big pile, the player to move wins: lower it to 0 or to 1, whichever leaves an odd
//! number of single stones. Note that the xor is not 0 here, as only that pile has a high bit.
//!
//! With two or more, play ordinary Nim. From an xor of 0, every move leaves a big pile and an
//! xor that is not 0. From any other xor, Nim's move restores 0; it leaves a big pile, and with
//! an xor of 0 there must be two. So the player who keeps leaving 0 is the one who comes to face
//! a single big pile, and wins.
//!
//! In short: with a big pile the verdict is Nim's, and with none it is the opposite.
//!
//! ## Complexity
//!
//! O(n) time and O(1) memory; `--explain` holds the piles.

/// All that the verdict needs, gathered one pile at a time.
#[derive(Default)]
struct Summary {
    nim_sum: u64,
    big_piles: u64,
}

impl Summary {
    fn push(&mut self, pile: u64) {
        self.nim_sum ^= pile;
        if pile >= 2 {
            self.big_piles += 1;
        }
    }
}

/// Lowers the pile at `index` until `left` stones are left.
struct Move {
    index: usize,
    left: u64,
}

fn first_player_wins(summary: &Summary) -> bool {
    if summary.big_piles == 0 {
        summary.nim_sum == 0
    } else {
        summary.nim_sum != 0
    }
}

fn winning_move(piles: &[u64], summary: &Summary) -> Option<Move> {
    // With at most one big pile, leave an odd number of single stones: their xor is 1.
    let wanted_sum = if summary.big_piles <= 1 { 1 } else { 0 };
    for (index, &pile) in piles.iter().enumerate() {
        let left = pile ^ summary.nim_sum ^ wanted_sum;
        if left < pile {
            return Some(Move { index, left });
        }
    }
    None
}

const HELP: &str = "Misere Nim (Luogu P4279).
Reads the number of cases; each is n, then n pile sizes.
Prints John if the first player wins, else Brother.";

fn main() {
    io::run(HELP, |io| {
        let verdict = |won: bool| if won { "John" } else { "Brother" };
        for _ in 0..io.number("the number of cases", io::ANY) {
            if io.explain {
                read_and_explain(io, verdict);
                continue;
            }
            let mut summary = Summary::default();
            for _ in 0..io.number("the number of piles", io::ANY) {
                summary.push(io.number("a pile size", io::ANY));
            }
            io.line(verdict(first_player_wins(&summary)));
        }
    });
}

const MOST_EXPLAINED: u64 = 10_000_000;

/// One case under `--explain`, which must hold the piles to name a move.
fn read_and_explain(io: &mut io::Io, verdict: fn(bool) -> &'static str) {
    let (mut piles, mut summary) = (Vec::new(), Summary::default());
    for _ in 0..io.number("the number of piles", 0..=MOST_EXPLAINED) {
        let pile = io.number("a pile size", io::ANY);
        piles.push(pile);
        summary.push(pile);
    }
    io.line(verdict(first_player_wins(&summary)));
    let big_piles = piles.iter().filter(|&&pile| pile >= 2);
    io.note(format!("piles of two stones or more: {}", io::brief(big_piles, ", ")));
    io.note(format!("xor of all the piles: {}", summary.nim_sum));
    io.note(match summary.big_piles {
        0 => "each move takes one stone, so the player to move wins if an even number are left",
        1 => "there is one such pile: lower it to leave an odd number of single stones",
        _ => "there are several such piles, so as in Nim an xor of 0 is lost",
    });
    if let Some(Move { index, left }) = winning_move(&piles, &summary) {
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
