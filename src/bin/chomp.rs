//! # Chomp on a full rectangle
//!
//! No judge sets this problem; the format is this project's own.
//!
//! A bite takes one square of a chocolate bar, with all that lies above it and to its right.
//! Whoever takes the poisoned square (1, 1), at the bottom left, loses.
//!
//! ## Input
//!
//! Pairs `rows columns` of positive numbers below 2^64, at least one, to the end of input.
//!
//! ## Output
//!
//! The winner of each board, `First` or `Second`. `--explain` names every winning first bite: at
//! any size for one or two rows or columns and for squares, and otherwise by a search, if the board
//! holds at most 2.5 * 10^9 positions. It reads up to 10^6 boards before it answers.
//!
//! ## Idea
//!
//! The first player wins every board but 1 x 1, by strategy stealing. Bite off the top right
//! square alone. If that does not win, the opponent has a winning reply. But any bite removes
//! the top right square too, so we could have played that reply ourselves, at the start.
//!
//! That proof names no bite, so we search. A position is a list of row lengths that never grow
//! upwards. Number the positions in dictionary order, in which every bite goes backwards, and
//! keep a "won" bit for each. A position that is still unmarked when we reach it is lost.
//!
//! Marking goes 64 positions at a time. Fix the rows below row r. The positions in which row r
//! has length L are then one block of bits, with a bit for each shape S of the rows above. Call
//! S "reaching" at L if cutting row r to length L or less, and S with it, can give a lost
//! position. At length L + 1, a bite in row r wins exactly when S, cut down to width L, is
//! reaching at L. Shapes of width up to L keep their numbers. Those that start with t rows of
//! length L + 1 come later, and cut down to the last shapes of the old block, in the same
//! order. So the new block is the old one followed by copies of its own tail, one for each t.
//!
//! ## Complexity
//!
//! O(1) a board. A search of N = C(rows + columns, rows) positions needs at most 1.5 N bits,
//! and O(k N / 64 + k^2 w P) steps for a k x w board, k <= w, with P lost positions in it.

use std::collections::BTreeSet;
use std::io::Write;
use std::time::Instant;

/// A board as (rows, columns), or a bite as (row, column).
type Cell = (u64, u64);

const MOST_POSITIONS: u64 = 2_500_000_000;

fn first_player_wins(board: Cell) -> bool {
    board != (1, 1)
}

/// The one winning bite and the strategy behind it, for a board with rows <= columns.
fn known_strategy((rows, columns): Cell) -> Option<(Cell, &'static str)> {
    match rows {
        1 => Some(((1, 2), "take everything but the poisoned square")),
        2 => Some(((2, columns), "keep the line with the poison one square longer than the other")),
        _ if rows == columns => Some(((2, 2), "leave two equal arms, then keep them equal")),
        _ => None,
    }
}

/// C(rows + columns, rows), unless that is more than a search can take.
fn positions((rows, columns): Cell) -> Option<u64> {
    let grow = |count: u64, row: u64| Some(count.checked_mul(columns.checked_add(row)?)? / row);
    (1..=rows).try_fold(1, |count, row| grow(count, row).filter(|&n| n <= MOST_POSITIONS))
}

struct Bits(Vec<u64>);

impl Bits {
    fn new(length: usize) -> Bits {
        Bits(vec![0; length / 64 + 2])
    }

    fn clear(&mut self, length: usize) {
        self.0[..=length / 64].fill(0);
    }

    /// The bits from `from` on: 64 of them, or `most` if that is fewer.
    fn get(&self, from: usize, most: usize) -> u64 {
        let both = u128::from(self.0[from / 64 + 1]) << 64 | u128::from(self.0[from / 64]);
        (both >> (from % 64)) as u64 & u64::MAX >> (64 - most.min(64))
    }

    fn set(&mut self, from: usize, bits: u64) {
        let both = u128::from(bits) << (from % 64);
        self.0[from / 64] |= both as u64;
        self.0[from / 64 + 1] |= (both >> 64) as u64;
    }

    fn first_clear(&self, from: usize, to: usize) -> Option<usize> {
        let mut at = from;
        while at < to && self.get(at, 64) == u64::MAX {
            at += 64;
        }
        Some(at + self.get(at.min(to), 64).trailing_ones() as usize).filter(|&at| at < to)
    }
}

