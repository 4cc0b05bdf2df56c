//! # Filling a board for points (Luogu P4363)
//!
//! <https://www.luogu.com.cn/problem/P4363>
//!
//! The players take the cells of a board in turn. A cell may be taken once all the cells above it
//! and to its left are. It scores a for the first player and b for the second. Each wants the
//! greatest lead.
//!
//! ## Input
//!
//! `n m`, then n rows of a, then n rows of b. The judge has n, m <= 10 and scores <= 10^5; here
//! n, m >= 1, C(n + m, n) <= 10^7, and scores go from 0 to 10^9.
//!
//! ## Output
//!
//! The first player's score minus the second's, under best play.
//!
//! ## Idea
//!
//! The taken cells always form a staircase: row lengths that never grow downwards. What is still
//! to be won depends on the staircase alone, and its size tells whose turn it is. So let lead(S) be
//! how much more the first player will score than the second, from staircase S on. It is 0 for the
//! full board. Otherwise it is the minimax over the cells c that may be taken:
//!
//! ```text
//! lead(S) = max of lead(S + c) + a(c)    if the first player is to move,
//! lead(S) = min of lead(S + c) - b(c)    if the second is.
//! ```
//!
//! By induction from the full board, the first player can be sure of at least that lead, and the
//! second of giving away no more. So it is the result of best play.
//!
//! A map from staircases to leads would finish the job, but a plain array is quicker. Rank the
//! C(n + m, n) staircases in dictionary order. Lengthening a row from L to L + 1 skips those that
//! agree above it and have length L there: one for each way to fill the rows below with lengths up
//! to L. So a move adds a table entry to the rank, and going down the ranks meets S + c before S.
//!
//! The rules treat rows and columns alike, so a tall board is turned on its side.
//!
//! ## Complexity
//!
//! O(min(n, m) * C(n + m, n)) time and O(C(n + m, n)) memory.

const MOST_STAIRCASES: u64 = 10_000_000;
const HIGHEST_SCORE: u64 = 1_000_000_000;

/// A board with no more rows than columns.
struct Board {
    rows: usize,
    columns: usize,
    /// Whether its rows are the input's columns.
    turned: bool,
    /// The scores of the first player and of the second, in the input's order.
    a: Vec<u32>,
    b: Vec<u32>,
}

impl Board {
    /// A cell's place in `a` and `b`.
    fn cell(&self, row: usize, column: usize) -> usize {
        if self.turned {
            column * self.rows + row
        } else {
            row * self.columns + column
        }
    }
}

/// A position: how many cells are taken in each row, and in all.
struct Staircase {
    lengths: Vec<usize>,
    taken: usize,
    rank: usize,
}

/// Takes the next cell of a row. Best play goes on from there to this lead.
struct Move {
    row: usize,
    lead: i64,
}

/// The minimax, at a staircase that is not full. `leads` must be known at all higher ranks.
fn best_move(board: &Board, ranking: &Ranking, leads: &[i64], stairs: &Staircase) -> Move {
    let first_to_move = stairs.taken % 2 == 0;
    let mut best = Move { row: 0, lead: if first_to_move { i64::MIN } else { i64::MAX } };
    for row in 0..board.rows {
        let length_above = if row == 0 { board.columns } else { stairs.lengths[row - 1] };
        if stairs.lengths[row] == length_above {
            continue;
        }
        let cell = board.cell(row, stairs.lengths[row]);
        let later = leads[ranking.rank_after(stairs, row)];
        if first_to_move {
            let lead = later + i64::from(board.a[cell]);
            if lead > best.lead {
                best = Move { row, lead };
            }
        } else {
            let lead = later - i64::from(board.b[cell]);
            if lead < best.lead {
                best = Move { row, lead };
            }
        }
    }
    best
}

/// lead(S) for each staircase S, by rank.
fn lead_table(board: &Board, ranking: &Ranking) -> Vec<i64> {
    let mut stairs = ranking.full_board();
    let mut leads = vec![0; stairs.rank + 1];
    while stairs.rank > 0 {
        ranking.step_back(&mut stairs);
        leads[stairs.rank] = best_move(board, ranking, &leads, &stairs).lead;
    }
    leads
}

/// Numbers the staircases in dictionary order, from 0 for the empty board.
struct Ranking {
    rows: usize,
    columns: usize,
    /// `skipped[r][L]` counts the ways to fill the rows below row r with lengths up to L.
    skipped: Vec<Vec<u32>>,
}

