//! # Advance or Eat (AtCoder ABC229 H)
//!
//! <https://atcoder.jp/contests/abc229/tasks/abc229_h>
//!
//! White and black pieces stand on a square board. Takahashi, who starts, moves a white piece one
//! square up into an empty square, or removes any black piece. Snuke moves a black piece up in the
//! same way, or removes any white piece. A player with no move loses.
//!
//! ## Input
//!
//! `N`, then N rows of `W`, `B` and `.`, the top row first. The judge has N <= 8; here N <= 10.
//!
//! ## Output
//!
//! The winner: `Takahashi` or `Snuke`.
//!
//! ## Idea
//!
//! The columns are separate games. But the players have different moves (the game is partisan), so
//! Grundy values do not apply. Each column is worth a number instead, a surreal number: think of it
//! as how many moves Takahashi has in hand, which may be negative or a fraction.
//!
//! Among fractions whose denominator is a power of 2, call one simpler if its denominator is
//! smaller; among integers, if it is nearer to 0. Give a column the simplest value that is strictly
//! above all that Takahashi can move it to, and strictly below all that Snuke can. With the best
//! option of each written as {Takahashi's | Snuke's}:
//!
//! ```text
//! { | } = 0    {0 | } = 1    {0 | 1} = 1/2    {-1 | 5} = 0    {1/4 | 1} = 1/2, not 5/8
//! ```
//!
//! Such a value exists. Use induction on the moves left, and let Takahashi's move lead to T and
//! Snuke's to S; we need T < S. If the moves concern different pieces, each is still legal after
//! the other (two pieces never advance into one square), and both orders give one column U. Snuke
//! moves from T to U and Takahashi from S to U, so T < U < S. If they concern one piece, then one
//! player advances it and the other eats it. Say Takahashi advances: Snuke can still eat it, which
//! is a move from T to S, so T < S. The other way round, Takahashi has a move from S to T.
//!
//! Now add up the columns. We show by induction that Takahashi, to move, wins just when the sum is
//! above 0, and likewise Snuke just when it is below 0. Every move of Takahashi's lowers the sum.
//! So from a sum of at most 0 he has no move, or leaves Snuke a sum below 0, and loses.
//!
//! From a sum above 0 he needs a move that keeps it at least 0. Let 1/D be the finest unit among
//! the columns, so that the sum is at least 1/D. Take a column whose value v has the denominator D;
//! if D = 1, take a positive one. Then v - 1/D is simpler than v, and below all Snuke's options. It
//! was passed over, so Takahashi has an option of at least v - 1/D. That is his move.
//!
//! Write a column in base 3, with the top square as the lowest digit. Every move makes this code
//! smaller, so the values can be found in the order of the codes.
//!
//! ## Complexity
//!
//! O(N 3^N) time and O(3^N) memory.

const MOST_ROWS: u64 = 10;

/// A square, as a digit in base 3.
type Square = usize;
const EMPTY: Square = 0;
const WHITE: Square = 1;
const BLACK: Square = 2;

/// The squares of a column, as a number in base 3.
type Column = usize;

/// A surreal number, in units of 2^-32. That is exact, by computation and not by proof: no column
/// of up to 10 squares has a denominator above 2^9.
type Value = i64;
const ONE: Value = 1 << 32;
/// Stands for the best option of a player who has none. Every value is far smaller in size.
const INFINITY: Value = 1000 * ONE;

struct Move {
    /// The colour of the player who can make it.
    player: Square,
    eats: bool,
    row: usize,
    result: Column,
}

/// The best value that each player can move a column to.
struct Options {
    takahashi: Value,
    snuke: Value,
}

fn for_each_move(column: Column, mut visit: impl FnMut(Move)) {
    let (mut row, mut weight, mut rest) = (0, 1, column);
    let mut room_above = false;
    while rest > 0 {
        let piece = rest % 3;
        if piece != EMPTY {
            let without = column - piece * weight;
            visit(Move { player: WHITE + BLACK - piece, eats: true, row, result: without });
            if room_above {
                let result = without + piece * (weight / 3);
                visit(Move { player: piece, eats: false, row, result });
            }
        }
        room_above = piece == EMPTY;
        row += 1;
        weight *= 3;
        rest /= 3;
    }
}