struct Sieve<'a> {
    /// `shapes[r][w]` counts the shapes of width at most w above row r.
    shapes: Vec<Vec<usize>>,
    /// The positions that share the bottom row's current length.
    won: Bits,
    /// For each row: its current length, its block's place in `won`, and the reaching shapes.
    lengths: Vec<usize>,
    blocks: Vec<usize>,
    reaching: Vec<Bits>,
    on_lost: &'a mut dyn FnMut(&[usize]),
}

impl Sieve<'_> {
    /// Tries each length of `row`; the rows below it are fixed, and their block is at `block`.
    fn search(&mut self, row: usize, longest: usize, mut block: usize) {
        let mut any_lost = false;
        self.reaching[row].clear(self.shapes[row][longest]);
        for length in usize::from(row == 0)..=longest {
            let size = self.shapes[row][length];
            if row == 0 {
                block = 0;
                self.won.clear(size);
            }
            if any_lost {
                self.widen(row, length);
                for at in (0..size).step_by(64) {
                    self.won.set(block + at, self.reaching[row].get(at, size - at));
                }
            }
            if let Some(first) = self.won.first_clear(block, block + size) {
                any_lost = true;
                self.lengths[row] = length;
                self.blocks[row] = block;
                if row + 2 < self.lengths.len() {
                    self.search(row + 1, length, block);
                } else {
                    // Only the top row is left, and every longer one can be cut down to this.
                    self.lengths[row + 1] = first - block;
                    self.record_lost(first);
                }
            }
            block += size;
        }
    }

    /// Extends the reaching shapes above `row` from width `width - 1` to `width`.
    fn widen(&mut self, row: usize, width: usize) {
        let (bits, old_end) = (&mut self.reaching[row], self.shapes[row][width - 1]);
        let mut end = old_end;
        for shapes in &self.shapes[row + 1..] {
            let tail = shapes[width - 1];
            for at in (0..tail).step_by(64) {
                let copied = bits.get(old_end - tail + at, tail - at);
                bits.set(end + at, copied);
            }
            end += tail;
        }
    }

    fn record_lost(&mut self, index: usize) {
        for (bits, block) in self.reaching.iter_mut().zip(&self.blocks) {
            bits.set(index - block, 1);
        }
        (self.on_lost)(&self.lengths);
    }
}

/// Calls `on_lost` with the row lengths of each lost position inside a board of 2 or more rows.
fn for_each_lost(rows: usize, columns: usize, on_lost: &mut dyn FnMut(&[usize])) {
    let mut shapes = vec![vec![1; columns + 1]; rows];
    for row in (0..rows - 1).rev() {
        for width in 1..=columns {
            shapes[row][width] = shapes[row][width - 1] + shapes[row + 1][width];
        }
    }
    let won = Bits::new(shapes[0][columns]);
    let reaching = shapes[..rows - 1].iter().map(|row| Bits::new(row[columns])).collect();
    let (lengths, blocks) = (vec![0; rows], vec![0; rows - 1]);
    Sieve { shapes, won, lengths, blocks, reaching, on_lost }.search(0, columns, 0);
}

/// The board and the one bite that leave this position, if it has the two steps of one.
fn as_first_bite(lengths: &[usize]) -> Option<(Cell, Cell)> {
    let whole = lengths.iter().take_while(|&&length| length == lengths[0]).count();
    let cut = *lengths.get(whole).filter(|&&length| length > 0)?;
    let rows = whole + lengths[whole..].iter().take_while(|&&length| length == cut).count();
    let found = ((rows as u64, lengths[0] as u64), (whole as u64 + 1, cut as u64 + 1));
    Some(found).filter(|_| lengths.get(rows).map_or(true, |&length| length == 0))
}

/// The boards searched so far, and each (board, winning bite) found.
#[derive(Default)]
struct Findings {
    searched: Vec<Cell>,
    bites: BTreeSet<(Cell, Cell)>,
}

fn lying_flat((rows, columns): Cell) -> Cell {
    (rows.min(columns), rows.max(columns))
}

