//! # A token in a maze (Luogu P4055)
//!
//! <https://www.luogu.com.cn/problem/P4055>
//!
//! One player, the placer, puts a token on a free cell. The other moves first. A move takes the
//! token to a free side neighbour that it has not visited. A player with no move loses.
//!
//! ## Input
//!
//! `N M`, then N rows of M marks: `.` is free and `#` is blocked. The judge has N, M <= 100; here
//! 1 <= N * M <= 10^6.
//!
//! ## Output
//!
//! `LOSE`, or `WIN` and then each cell where the placer wins, as `row column`, row by row.
//!
//! ## Idea
//!
//! Colour the grid like a chessboard. Every move changes colour, so the graph of the free cells is
//! bipartite. A matching lays dominoes on them, and a maximum one lays as many as possible. The
//! placer wins at exactly the cells that some maximum matching leaves bare.
//!
//! Start on a bare cell, and answer each move by going to the other half of its domino. The
//! opponent never steps on a bare cell: the token's path would then be an augmenting path, bare
//! at both ends, and shifting the dominoes along it would fit one more. So the placer always has
//! an answer.
//!
//! If every maximum matching covers the start, the opponent picks one and follows its dominoes in
//! the same way. If the placer ever stepped on a bare cell, shifting the dominoes along the path
//! would give a maximum matching that leaves the start bare. So here the opponent always has a
//! move.
//!
//! One maximum matching gives all the winning cells. Call "to a neighbour, then along its domino" a
//! double step. Let double steps lead from a bare cell to c. They keep to one colour, and the cells
//! that they pass over have the other, so the shortest such walk repeats no cell. Shifting the
//! dominoes along it leaves c bare. Conversely, let another maximum matching leave c bare, while
//! ours covers it. From c follow our dominoes and theirs in turn. This path cannot end with one of
//! ours, or it would augment theirs. So it ends on a cell that we leave bare, and read backwards it
//! is made of double steps.
//!
//! Hopcroft-Karp finds the matching. Each round labels the black cells by their number of double
//! steps from a bare black cell, and then augments along disjoint paths with rising labels until
//! none is left. Taking the longer of these too, not just the shortest, saves many rounds.
//!
//! ## Complexity
//!
//! O(V sqrt(V)) time and O(V) memory, for V = N * M.

const MOST_CELLS: u64 = 1_000_000;
const BARE: usize = usize::MAX;
const UNREACHED: u32 = u32::MAX;

/// The cells row by row, inside a blocked border.
struct Maze {
    width: usize,
    free: Vec<bool>,
}

impl Maze {
    fn sides(&self, cell: usize) -> [usize; 4] {
        [cell - self.width, cell - 1, cell + 1, cell + self.width]
    }

    fn row(&self, cell: usize) -> usize {
        cell / self.width
    }

    fn column(&self, cell: usize) -> usize {
        cell % self.width
    }
}

/// A black cell on the path of a depth-first search.
struct Step {
    cell: usize,
    sides_tried: usize,
}

/// `mate` is a matching: for each cell, the other half of its domino, or `BARE`.
fn bare_cells(maze: &Maze, mate: &[usize]) -> Vec<usize> {
    (0..mate.len()).filter(|&cell| maze.free[cell] && mate[cell] == BARE).collect()
}

/// Breadth-first search: how many double steps lead from `starts` to each cell.
fn distances(maze: &Maze, mate: &[usize], starts: &[usize]) -> Vec<u32> {
    let mut distance = vec![UNREACHED; mate.len()];
    for &cell in starts {
        distance[cell] = 0;
    }
    let (mut queue, mut done) = (starts.to_vec(), 0);
    while done < queue.len() {
        let cell = queue[done];
        done += 1;
        for side in maze.sides(cell) {
            let next = mate[side];
            if next != BARE && distance[next] == UNREACHED {
                distance[next] = distance[cell] + 1;
                queue.push(next);
            }
        }
    }
    distance
}

/// Depth-first search for an augmenting path whose distances rise. Shifts the dominoes along it.
fn augment(maze: &Maze, mate: &mut [usize], distance: &mut [u32], start: usize) {
    let mut path = vec![Step { cell: start, sides_tried: 0 }];
    while let Some(step) = path.last_mut() {
        if step.sides_tried == 4 {
            path.pop();
            continue;
        }
        let side = maze.sides(step.cell)[step.sides_tried];
        step.sides_tried += 1;
        let next = mate[side];
        if next == BARE && maze.free[side] {
            for Step { cell: black, sides_tried } in path {
                let white = maze.sides(black)[sides_tried - 1];
                mate[black] = white;
                mate[white] = black;
            }
            return;
        }
        if next != BARE && distance[next] as usize == path.len() {
            distance[next] = UNREACHED; // A cell is entered once a round.
            path.push(Step { cell: next, sides_tried: 0 });
        }
    }
}

