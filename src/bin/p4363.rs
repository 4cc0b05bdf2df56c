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
//! how much more the player to move will score than the other, from staircase S on. It is 0 for the
//! full board, and otherwise the best, over the cells c that may be taken, of
//! score(c) - lead(S + c).
//!
//! There are C(n + m, n) staircases. Rank them in dictionary order, so that a plain array holds
//! their leads. Lengthening a row from L to L + 1 skips the staircases that agree above it and have
//! length L there: one for each way to fill the rows below with lengths up to L. So a move adds a
//! table entry to the rank, and going down the ranks meets each S + c before S.
//!
//! The rules treat rows and columns alike, so a tall board is turned on its side.
//!
//! ## Complexity
//!
//! O(min(n, m) * C(n + m, n)) time and O(C(n + m, n)) memory.

const MOST_STAIRCASES: u64 = 10_000_000;

/// A board with no more rows than columns. Cells are numbered row by row.
struct Board {
    rows: usize,
    columns: usize,
    /// What each cell is worth to the first player, and to the second.
    scores: [Vec<u32>; 2],
    /// What taking each cell adds to the rank.
    steps: Vec<u32>,
}

impl Board {
    fn new(rows: usize, columns: usize, scores: [Vec<u32>; 2]) -> Board {
        let mut steps = vec![1; rows * columns];
        for row in (0..rows - 1).rev() {
            for cell in row * columns + 1..(row + 1) * columns {
                steps[cell] = steps[cell - 1] + steps[cell + columns];
            }
        }
        Board { rows, columns, scores, steps }
    }

    /// The lead of the player to move at this staircase, and the cell that gives it.
    fn best(&self, lengths: &[usize], taken: usize, rank: usize, leads: &[i64]) -> (i64, usize) {
        let (mut best, mut above) = ((i64::MIN, 0), self.columns);
        for (row, &length) in lengths.iter().enumerate() {
            if length < above {
                let cell = row * self.columns + length;
                let score = i64::from(self.scores[taken % 2][cell]);
                let lead = score - leads[rank + self.steps[cell] as usize];
                best = if lead > best.0 { (lead, cell) } else { best };
            }
            above = length;
        }
        best
    }
}

/// The lead of the player to move at each staircase, by rank.
fn leads(board: &Board) -> Vec<i64> {
    let full = board.steps.iter().sum::<u32>() as usize;
    let mut leads = vec![0; full + 1];
    let (mut lengths, mut taken) = (vec![board.columns; board.rows], board.steps.len());
    for rank in (0..full).rev() {
        // The staircase before: shorten the last row that has cells, and fill those below it.
        let row = lengths.iter().rposition(|&length| length > 0).unwrap_or(0);
        let length = lengths[row] - 1;
        lengths[row..].fill(length);
        taken = taken + length * (board.rows - row - 1) - 1;
        leads[rank] = board.best(&lengths, taken, rank, &leads).0;
    }
    leads
}

/// The cells in the order of best play.
fn best_line(board: &Board, leads: &[i64]) -> Vec<usize> {
    let (mut lengths, mut rank) = (vec![0; board.rows], 0);
    let line = (0..board.steps.len()).map(|taken| {
        let (_, cell) = board.best(&lengths, taken, rank, leads);
        lengths[cell / board.columns] += 1;
        rank += board.steps[cell] as usize;
        cell
    });
    line.collect()
}

/// The number on the `Board` of a cell of the input, whose size is `rows` x `columns`.
fn cell_at(rows: usize, columns: usize, row: usize, column: usize) -> usize {
    if rows <= columns {
        row * columns + column
    } else {
        column * rows + row
    }
}

fn explain(io: &mut io::Io, board: &Board, leads: &[i64], rows: usize, columns: usize) {
    let (mut turns, mut totals) = (vec![0; rows * columns], [0; 2]);
    for (taken, cell) in best_line(board, leads).into_iter().enumerate() {
        turns[cell] = taken + 1;
        totals[taken % 2] += u64::from(board.scores[taken % 2][cell]);
    }
    let width = turns.len().to_string().len();
    let turn = |row, column| format!("{:1$}", turns[cell_at(rows, columns, row, column)], width);
    let lines = (0..rows).map(|row| io::brief((0..columns).map(|column| turn(row, column)), " "));
    io.note("best play, by turn; the first player has the odd turns:");
    io.note(io::brief(lines, "\n"));
    io.note(format!("the first player scores {}, the second {}", totals[0], totals[1]));
    io.note("move: take 1 1"); // The rules allow no other first move.
}

fn read_size(io: &mut io::Io) -> (usize, usize) {
    let rows = io.number("the number of rows", 1..=MOST_STAIRCASES - 1);
    let columns = io.number("the number of columns", 1..=MOST_STAIRCASES - 1);
    let grow = |count, row| Some(count * (columns + row) / row).filter(|&n| n <= MOST_STAIRCASES);
    match (1..=rows).try_fold(1u64, grow) {
        Some(_) => (rows as usize, columns as usize),
        None => io.refuse("a size with C(n + m, n) <= 10^7", format!("{} x {}", rows, columns)),
    }
}

const HELP: &str = "Filling a board for points (Luogu P4363).
Reads n m, n rows of the first player's scores, then n rows of the second player's.
Prints the first player's score minus the second's, under best play.";

fn main() {
    io::run(HELP, |io| {
        let (rows, columns) = read_size(io);
        let mut scores = [vec![0; rows * columns], vec![0; rows * columns]];
        for table in &mut scores {
            for index in 0..rows * columns {
                let cell = cell_at(rows, columns, index / columns, index % columns);
                table[cell] = io.number("a score", 0..=1_000_000_000) as u32;
            }
        }
        let board = Board::new(rows.min(columns), rows.max(columns), scores);
        let leads = leads(&board);
        io.line(&leads[0].to_string());
        if io.explain {
            explain(io, &board, &leads, rows, columns);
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