/// Searches the boards that need it, largest first, so that each covers those inside it.
fn search_boards(boards: &[Cell], findings: &mut Findings) {
    let flat: BTreeSet<Cell> = boards.iter().map(|&board| lying_flat(board)).collect();
    for &(rows, columns) in flat.iter().rev().filter(|&&board| known_strategy(board).is_none()) {
        let covered = findings.searched.iter().any(|done| rows <= done.0 && columns <= done.1);
        let total = match positions((rows, columns)) {
            Some(total) if !covered => total,
            _ => continue,
        };
        let (start, mut lost, mut next_report) = (Instant::now(), 0u64, 2);
        for_each_lost(rows as usize, columns as usize, &mut |lengths| {
            findings.bites.extend(as_first_bite(lengths));
            lost += 1;
            if lost % 4096 == 0 && start.elapsed().as_secs() >= next_report {
                let earlier = |(row, &length): (u64, &usize)| {
                    positions((rows - row, (length as u64).checked_sub(1)?))
                };
                let done = 100 * (0..).zip(lengths).filter_map(earlier).sum::<u64>() / total;
                let _ = writeln!(std::io::stderr(), "searching {} x {}: {}%", rows, columns, done);
                next_report += 1;
            }
        });
        findings.searched.push((rows, columns));
    }
}

/// Every winning first bite; none if the board is 1 x 1 or was too large to search.
fn winning_moves(board: Cell, findings: &Findings) -> Vec<Cell> {
    let flat = lying_flat(board);
    let found = findings.bites.range((flat, (0, 0))..=(flat, flat)).map(|&(_, bite)| bite);
    let bites = known_strategy(flat).map_or_else(|| found.collect(), |(bite, _)| vec![bite]);
    match board {
        (1, 1) => Vec::new(),
        _ if board == flat => bites,
        _ => bites.iter().rev().map(|&(row, column)| (column, row)).collect(),
    }
}

fn explain(io: &mut io::Io, board: Cell, findings: &Findings) {
    let (flat, bites) = (lying_flat(board), winning_moves(board, findings));
    io.note(match (known_strategy(flat), positions(flat)) {
        _ if board == (1, 1) => "only the poisoned square is left".to_string(),
        (Some((_, strategy)), _) => format!("strategy: {}", strategy),
        (None, Some(count)) => format!("a search of all {} positions finds every win", count),
        (None, None) => format!(
            "strategy stealing proves the win; no bite is named past {} positions",
            MOST_POSITIONS
        ),
    });
    if flat.1 <= io::SHOWN as u64 && !bites.is_empty() {
        io.note("x is the poison, * a winning bite:");
        for row in (1..=board.0).rev() {
            let mark = |column: u64| match (row, column) {
                (1, 1) => "x ",
                cell if bites.contains(&cell) => "* ",
                _ => ". ",
            };
            io.note((1..=board.1).map(mark).collect::<String>());
        }
    }
    for (row, column) in bites {
        io.note(format!("move: bite {} {}", row, column));
    }
}

fn verdict(board: Cell) -> &'static str {
    if first_player_wins(board) {
        "First"
    } else {
        "Second"
    }
}

/// A number of rows or columns, or else the token that is none.
fn read_side(io: &mut io::Io) -> Result<u64, String> {
    let token = String::from_utf8_lossy(io.token()).into_owned();
    match token.parse() {
        Ok(side) if side > 0 && token.len() <= io::LONGEST_TOKEN => Ok(side),
        _ => Err(token),
    }
}

/// Reads many boards ahead, so that one search serves them all. A refusal waits for its turn.
fn explain_all(io: &mut io::Io) {
    let (mut boards, mut findings) = (Vec::new(), Findings::default());
    loop {
        let read = read_side(io).and_then(|rows| Ok((rows, read_side(io)?)));
        boards.extend(read.iter().copied());
        let last = read.is_err() || io.at_end();
        if last || boards.len() == 1_000_000 {
            search_boards(&boards, &mut findings);
            for board in boards.drain(..) {
                io.line(verdict(board));
                explain(io, board, &findings);
            }
        }
        if let Err(token) = read {
            io.refuse_token("a number of rows or columns (at least 1)", &token);
        } else if last {
            return;
        }
    }
}

const HELP: &str = "Chomp on a full rectangle.
Reads pairs \"rows columns\" of positive numbers, to the end of input.
Prints the winner of each board, First or Second.";

fn main() {
    io::run(HELP, |io| {
        if io.explain {
            return explain_all(io);
        }
        loop {
            let rows = io.number("a number of rows", io::POSITIVE);
            let columns = io.number("a number of columns", io::POSITIVE);
            io.line(verdict((rows, columns)));
            if io.at_end() {
                break;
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
