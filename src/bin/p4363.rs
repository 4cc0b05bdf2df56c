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

fn read_size(io: &mut io::Io) -> io::Result<(usize, usize)> {
    let rows = io.number("the number of rows", 1..=MOST_STAIRCASES - 1)?;
    let columns = io.number("the number of columns", 1..=MOST_STAIRCASES - 1)?;
    let grow = |count, row| Some(count * (columns + row) / row).filter(|&n| n <= MOST_STAIRCASES);
    match (1..=rows).try_fold(1u64, grow) {
        Some(_) => Ok((rows as usize, columns as usize)),
        None => {
            Err(io.refuse("a size with C(n + m, n) <= 10^7", format!("{} x {}", rows, columns)))
        }
    }
}

const HELP: &str = "Filling a board for points (Luogu P4363).
Reads n m, n rows of the first player's scores, then n rows of the second player's.
Prints the first player's score minus the second's, under best play.";

fn main() {
    io::run(HELP, |io| {
        let (rows, columns) = read_size(io)?;
        let mut scores = [vec![0; rows * columns], vec![0; rows * columns]];
        for table in &mut scores {
            for index in 0..rows * columns {
                let cell = cell_at(rows, columns, index / columns, index % columns);
                table[cell] = io.number("a score", 0..=1_000_000_000)? as u32;
            }
        }
        let board = Board::new(rows.min(columns), rows.max(columns), scores);
        let leads = leads(&board);
        io.line(&leads[0].to_string());
        if io.explain {
            explain(io, &board, &leads, rows, columns);
        }
        Ok(())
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
