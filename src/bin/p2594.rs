//! # Turning coins on a board (Luogu P2594)
//!
//! <https://www.luogu.com.cn/problem/P2594>
//!
//! A move flips a set of coins that is connected through shared sides. One of them, the corner,
//! has all the others weakly above it and to its left, and must go from tails to heads. A player
//! with no move loses. On a board of one row, this is the ruler game.
//!
//! ## Input
//!
//! The number of cases; each is `n m`, then n rows of m letters `H` or `T`, in either case. The
//! judge has 50 cases and n, m <= 100; here 1 <= n * m <= 10^7.
//!
//! ## Output
//!
//! `-_-` if the first player wins, else `=_=`, for each case. `--explain` names a move on boards
//! of one row or one column.
//!
//! ## Idea
//!
//! Flipping a tail back to heads is as good as putting a second tail on it, since two equal
//! games cancel. So each tail is a game of its own, and the board's Grundy value is the xor of
//! theirs. A tail's value is the mex, over its moves, of the xor of the other coins flipped.
//!
//! In the first row or column, coin k is worth L, the largest power of two that divides k. By
//! induction, coins 1 to m xor to G(m) = m xor (m >> 1), so flipping m + 1 to k leaves
//! G((k - 1) xor m). As k - 1 ends in the ones of L - 1, the choices k - L <= m < k give every
//! value below L. L itself is G(2L - 1), and would need m = k, which flips nothing.
//!
//! Any other coin (i, j) is worth 2^d, with d = i + j - 2. The coins that go with it are worth
//! smaller powers of two, so no move reaches 2^d. To reach any less, say for j >= i, flip the path
//! up column j and left along row 1. Beside it, in column j - 1 and in row 2, lies a coin worth
//! each of 2, 4, ..., 2^(d-1); add those that correct the value. To correct the last bit, leave out
//! (1, 1). That strands (2, 1) if it was added and (2, 2) was not; then drop both (2, 1) and
//! (1, 2), which are worth 2 each.
//!
//! Every value is one bit, but it can lie past bit 128, so the xor is a list of bits.
//!
//! ## Complexity
//!
//! O(n m) time and O(n + m) memory; `--explain` holds the board.

/// The tail at this row and column, counted from 0, has Grundy value 2 to this power.
fn exponent(row: usize, column: usize) -> usize {
    if row == 0 || column == 0 {
        (row + column + 1).trailing_zeros() as usize
    } else {
        row + column
    }
}

fn is_tail(letter: u8) -> bool {
    letter.eq_ignore_ascii_case(&b'T')
}

/// Adds the tails of one row to a Grundy value, which is held as a list of bits.
fn add_row(grundy: &mut [bool], row: usize, letters: &[u8]) {
    for (column, &letter) in letters.iter().enumerate() {
        grundy[exponent(row, column)] ^= is_tail(letter);
    }
}

/// The first and the last coin to flip, counted from 1, on a board of one row or column.
fn winning_move(line: &[u8]) -> Option<(usize, usize)> {
    let value = |coin: usize| 1usize << coin.trailing_zeros();
    let mut tails = (1..=line.len()).filter(|&coin| is_tail(line[coin - 1]));
    let mut sum = tails.clone().fold(0, |sum, coin| sum ^ value(coin));
    let last = tails.find(|&coin| value(coin) <= sum && sum < 2 * value(coin))?;
    let mut first = last + 1;
    while sum != 0 {
        first -= 1;
        sum ^= value(first);
    }
    Some((first, last))
}

fn explain(io: &mut io::Io, board: &[u8], columns: usize, grundy: &[bool]) {
    io.note("a tail is shown by e, where its Grundy value is 2^e:");
    let rows = board.chunks(columns).enumerate().map(|(row, letters)| {
        let coins = letters.iter().enumerate().map(|(column, &letter)| {
            let shown =
                if is_tail(letter) { exponent(row, column).to_string() } else { ".".into() };
            format!("{:>2}", shown)
        });
        io::brief(coins, " ")
    });
    io.note(io::brief(rows, "\n"));
    let bits = (0..grundy.len()).rev().filter(|&bit| grundy[bit]).map(|bit| format!("2^{}", bit));
    let sum = if grundy.contains(&true) { io::brief(bits, " + ") } else { "0".to_string() };
    io.note(format!("the board's Grundy value: {}", sum));
    if columns == 1 || columns == board.len() {
        if let Some((first, last)) = winning_move(board) {
            io.note(format!("move: flip {} to {}", first, last));
        }
    }
}

const HELP: &str = "Turning coins on a board (Luogu P2594).
Reads the number of cases; each is n m, then n rows of m letters H or T.
Prints -_- if the first player wins, else =_=.";

fn main() {
    io::run(HELP, |io| {
        for _ in 0..io.number("the number of cases", io::ANY) {
            let rows = io.number("the number of rows", 1..=10_000_000);
            let columns = io.number("the number of columns", 1..=10_000_000 / rows) as usize;
            let what = format!("a row of {} letters H or T", columns);
            let is_coin = |letter: &u8| is_tail(*letter) | letter.eq_ignore_ascii_case(&b'H');
            let mut grundy = vec![false; rows as usize + columns];
            let (mut board, keep) = (Vec::new(), io.explain);
            for row in 0..rows as usize {
                let letters = io.word(&what, |w| w.len() == columns && w.iter().all(is_coin));
                add_row(&mut grundy, row, letters);
                if keep {
                    board.extend_from_slice(letters);
                }
            }
            io.line(if grundy.contains(&true) { "-_-" } else { "=_=" });
            if io.explain {
                explain(io, &board, columns, &grundy);
            }
        }
    });
}

