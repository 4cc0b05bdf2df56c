//! # Splitting beans (Luogu P3185)
//!
//! <https://www.luogu.com.cn/problem/P3185>
//!
//! Bottles 0 to n - 1 hold beans. A move chooses i < j <= k, takes a bean from bottle i, and adds
//! one to bottle j and one to bottle k. A player with no move loses.
//!
//! ## Input
//!
//! The number of cases; each is `n`, then n bean counts. The judge has 10 cases, n <= 21 and
//! counts <= 10^4; here 1 <= n <= 256, and a count may be anything below 2^64.
//!
//! ## Output
//!
//! Two lines a case: the lexicographically least winning `i j k`, counted from 0, or `-1 -1 -1`;
//! then the number of winning moves.
//!
//! ## Idea
//!
//! Every move adds a bean, and yet the game ends. Let a bean weigh 3^d if d bottles come after its
//! own. A move takes away 3^d and adds at most 2 * 3^(d-1), so the total weight always falls.
//!
//! The separate games here are the beans, not the bottles: what happens to one bean never
//! affects another. A bean in bottle i turns into two beans further on, so its Grundy value g(i)
//! is the mex of g(j) xor g(k) over i < j <= k. It depends on d alone:
//!
//! ```text
//! d     | 0  1  2  3  4  5   6   7   8   9  10  ...  20
//! value | 0  1  2  4  7  8  11  13  14  16  19  ...  38
//! ```
//!
//! After the 0, these are the numbers with an odd count of one bits. That is worth noticing, but
//! the mex is cheap, so the code does not rest on it.
//!
//! The position's value s is the xor over all beans. Equal values cancel, so only bottles with
//! an odd count add to it. The move (i, j, k) changes s by g(i) xor g(j) xor g(k), and wins
//! exactly when that equals s. It needs a bean in bottle i, but the count there may be even.
//!
//! ## Complexity
//!
//! O(n^3) time a case, and O(n) memory.

const MOST_BOTTLES: u64 = 256;

/// Takes a bean from bottle i, and adds one to j and one to k.
#[derive(Clone, Copy)]
struct Move {
    i: usize,
    j: usize,
    k: usize,
}

struct WinningMoves {
    least: Option<Move>,
    count: u64,
}

/// The Grundy value of one bean in each bottle.
fn grundy_table(bottles: usize) -> Vec<usize> {
    let mut grundy = vec![0; bottles];
    let mut bound = 1; // A power of two above every value so far, and so above every xor of two.
    for i in (0..bottles).rev() {
        let mut reached = vec![false; bound + 1];
        for j in i + 1..bottles {
            for k in j..bottles {
                reached[grundy[j] ^ grundy[k]] = true;
            }
        }
        let mut mex = 0;
        while reached[mex] {
            mex += 1;
        }
        grundy[i] = mex;
        if mex == bound {
            bound *= 2;
        }
    }
    grundy
}

fn grundy_sum(beans: &[u64], grundy: &[usize]) -> usize {
    let mut sum = 0;
    for (bottle, &count) in beans.iter().enumerate() {
        if count % 2 == 1 {
            sum ^= grundy[bottle];
        }
    }
    sum
}

fn winning_moves(beans: &[u64], grundy: &[usize]) -> WinningMoves {
    let sum = grundy_sum(beans, grundy);
    let mut winning = WinningMoves { least: None, count: 0 };
    for i in 0..beans.len() {
        if beans[i] == 0 {
            continue;
        }
        for j in i + 1..beans.len() {
            for k in j..beans.len() {
                if (grundy[i] ^ grundy[j] ^ grundy[k]) == sum {
                    if winning.count == 0 {
                        winning.least = Some(Move { i, j, k });
                    }
                    winning.count += 1;
                }
            }
        }
    }
    winning
}

const HELP: &str = "Splitting beans (Luogu P3185).
Reads the number of cases; each is n, then the beans in each of n bottles.
Prints the least winning move i j k, or -1 -1 -1, and then the number of winning moves.";

fn main() {
    io::run(HELP, |io| {
        for _ in 0..io.number("the number of cases", io::ANY) {
            let bottles = io.number("the number of bottles", 1..=MOST_BOTTLES);
            let beans = io.numbers(bottles, "a number of beans", io::ANY);
            let grundy = grundy_table(beans.len());
            let winning = winning_moves(&beans, &grundy);
            match winning.least {
                Some(Move { i, j, k }) => io.line(&format!("{} {} {}", i, j, k)),
                None => io.line("-1 -1 -1"),
            }
            io.line(&winning.count.to_string());
            if io.explain {
                explain(io, &beans, &grundy, winning.least);
            }
        }
    });
}

/// Works out the value of the fourth bottle from the end, whose six moves fit on a line.
fn explain_mex(io: &mut io::Io, grundy: &[usize]) {
    let i = grundy.len().saturating_sub(4);
    let mut reached = Vec::new();
    for j in i + 1..grundy.len() {
        for k in j..grundy.len() {
            reached.push((format!("g({}) xor g({})", j, k), (grundy[j] ^ grundy[k]) as u64));
        }
    }
    io.note_mex(&format!("g({})", i), &reached);
}

fn explain(io: &mut io::Io, beans: &[u64], grundy: &[usize], least: Option<Move>) {
    io.note(format!("Grundy value of a bean in each bottle: {}", io::brief(grundy.iter(), " ")));
    explain_mex(io, grundy);
    let odd = (0..beans.len()).filter(|&bottle| beans[bottle] % 2 == 1);
    io.note(format!("bottles with an odd count: {}", io::brief(odd, ", ")));
    io.note(format!("xor of their values: {}", grundy_sum(beans, grundy)));
    if let Some(Move { i, j, k }) = least {
        let values = format!("{} xor {} xor {}", grundy[i], grundy[j], grundy[k]);
        io.note(format!("g({}) xor g({}) xor g({}) = {} cancels it", i, j, k, values));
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