fn best_options(column: Column, values: &[Value]) -> Options {
    let mut best = Options { takahashi: -INFINITY, snuke: INFINITY };
    for_each_move(column, |option| {
        if option.player == WHITE {
            best.takahashi = best.takahashi.max(values[option.result]);
        } else {
            best.snuke = best.snuke.min(values[option.result]);
        }
    });
    best
}

/// The simplest number strictly between two others.
fn simplest(low: Value, high: Value) -> Value {
    if low < 0 && 0 < high {
        return 0;
    }
    if high <= 0 {
        return -simplest(-high, -low);
    }
    // Try the first integer above `low`, then the first half, the first quarter, and so on.
    let mut unit = ONE;
    loop {
        let next_multiple = (low | (unit - 1)) + 1;
        if next_multiple < high {
            return next_multiple;
        }
        unit /= 2;
    }
}

/// The value of every column up to the largest on the board.
fn column_values(board: &[Column]) -> Vec<Value> {
    let largest = board.iter().copied().max().unwrap_or(0);
    let mut values = Vec::with_capacity(largest + 1);
    for column in 0..=largest {
        let best = best_options(column, &values);
        values.push(simplest(best.takahashi, best.snuke));
    }
    values
}

const HELP: &str = "Advance or Eat (AtCoder ABC229 H).
Reads N, then N rows of W, B and dots, the top row first.
Prints the winner: Takahashi or Snuke.";

fn main() {
    io::run(HELP, |io| {
        let board = read_board(io);
        let values = column_values(&board);
        let sum: Value = board.iter().map(|&column| values[column]).sum();
        io.line(if sum > 0 { "Takahashi" } else { "Snuke" });
        if io.explain {
            explain(io, &board, &values, sum);
        }
    });
}

fn read_board(io: &mut io::Io) -> Vec<Column> {
    let size = io.number("the size of the board", 1..=MOST_ROWS) as usize;
    let what = format!("a row of {} marks W, B or .", size);
    let is_row = |row: &[u8]| row.len() == size && row.iter().all(|mark| b"WB.".contains(mark));
    let (mut board, mut weight) = (vec![0; size], 1);
    for _ in 0..size {
        for (column, mark) in board.iter_mut().zip(io.word(&what, is_row)) {
            match mark {
                b'W' => *column += WHITE * weight,
                b'B' => *column += BLACK * weight,
                _ => {}
            }
        }
        weight *= 3;
    }
    board
}

fn explain(io: &mut io::Io, board: &[Column], values: &[Value], sum: Value) {
    io.note("a column is the simplest number in {Takahashi's best option | Snuke's best option}");
    let mut winning_move = None;
    for (number, &column) in (1..).zip(board) {
        let best = best_options(column, values);
        let (low, high) = (fraction(best.takahashi), fraction(best.snuke));
        let value = fraction(values[column]);
        io.note(format!("column {}: {{{} | {}}} = {}", number, low, high, value));
        for_each_move(column, |option| {
            let left = sum - values[column] + values[option.result];
            if option.player == WHITE && left >= 0 {
                winning_move = Some((option, number, left));
            }
        });
    }
    io.note(format!("sum of the columns: {}; Takahashi needs more than 0", fraction(sum)));
    if let Some((option, number, left)) = winning_move {
        io.note(format!("he can leave {}, and Snuke needs less than 0", fraction(left)));
        let verb = if option.eats { "eat" } else { "advance" };
        io.note(format!("move: {} {} {}", verb, option.row + 1, number));
    }
}

/// A value in its lowest terms, or nothing for a missing option.
fn fraction(value: Value) -> String {
    if value.abs() == INFINITY {
        return String::new();
    }
    if value % ONE == 0 {
        return (value / ONE).to_string();
    }
    let twos = value.trailing_zeros();
    format!("{}/{}", value >> twos, ONE >> twos)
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