// ---- Plumbing, copied from scripts/io.rs and scripts/blocks. The game ends here. ----

/// Checked input and buffered output. Bad input ends the run with a message and exit code 2.
#[allow(dead_code)] // No solution needs all of it.
mod io {
    use std::io::{stderr, stdin, stdout, BufRead, BufReader, ErrorKind, Read, Write};
    use std::{convert::TryInto, env::args_os, fmt::Display, mem::take, process::exit};

    pub type Range = std::ops::RangeInclusive<u64>;
    pub const ANY: Range = 0..=u64::MAX;
    pub const POSITIVE: Range = 1..=u64::MAX;
    pub const SHOWN: usize = 20; // How many entries of a listing `--explain` shows.
    pub const LONGEST_TOKEN: usize = 10_000_000;

    #[derive(Default)]
    pub struct Io {
        pub explain: bool,
        pub source: Option<BufReader<Box<dyn Read>>>, // The input, until it has ended.
        pub text: Vec<u8>,                            // A window on it that cuts no token in two.
        pub at: usize,
        pub plain_until: usize, // Before here, the next 20 bytes of `text` are digits or blanks.
        pub earlier_lines: usize,
        pub output: Vec<u8>,
    }

    pub fn run(help: &str, solve: fn(&mut Io)) {
        let source = BufReader::with_capacity(1 << 16, Box::new(stdin()) as Box<dyn Read>);
        let mut io = Io { explain: args_os().len() > 1, source: Some(source), ..Io::default() };
        for argument in args_os().skip(1) {
            if argument == "--help" || argument == "-h" {
                io.line(&format!("{}\n--explain adds the reasons, on lines behind \"# \".", help));
                return io.flush();
            } else if argument != "--explain" {
                io.quit(2, format!("expected --explain or --help, found {:?}", argument));
            }
        }
        solve(&mut io);
        io.flush();
        // Seek leftovers only in what has arrived: a terminal may send no more.
        let arrived = io.source.take().map_or(Vec::new(), |source| source.buffer().to_vec());
        io.text.extend(arrived.into_iter().filter(u8::is_ascii_graphic));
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

    /// The value and length of the number that starts `text`. At 20 digits the value is no use.
    #[inline(always)]
    fn decode(text: &[u8]) -> (u64, usize) {
        let load = |at: usize| u64::from_le_bytes(text[at..at + 8].try_into().unwrap());
        let blanks = !load(1) & 0x1010_1010_1010_1010; // Digits have bit 4, and blanks lack it.
        if blanks != 0 {
            let length = 1 + blanks.trailing_zeros() as usize / 8;
            return (eight_digits(load(0) << (64 - 8 * length)), length);
        }
        let (mut value, mut length) = (eight_digits(load(0)), 8);
        while length < 20 && text[length] >= b'0' {
            value = value.wrapping_mul(10).wrapping_add((text[length] & 15) as u64);
            length += 1;
        }
        (value, length)
    }

    impl Io {
        /// The next number, which must lie in `range`. `what` names it in a refusal.
        #[inline(always)]
        pub fn number(&mut self, what: &str, range: Range) -> u64 {
            while self.at < self.plain_until && self.text[self.at] < b'0' {
                self.at += 1;
            }
            if self.at < self.plain_until {
                let (value, length) = decode(&self.text[self.at..self.at + 20]);
                if length < 20 && range.contains(&value) {
                    self.at += length + 1;
                    return value;
                }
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

        /// Moves the window on, up to the last blank that has arrived. Odd text is mended here.
        fn refill(&mut self) -> std::io::Result<()> {
            self.flush(); // Whoever types the cases sees each answer before the next.
            self.earlier_lines += line_ends(&take(&mut self.text));
            self.at = 0;
            while let Some(source) = &mut self.source {
                let block = source.fill_buf()?;
                let wide_blank = || block.windows(2).rposition(|b| b[0] > 127 && b[1] <= 127);
                let last = block.iter().rposition(|&byte| is_blank(byte)).or_else(wide_blank);
                let length = last.map_or(block.len(), |last| last + 1);
                self.text.extend_from_slice(&block[..length]);
                source.consume(length);
                if length == 0 {
                    self.source = None;
                } else if let first @ 0xfe..=0xff = self.text[0] {
                    source.read_to_end(&mut self.text)?; // The byte order mark of UTF-16.
                    let unit = if first == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
                    let units = self.text.chunks(2).map(|b| unit([b[0], *b.get(1).unwrap_or(&!0)]));
                    self.text = String::from_utf16_lossy(&units.collect::<Vec<_>>()).into();
                } else if last.is_some() || self.text.len() > LONGEST_TOKEN {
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
    /// The next word or grid row, which must pass `valid`. `what` names it in a refusal.
    fn word(&mut self, what: &str, valid: impl Fn(&[u8]) -> bool) -> &[u8] {
        let length = self.token().len();
        let word = self.at - length..self.at;
        if !(1..=io::LONGEST_TOKEN).contains(&length) || !valid(&self.text[word.clone()]) {
            let found = String::from_utf8_lossy(&self.text[word]).into_owned();
            self.refuse_token(what, &found);
        }
        &self.text[word]
    }
}
