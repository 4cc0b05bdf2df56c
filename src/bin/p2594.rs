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
//! Read the tails as the ones of a binary number, in which later coins are higher bits. The corner
//! is the highest bit that a move changes, so the number falls, and the game ends.
//!
//! Give each coin a value: the mex, over the moves with that corner, of the xor of the values of
//! the other coins flipped. Now take the xor of all the tails' values. A flip changes it by the
//! coin's value, whichever way the coin turns. So a move puts in place of the corner's value
//! another one, never the same, and can choose any smaller one. That is a sum of games, one for
//! each tail, and the player to move loses exactly when the xor is 0. The values begin:
//!
//! ```text
//! i \ j |  1   2   3    4    5    6
//!     1 |  1   2   1    4    1    2
//!     2 |  2   4   8   16   32   64
//!     3 |  1   8  16   32   64  128
//!     4 |  4  16  32   64  128  256
//! ```
//!
//! In the first row or column, coin k is worth L, the largest power of two that divides k. For the
//! proof let G(x) = x xor (x >> 1). A shift acts on each bit alone, so G(x xor y) = G(x) xor G(y).
//! G keeps the highest bit, so only G(0) is 0, and so no two numbers share a G. Thus G permutes
//! the numbers below any power of two. Also G(k) xor G(k - 1) = G(2L - 1) = L, so by induction
//! coins 1 to x xor to G(x), for each x < k.
//!
//! A move flips coins x + 1 to k, and those before k xor to G((k - 1) xor x). As k - 1 ends in the
//! ones of L - 1, the choices k - L <= x < k make (k - 1) xor x each number below L, and G of those
//! is again each number below L. L itself is G(2L - 1), which only x = k would give: no move.
//!
//! Any other coin (i, j) is worth 2^d, with d = i + j - 2. The coins that go with it are worth
//! smaller powers of two, so no move reaches 2^d. To reach any less, say for j >= i, flip the path
//! up column j and left along row 1. Beside it, in column j - 1 and in row 2, lies a coin worth
//! each of 2, 4, ..., 2^(d-1); add those that correct the value. To correct the last bit, leave out
//! (1, 1). That strands (2, 1) if the set holds it but not (2, 2); then drop both (2, 1) and
//! (1, 2), which are worth 2 each.
//!
//! Every value is one bit, but it can lie past bit 128, so the xor is a list of bits.
//!
//! ## Complexity
//!
//! O(n m) time and memory.

const MOST_COINS: u64 = 10_000_000;

struct Board {
    rows: usize,
    columns: usize,
    /// Row by row.
    tails: Vec<bool>,
}

impl Board {
    fn is_tail(&self, row: usize, column: usize) -> bool {
        self.tails[row * self.columns + column]
    }
}

/// The tail at this row and column, counted from 0, has Grundy value 2 to this power.
fn exponent(row: usize, column: usize) -> usize {
    if row == 0 || column == 0 {
        (row + column + 1).trailing_zeros() as usize
    } else {
        row + column
    }
}

/// The bits of the board's Grundy value, lowest first.
fn grundy_bits(board: &Board) -> Vec<bool> {
    let mut bits = vec![false; board.rows + board.columns];
    for row in 0..board.rows {
        for column in 0..board.columns {
            bits[exponent(row, column)] ^= board.is_tail(row, column);
        }
    }
    bits
}

fn read_board(io: &mut io::Io) -> Board {
    let rows = io.number("the number of rows", 1..=MOST_COINS);
    let columns = io.number("the number of columns", 1..=MOST_COINS / rows) as usize;
    let is_tail = |letter: &u8| letter.eq_ignore_ascii_case(&b'T');
    let is_coin = |letter: &u8| is_tail(letter) | letter.eq_ignore_ascii_case(&b'H');
    let is_row = |word: &[u8]| word.len() == columns && word.iter().all(is_coin);
    let what = format!("a row of {} letters H or T", columns);
    let mut tails = Vec::new();
    for _ in 0..rows {
        tails.extend(io.word(&what, is_row).iter().map(is_tail));
    }
    Board { rows: rows as usize, columns, tails }
}

