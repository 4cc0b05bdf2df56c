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
                io::report(format!("searching {} x {}: {}%", rows, columns, done));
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

/// Reads up to `most` more boards. True if the input may hold others.
fn read_boards(io: &mut io::Io, boards: &mut Vec<Cell>, most: usize) -> io::Result<bool> {
    while boards.len() < most {
        match io.number_or_end("a number of rows", io::POSITIVE)? {
            Some(rows) => boards.push((rows, io.number("a number of columns", io::POSITIVE)?)),
            None => return Ok(false),
        }
    }
    Ok(true)
}

const HELP: &str = "Chomp on a full rectangle.
Reads pairs \"rows columns\" of positive numbers, to the end of input.
Prints the winner of each board, First or Second.";

fn main() {
    io::run(HELP, |io| {
        let rows = io.number("a number of rows", io::POSITIVE)?;
        let mut boards = vec![(rows, io.number("a number of columns", io::POSITIVE)?)];
        let mut findings = Findings::default();
        loop {
            // Reading ahead lets one search serve many boards.
            let more = read_boards(io, &mut boards, if io.explain { 1_000_000 } else { 1 });
            if io.explain {
                search_boards(&boards, &mut findings);
            }
            for board in boards.drain(..) {
                io.line(if first_player_wins(board) { "First" } else { "Second" });
                if io.explain {
                    explain(io, board, &findings);
                }
            }
            if !more? {
                return Ok(());
            }
        }
    });
}

// ---- The io block: the same in every solution, copied from scripts/io.rs. ----

/// Checked input and buffered output. Nothing here knows about the game.
#[allow(dead_code)] // No solution needs all of it.
mod io {
    use std::fmt::Display;
    use std::io::{ErrorKind, Read, Write};
    use std::process::exit;

    pub type Range = std::ops::RangeInclusive<u64>;
    /// The error is a refusal: the line, what was expected and what was found.
    pub type Result<T> = std::result::Result<T, String>;

    pub const ANY: Range = 0..=u64::MAX;
    pub const POSITIVE: Range = 1..=u64::MAX;
    /// How many entries of a listing `--explain` shows.
    pub const SHOWN: usize = 20;

    const LONGEST_TOKEN: usize = 10_000_000;
    const CAPACITY: usize = 1 << 16;
    const LANES: usize = 3;
    const LANE: usize = 1024; // The most bytes that one cursor decodes at a time.
    const CTRL_Z: u8 = 0x1a;
    const WIDE_BLANKS: [&[u8]; 2] = [b"\xc2\xa0", b"\xe3\x80\x80"]; // U+00A0 and U+3000

    type Buffer = [u8; CAPACITY + 16]; // A load may run past the last byte of data.

    /// Runs a solution on stdin and stdout. Exits with 2 on bad input or a bad argument.
    pub fn run(help: &str, solve: fn(&mut Io) -> Result<()>) {
        let mut io = Io::new(Box::new(std::io::stdin()), Box::new(std::io::stdout()));
        for argument in std::env::args_os().skip(1) {
            if argument == "--help" || argument == "-h" {
                io.line(help);
                io.line("With --explain, lines that begin with \"# \" give the reasoning.");
                return io.flush();
            } else if argument != "--explain" {
                let found = quote(argument.to_string_lossy().as_bytes());
                report(format!("error: arguments: expected --explain or --help, found {}", found));
                exit(2);
            }
            io.explain = true;
        }
        let result = solve(&mut io);
        io.flush();
        if let Err(refusal) = result {
            report(format!("error: {}", refusal));
            exit(2);
        }
        io.ended = true; // Seek leftovers only in what has arrived: a terminal may send no more.
        if io.read_token().is_ok() && !WIDE_BLANKS.iter().any(|b| b.starts_with(&io.token)) {
            report(format!("warning: line {}: ignored input from {} on", io.place(), io.found()));
        }
    }