/// A maximum matching: rounds of augmenting paths, until one finds none.
fn hopcroft_karp(maze: &Maze) -> Vec<usize> {
    let mut mate = vec![BARE; maze.free.len()];
    let mut bare_black = bare_cells(maze, &mate);
    bare_black.retain(|&cell| (maze.row(cell) + maze.column(cell)) % 2 == 0);
    loop {
        let mut distance = distances(maze, &mate, &bare_black);
        for &start in &bare_black {
            augment(maze, &mut mate, &mut distance, start);
        }
        let before = bare_black.len();
        bare_black.retain(|&cell| mate[cell] == BARE);
        if bare_black.len() == before {
            return mate;
        }
    }
}

/// The cells where the placer wins, given a maximum matching.
fn winning_starts(maze: &Maze, mate: &[usize]) -> Vec<usize> {
    let distance = distances(maze, mate, &bare_cells(maze, mate));
    (0..distance.len()).filter(|&cell| distance[cell] != UNREACHED).collect()
}

fn read_maze(io: &mut io::Io) -> Maze {
    let rows = io.number("the number of rows", 1..=MOST_CELLS);
    let columns = io.number("the number of columns", 1..=MOST_CELLS / rows) as usize;
    let what = format!("a row of {} marks . or #", columns);
    let is_row = |row: &[u8]| row.len() == columns && row.iter().all(|mark| b".#".contains(mark));
    let width = columns + 1; // One blocked column is the border on both sides.
    let mut free = vec![false; width];
    for _ in 0..rows {
        free.push(false);
        free.extend(io.word(&what, is_row).iter().map(|&mark| mark == b'.'));
    }
    free.resize(free.len() + width, false);
    Maze { width, free }
}

const HELP: &str = "A token in a maze (Luogu P4055).
Reads N M, then N rows of M marks: . is free and # is blocked.
Prints LOSE, or WIN and then each start \"row column\" where the placer wins.";

fn main() {
    io::run(HELP, |io| {
        let maze = read_maze(io);
        let mate = hopcroft_karp(&maze);
        let starts = winning_starts(&maze, &mate);
        io.line(if starts.is_empty() { "LOSE" } else { "WIN" });
        for cell in starts {
            io.row(&[maze.row(cell) as u64, maze.column(cell) as u64]);
        }
        if io.explain {
            explain(io, &maze, &mate);
        }
    });
}

fn explain(io: &mut io::Io, maze: &Maze, mate: &[usize]) {
    let mark = |cell: usize| match maze.sides(cell).iter().position(|&side| side == mate[cell]) {
        Some(side) => ['^', '<', '>', 'v'][side],
        None if maze.free[cell] => 'o',
        None => 'X',
    };
    let draw = |row: usize| io::brief((1..maze.width).map(|c| mark(row * maze.width + c)), " ");
    let last_row = maze.row(mate.len() - 1) - 1;
    io.note("a maximum matching; an arrow points to a cell's partner, o has none, X is blocked:");
    io.note(io::brief((1..=last_row).map(draw), "\n"));
    if let Some(cell) = winning_move(maze, mate) {
        io.note("start on an o, and answer each move by following the arrow");
        io.note(format!("move: start {} {}", maze.row(cell), maze.column(cell)));
    } else {
        io.note("every free cell has a partner, so the opponent wins by following the arrows");
    }
}

/// A start from which this very matching answers every move.
fn winning_move(maze: &Maze, mate: &[usize]) -> Option<usize> {
    bare_cells(maze, mate).first().copied()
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
    /// Writes numbers as one line, several times faster than `format!` would.
    fn row(&mut self, values: &[u64]) {
        for (index, &value) in values.iter().enumerate() {
            if self.output.len() >= 1 << 16 {
                self.flush();
            }
            let (mut text, mut start, mut rest) = ([b' '; 21], 21, value);
            while rest > 0 || start == 21 {
                start -= 1;
                text[start] = b'0' + (rest % 10) as u8;
                rest /= 10;
            }
            self.output.extend_from_slice(&text[if index == 0 { start } else { start - 1 }..]);
        }
        self.line("");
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