impl Ranking {
    fn new(rows: usize, columns: usize) -> Ranking {
        let mut skipped = vec![vec![1; columns]; rows];
        for row in (0..rows - 1).rev() {
            for length in 1..columns {
                skipped[row][length] = skipped[row][length - 1] + skipped[row + 1][length];
            }
        }
        Ranking { rows, columns, skipped }
    }

    fn full_board(&self) -> Staircase {
        let lengths = vec![self.columns; self.rows];
        let rank: u32 = self.skipped.iter().flatten().sum(); // Each cell has added its entry.
        Staircase { lengths, taken: self.rows * self.columns, rank: rank as usize }
    }

    /// The rank once the next cell of `row` is taken.
    fn rank_after(&self, stairs: &Staircase, row: usize) -> usize {
        stairs.rank + self.skipped[row][stairs.lengths[row]] as usize
    }

    /// Goes down one rank: shortens the last row that has cells, and makes those below it as long.
    fn step_back(&self, stairs: &mut Staircase) {
        let mut last = self.rows - 1;
        while stairs.lengths[last] == 0 {
            last -= 1;
        }
        stairs.lengths[last] -= 1;
        stairs.taken -= 1;
        for row in last + 1..self.rows {
            stairs.lengths[row] = stairs.lengths[last];
            stairs.taken += stairs.lengths[last];
        }
        stairs.rank -= 1;
    }
}

fn read_scores(io: &mut io::Io, cells: u64) -> Vec<u32> {
    (0..cells).map(|_| io.number("a score", 0..=HIGHEST_SCORE) as u32).collect()
}

fn read_board(io: &mut io::Io) -> Board {
    let n = io.number("the number of rows", 1..=MOST_STAIRCASES - 1);
    let m = io.number("the number of columns", 1..=MOST_STAIRCASES - 1);
    let mut staircases = 1;
    for rows in 1..=n {
        staircases = staircases * (m + rows) / rows; // C(rows + m, rows)
        if staircases > MOST_STAIRCASES {
            io.refuse("a size with C(n + m, n) <= 10^7", format!("{} x {}", n, m));
        }
    }
    let a = read_scores(io, n * m);
    let b = read_scores(io, n * m);
    Board { rows: n.min(m) as usize, columns: n.max(m) as usize, turned: n > m, a, b }
}

const HELP: &str = "Filling a board for points (Luogu P4363).
Reads n m, n rows of the first player's scores, then n rows of the second player's.
Prints the first player's score minus the second's, under best play.";

fn main() {
    io::run(HELP, |io| {
        let board = read_board(io);
        let ranking = Ranking::new(board.rows, board.columns);
        let leads = lead_table(&board, &ranking);
        io.line(&leads[0].to_string());
        if io.explain {
            explain(io, &board, &best_turns(&board, &ranking, &leads));
        }
    });
}

/// For each cell, in the input's order, the turn on which best play takes it, counted from 1.
fn best_turns(board: &Board, ranking: &Ranking, leads: &[i64]) -> Vec<usize> {
    let mut turns = vec![0; board.a.len()];
    let mut stairs = Staircase { lengths: vec![0; board.rows], taken: 0, rank: 0 };
    for turn in 1..=turns.len() {
        let row = best_move(board, ranking, leads, &stairs).row;
        turns[board.cell(row, stairs.lengths[row])] = turn;
        stairs.rank = ranking.rank_after(&stairs, row);
        stairs.lengths[row] += 1;
        stairs.taken += 1;
    }
    turns
}

fn explain(io: &mut io::Io, board: &Board, turns: &[usize]) {
    let input_columns = if board.turned { board.rows } else { board.columns };
    let width = turns.len().to_string().len();
    let line = |row: &[usize]| io::brief(row.iter().map(|turn| format!("{:1$}", turn, width)), " ");
    io.note("best play, by turn; the first player has the odd turns:");
    io.note(io::brief(turns.chunks(input_columns).map(line), "\n"));

    let (mut first, mut second) = (0, 0);
    for (cell, turn) in turns.iter().enumerate() {
        if turn % 2 == 1 {
            first += u64::from(board.a[cell]);
        } else {
            second += u64::from(board.b[cell]);
        }
    }
    io.note(format!("the first player scores {}, the second {}", first, second));
    io.note("move: take 1 1"); // The rules allow no other first move.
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