const HELP: &str = "Turning coins on a board (Luogu P2594).
Reads the number of cases; each is n m, then n rows of m letters H or T.
Prints -_- if the first player wins, else =_=.";

fn main() {
    io::run(HELP, |io| {
        for _ in 0..io.number("the number of cases", io::ANY) {
            let board = read_board(io);
            let bits = grundy_bits(&board);
            io.line(if bits.contains(&true) { "-_-" } else { "=_=" });
            if io.explain {
                explain(io, &board, &bits);
            }
        }
    });
}

/// The coins that a move flips on a board of one row or column, counted from 1.
struct Move {
    first: usize,
    last: usize,
}

/// The Grundy value of a coin, counted from 1, in the first row or column.
fn lowbit(coin: usize) -> usize {
    1 << coin.trailing_zeros()
}

fn winning_move(tails: &[bool]) -> Option<Move> {
    let mut sum = 0;
    for coin in 1..=tails.len() {
        if tails[coin - 1] {
            sum ^= lowbit(coin);
        }
    }
    // The corner is a tail that has the highest bit of the sum. Flip on until the sum is 0.
    let lowers = |coin: usize| tails[coin - 1] && (lowbit(coin) ^ sum) < lowbit(coin);
    let last = (1..=tails.len()).find(|&coin| lowers(coin))?;
    let mut first = last + 1;
    while sum != 0 {
        first -= 1;
        sum ^= lowbit(first);
    }
    Some(Move { first, last })
}

/// Works out the value of one coin in the first row or column.
fn explain_mex(io: &mut io::Io, corner: usize) {
    let mut reached = vec![("0".to_string(), 0)]; // The corner alone.
    let (mut names, mut sum) = (Vec::new(), 0);
    for coin in (1..corner).rev() {
        names.push(format!("g({})", coin));
        sum ^= lowbit(coin);
        reached.push((names.join(" xor "), sum as u64));
    }
    io.note_mex(&format!("along the border, g({})", corner), &reached);
}

fn explain(io: &mut io::Io, board: &Board, bits: &[bool]) {
    explain_mex(io, board.rows.max(board.columns).min(4));
    io.note("a tail is shown by e, where its Grundy value is 2^e:");
    let mark = |row: usize, column: usize| {
        if board.is_tail(row, column) {
            format!("{:2}", exponent(row, column))
        } else {
            " .".to_string()
        }
    };
    let line = |row: usize| io::brief((0..board.columns).map(|column| mark(row, column)), " ");
    io.note(io::brief((0..board.rows).map(line), "\n"));

    if !bits.contains(&true) {
        return io.note("the board's Grundy value: 0");
    }
    let powers = (0..bits.len()).rev().filter(|&bit| bits[bit]).map(|bit| format!("2^{}", bit));
    io.note(format!("the board's Grundy value: {}", io::brief(powers, " + ")));
    if board.rows == 1 || board.columns == 1 {
        if let Some(Move { first, last }) = winning_move(&board.tails) {
            io.note(format!("move: flip {} to {}", first, last));
        }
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
    /// The next word or grid row, which must pass `valid`. `what` names it in a refusal.
    fn word(&mut self, what: &str, valid: impl Fn(&[u8]) -> bool) -> &[u8] {
        let start = if self.at_end() { self.text.len() } else { self.at };
        // Hurry through a long word 32 bytes at a time, and leave its end to `token`.
        let is_solid = |part: &[u8]| part.iter().fold(true, |all, &byte| all & (byte > b' '));
        while self.at + 33 <= self.text.len() && is_solid(&self.text[self.at + 1..self.at + 33]) {
            self.at += 32;
        }
        self.token();
        let word = start..self.at;
        if !(1..=io::LONGEST_TOKEN).contains(&word.len()) || !valid(&self.text[word.clone()]) {
            let found = String::from_utf8_lossy(&self.text[word]).into_owned();
            self.refuse_token(what, &found);
        }
        &self.text[word]
    }
}