    /// Writes a line to stderr, if it can.
    pub fn report(message: String) {
        let _ = writeln!(std::io::stderr(), "{}", message);
    }

    /// Joins the first few items, and counts the rest.
    pub fn brief<T: Display>(mut items: impl Iterator<Item = T>, separator: &str) -> String {
        let mut shown: Vec<String> = items.by_ref().take(SHOWN).map(|x| x.to_string()).collect();
        let (least, most) = items.size_hint();
        match most.filter(|&most| most == least).unwrap_or_else(|| items.count()) {
            0 if shown.is_empty() => return "none".into(),
            0 => {}
            rest => shown.push(format!("... and {} more", rest)),
        }
        shown.join(separator)
    }

    fn quote(token: &[u8]) -> String {
        let escaped = token.iter().take(24).flat_map(|&byte| std::ascii::escape_default(byte));
        let cut = if token.len() > 24 { "..." } else { "" };
        format!("\"{}{}\"", escaped.map(char::from).collect::<String>(), cut)
    }

    #[inline(always)]
    fn is_blank(byte: u8) -> bool {
        (byte == b' ') | (byte.wrapping_sub(b'\t') < 5)
    }

    /// Whether all bytes pass. A bare loop is vectorised, and is quick even unoptimised.
    fn all(text: &[u8], test: impl Fn(u8) -> bool) -> bool {
        let (mut passed, mut at) = (true, 0);
        while at < text.len() {
            passed &= test(text[at]);
            at += 1;
        }
        passed
    }

    /// Counts LF, CRLF and CR alike. `before` is the byte that preceded `text`.
    fn line_ends(mut before: u8, text: &[u8]) -> u64 {
        let mut count = 0;
        for part in text.chunks(1024) {
            let (mut ends, mut at) = (0u16, if all(part, |b| b as i8 > 13) { 1024 } else { 0 });
            while at < part.len() {
                ends += ((part[at] == 13) | (part[at] == 10) & (before != 13)) as u16;
                before = part[at];
                at += 1;
            }
            count += u64::from(ends);
            before = part[part.len() - 1];
        }
        count
    }

    /// Joins eight digits into pairs, the pairs into fours, and those into one number.
    #[inline(always)]
    fn eight_digits(word: u64) -> u64 {
        let pairs = (word & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(10 << 8 | 1) >> 8;
        let fours = (pairs & 0x00ff_00ff_00ff_00ff).wrapping_mul(100 << 16 | 1) >> 16;
        (fours & 0x0000_ffff_0000_ffff).wrapping_mul(10_000 << 32 | 1) >> 32
    }

    /// Decodes the next number in a stretch of digits and blanks, and moves `at` past it.
    #[inline(always)]
    fn decode(buffer: &Buffer, at: &mut usize) -> Option<u64> {
        let load = |from: usize| {
            let mut bytes = [0; 8];
            bytes.copy_from_slice(&buffer[from..from + 8]);
            u64::from_le_bytes(bytes)
        };
        while buffer[*at % CAPACITY] < b'0' {
            *at += 1;
        }
        let start = *at % CAPACITY; // No change, but it spares the bounds checks.
        let blanks = !load(start + 1) & 0x1010_1010_1010_1010; // Only the digits have bit 4.
        if blanks != 0 {
            let bit = blanks.trailing_zeros() as usize; // 8 * length - 4
            *at = start + bit / 8 + 2;
            return Some(eight_digits(load(start) << (60 - bit)));
        }
        let mut value = eight_digits(load(start)) * 10 + u64::from(buffer[start + 8] & 15);
        let mut end = start + 9;
        while buffer[end] >= b'0' {
            value = value.checked_mul(10)?.checked_add(u64::from(buffer[end] & 15))?;
            end += 1;
        }
        *at = end + 1;
        Some(value)
    }

    pub struct Io {
        /// Whether `--explain` was given.
        pub explain: bool,
        source: Box<dyn Read>,
        ended: bool,
        utf16: Option<fn([u8; 2]) -> u16>,
        buffer: Box<Buffer>,
        at: usize, // `buffer[at..filled]` holds the numbers decoded ahead, then what is unread.
        filled: usize,
        earlier_lines: u64,
        last_byte: Option<u8>, // Of the input before this buffer.
        token: Vec<u8>,
        values: [u64; LANES * LANE], // Of `buffer[at..scanned]`; `next..decoded` are to come.
        scanned: usize,
        next: usize,
        decoded: usize,
        sink: Box<dyn Write>,
        output: Vec<u8>,
    }

    impl Io {
        pub fn new(source: Box<dyn Read>, sink: Box<dyn Write>) -> Io {
            Io {
                explain: false,
                source,
                ended: false,
                utf16: None,
                buffer: Box::new([0; CAPACITY + 16]),
                at: 0,
                filled: 0,
                earlier_lines: 0,
                last_byte: None,
                token: Vec::new(),
                values: [0; LANES * LANE],
                scanned: 0,
                next: 0,
                decoded: 0,
                sink,
                output: Vec::new(),
            }
        }

        /// The next number, which must lie in `range`. `what` names it in a refusal.
        #[inline(always)]
        pub fn number(&mut self, what: &str, range: Range) -> Result<u64> {
            self.number_or_end(what, range)?.ok_or_else(|| self.refuse(what, self.found()))
        }

        /// The same, or `None` at the end of input.
        #[inline(always)]
        pub fn number_or_end(&mut self, what: &str, range: Range) -> Result<Option<u64>> {
            let ready = self.next < self.decoded || self.decode_ahead().is_some();
            if ready && range.contains(&self.values[self.next]) {
                self.next += 1;
                return Ok(Some(self.values[self.next - 1]));
            }
            self.careful_number(what, range)
        }

        /// Hands `count` numbers to `visit`, whole runs at a time, without storing them.
        #[inline(always)]
        pub fn each<F>(
            &mut self,
            mut count: u64,
            what: &str,
            range: Range,
            mut visit: F,
        ) -> Result<()>
        where
            F: FnMut(u64),
        {
            while count > 0 {
                visit(self.number(what, range.clone())?);
                let ready = (count - 1).min((self.decoded - self.next) as u64) as usize;
                let run = &self.values[self.next..self.next + ready];
                let good = run.iter().position(|value| !range.contains(value)).unwrap_or(ready);
                run[..good].iter().for_each(|&value| visit(value));
                self.next += good;
                count -= 1 + good as u64;
            }
            Ok(())
        }

        #[inline(always)]
        pub fn numbers(&mut self, count: u64, what: &str, range: Range) -> Result<Vec<u64>> {
            let mut values = Vec::with_capacity(count.min(1 << 20) as usize);
            self.each(count, what, range, |value| values.push(value))?;
            Ok(values)
        }

        /// The next word or grid row, which must pass `valid`.
        pub fn word(&mut self, what: &str, valid: impl Fn(&[u8]) -> bool) -> Result<&[u8]> {
            self.read_token()?;
            if (1..=LONGEST_TOKEN).contains(&self.token.len()) && valid(&self.token) {
                return Ok(&self.token);
            }
            Err(self.refuse(what, self.found()))
        }

        /// A refusal at the line of the last token read.
        #[cold]
        pub fn refuse(&self, expected: &str, found: impl Display) -> String {
            format!("line {}: expected {}, found {}", self.place(), expected, found)
        }

        fn found(&self) -> String {
            match self.token.len() {
                0 => "the end of input".into(),
                _ => quote(&self.token),
            }
        }

        /// Where in the buffer the last token read ends.
        fn position(&self) -> usize {
            let mut at = self.at;
            for _ in 0..self.next {
                at += self.buffer[at..].iter().take_while(|&&byte| byte < b'0').count();
                at += self.buffer[at..].iter().take_while(|&&byte| byte >= b'0').count();
            }
            at
        }

        fn place(&self) -> u64 {
            let read = &self.buffer[..self.position()];
            1 + self.earlier_lines + line_ends(self.last_byte.unwrap_or(0), read)
        }

        /// The hot path: decodes a stretch of the buffer, if it is all digits and blanks. Where
        /// a number starts depends on the one before, so several cursors share the waiting.
        #[inline(never)]
        fn decode_ahead(&mut self) -> Option<()> {
            if self.decoded > 0 {
                self.at = self.scanned;
            } else if self.at < self.scanned {
                return None; // This stretch was tried, and holds something unusual.
            }
            self.next = 0;
            self.decoded = 0;
            let (buffer, values, start) = (&*self.buffer, &mut self.values, self.at);
            self.scanned = self.filled.min(start + LANES * LANE);
            let text = &buffer[start..self.scanned];
            if !all(text, |byte| is_blank(byte) | (byte.wrapping_sub(b'0') < 10)) {
                return None;
            }
            let (mut cursors, mut stops) = ([start; LANES], [start; LANES]);
            for lane in 0..LANES {
                let mut pairs = text[..text.len() * (lane + 1) / LANES].windows(2);
                let last_digit = pairs.rposition(|pair| pair[0] >= b'0' && pair[1] < b'0');
                stops[lane] = last_digit.map_or(start, |at| start + at + 1);
                cursors[lane] = if lane == 0 { start } else { stops[lane - 1] };
            }
            let mut steps = 0;
            while steps < LANE && cursors.iter().zip(&stops).all(|(at, stop)| at < stop) {
                for (lane, at) in cursors.iter_mut().enumerate() {
                    values[lane * LANE + steps] = decode(buffer, at)?;
                }
                steps += 1;
            }
            let mut count = 0;
            for (lane, &(mut at)) in cursors.iter().enumerate() {
                values.copy_within(lane * LANE..lane * LANE + steps, count);
                count += steps;
                while at < stops[lane] {
                    values[count] = decode(buffer, &mut at)?;
                    count += 1;
                }
            }
            self.decoded = count;
            self.scanned = stops[LANES - 1];
            Some(()).filter(|()| count > 0)
        }

        /// The cold path: signs, wide blanks, the edge of the buffer and every refusal.
        #[cold]
        fn careful_number(&mut self, what: &str, range: Range) -> Result<Option<u64>> {
            self.read_token()?;
            let text = std::str::from_utf8(&self.token).ok().filter(|t| t.len() <= LONGEST_TOKEN);
            let expected = match text.and_then(|text| text.parse().ok()) {
                Some(value) if range.contains(&value) => return Ok(Some(value)),
                None if self.token.is_empty() => return Ok(None),
                None if !self.token.iter().all(u8::is_ascii_digit) => what.to_string(),
                Some(_) if *range.end() == u64::MAX => {
                    format!("{} (at least {})", what, range.start())
                }
                _ => format!("{} ({} to {})", what, range.start(), range.end()),
            };
            Err(self.refuse(&expected, self.found()))
        }

        /// Leaves the next token in `self.token`, which is empty at the end of input.
        fn read_token(&mut self) -> Result<()> {
            self.at = self.position();
            self.next = 0;
            self.decoded = 0;
            self.token.clear();
            let mut after_ctrl_z = false;
            while self.token.len() <= LONGEST_TOKEN + 2
                && (self.at < self.filled || self.refill()?)
            {
                let unread = &self.buffer[self.at..self.filled];
                let plain = unread.iter().take_while(|byte| byte.is_ascii_graphic()).count();
                if plain > 0 {
                    self.token.extend_from_slice(&unread[..plain]);
                    self.at += plain;
                } else if is_blank(unread[0]) || unread[0] == CTRL_Z {
                    if !self.token.is_empty() {
                        break;
                    }
                    after_ctrl_z |= unread[0] == CTRL_Z;
                    self.at += 1;
                } else {
                    self.token.push(unread[0]);
                    self.at += 1;
                    if let Some(blank) = WIDE_BLANKS.iter().find(|b| self.token.ends_with(b)) {
                        self.token.truncate(self.token.len() - blank.len());
                        if !self.token.is_empty() {
                            break;
                        }
                    } else if self.token == b"\xef\xbb\xbf" {
                        self.token.clear(); // A byte order mark.
                    }
                }
            }
            if after_ctrl_z && !self.token.is_empty() {
                self.token.insert(0, CTRL_Z); // Only a trailing one is harmless.
            }
            Ok(())
        }

        /// Replaces the buffer with more input, as UTF-8. False at the end of input.
        #[cold]
        fn refill(&mut self) -> Result<bool> {
            self.flush(); // Whoever types the cases sees each answer before the next.
            self.earlier_lines = self.place() - 1;
            self.last_byte = self.buffer[..self.filled].last().copied().or(self.last_byte);
            self.at = 0;
            self.scanned = 0;
            self.filled = 0;
            let first = self.last_byte.is_none();
            // UTF-16 grows by at most half when it becomes UTF-8.
            self.fetch(if first || self.utf16.is_some() { CAPACITY / 2 } else { CAPACITY })?;
            if self.filled % 2 == 1 && (self.utf16.is_some() || first && self.buffer[0] >= 0xfe) {
                self.fetch(1)?;
            }
            match (first, self.buffer[0], self.buffer[1]) {
                (true, 0xff, 0xfe) => self.utf16 = Some(u16::from_le_bytes),
                (true, 0xfe, 0xff) => self.utf16 = Some(u16::from_be_bytes),
                _ => {}
            }
            if let Some(unit) = self.utf16 {
                let whole = |p: &[u8]| if p.len() == 2 { unit([p[0], p[1]]) } else { 0xfffd };
                let units: Vec<u16> = self.buffer[..self.filled].chunks(2).map(whole).collect();
                let text = String::from_utf16_lossy(&units);
                self.buffer[..text.len()].copy_from_slice(text.as_bytes());
                self.filled = text.len();
            }
            Ok(self.filled > 0)
        }

        fn fetch(&mut self, most: usize) -> Result<()> {
            let before = self.filled;
            while !self.ended && self.filled == before {
                match self.source.read(&mut self.buffer[before..before + most]) {
                    Ok(0) => self.ended = true,
                    Ok(length) => self.filled += length,
                    Err(ref error) if error.kind() == ErrorKind::Interrupted => {}
                    Err(error) => return Err(self.refuse("readable input", error)),
                }
            }
            Ok(())
        }

        pub fn line(&mut self, text: &str) {
            self.output.extend_from_slice(text.as_bytes());
            self.output.push(b'\n');
            self.flush_if_full();
        }

        /// Writes numbers as one line.
        pub fn row(&mut self, values: &[u64]) {
            for (index, &value) in values.iter().enumerate() {
                let (mut text, mut start, mut rest) = ([b' '; 21], 21, value);
                while rest > 0 || start == 21 {
                    start -= 1;
                    text[start] = b'0' + (rest % 10) as u8;
                    rest /= 10;
                }
                self.output.extend_from_slice(&text[start - (index > 0) as usize..]);
                self.flush_if_full();
            }
            self.output.push(b'\n');
        }

        /// Writes each line of an explanation behind `# `.
        pub fn note(&mut self, text: impl Display) {
            for line in text.to_string().lines() {
                self.line(format!("# {}", line).trim_end());
            }
        }

        fn flush_if_full(&mut self) {
            if self.output.len() >= CAPACITY {
                self.flush();
            }
        }

        /// If the reader has left, as `head` does, the run just ends.
        pub fn flush(&mut self) {
            match self.sink.write_all(&self.output).and_then(|()| self.sink.flush()) {
                Ok(()) => self.output.clear(),
                Err(ref error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
                Err(error) => {
                    report(format!("error: cannot write the answer: {}", error));
                    exit(1);
                }
            }
        }
    }
}
