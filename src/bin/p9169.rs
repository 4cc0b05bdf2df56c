//! # The pawn crosses the river (Luogu P9169)
//!
//! <https://www.luogu.com.cn/problem/P9169>
//!
//! Two red pieces and a black one stand on a board with walls. Red, who starts, steps one red piece
//! to a side neighbour that is no wall and not the other red piece. Black steps up, left or right,
//! not onto a wall. Black wins on reaching row 1. Whoever steps onto an opposing piece wins, and a
//! player with no move loses. The winner hurries, and the loser delays.
//!
//! ## Input
//!
//! `id T`, where id is ignored. Each case is `n m`, then n rows of `.`, `#` for a wall, one `X` for
//! black, not in row 1, and two `O`. The judge has 10 cases, 2 <= n <= 10 and m <= 10; here
//! n m <= 200.
//!
//! ## Output
//!
//! For each case `Red t` or `Black t`, where t counts the moves of both players, or `Tie` if
//! neither can force a win.
//!
//! ## Idea
//!
//! Every ending is a loss for the player whose turn it is: black reaches row 1 by its own move, so
//! red is then to move. Hence the length of the game tells the winner. The player to move wins just
//! when it is odd.
//!
//! Positions can repeat, so a memoised search would run in circles. Work back from the endings
//! instead (retrograde analysis), a length at a time, as in a breadth-first search. The endings
//! have length 0, and all other positions are open. For each position of length t, look at each
//! open one with a move to it:
//!
//! - If t is even, that move wins. The open position gets the length t + 1.
//! - If t is odd, that move loses. If it was the last one not known to lose, the open position gets
//!   the length t + 1.
//!
//! Shorter games are found first. So a winner gets the shortest of the winning moves, and a loser
//! the longest of all the moves. By induction on t, the winner can end the game within t moves, and
//! the loser can make it last that long.
//!
//! A position that stays open has no move to a lost one, and has a move to another open one. So
//! either player can keep to open positions for ever, and leaves them only by handing the other a
//! win. That is a tie.
//!
//! Two things shrink the table to a quarter. The red pieces are alike, so keep them in order. And
//! on a chessboard's colouring every move changes the colour under one piece, so the parity of the
//! pieces on dark cells tells whose turn it is. That leaves about 500,000 positions on 10 by 10.
//!
//! ## Complexity
//!
//! O((n m)^3) time and memory for each case. Turn optimisation on (O2 on Luogu): without it, ten
//! open boards may take longer than the time limit.

const MOST_CELLS: u64 = 200;

/// Row times width plus column, from 0.
type Cell = u8;

/// The number of moves to the end of the game, or `OPEN`.
type Length = u32;
const OPEN: Length = Length::MAX;

#[derive(Clone, Copy)]
struct Position {
    black: Cell,
    low_red: Cell,
    high_red: Cell,
}

impl Position {
    fn new(black: Cell, red: Cell, other_red: Cell) -> Position {
        Position { black, low_red: red.min(other_red), high_red: red.max(other_red) }
    }
}

struct Board {
    width: usize,
    cells: usize,
    start: Position,
    /// The cells that are no walls, in order.
    floor: Vec<Cell>,
    dark: Vec<bool>,
    /// For each cell, where a red piece can step. Those steps can all be reversed.
    red_steps: Vec<Vec<Cell>>,
    /// For each cell, where black can step, and where it can have come from.
    black_steps: Vec<Vec<Cell>>,
    black_steps_back: Vec<Vec<Cell>>,
}

impl Board {
    fn new(marks: &[u8], width: usize, start: Position) -> Board {
        let cells = marks.len();
        let floor: Vec<Cell> = (0..cells as Cell).filter(|&c| marks[c as usize] != b'#').collect();
        let dark = (0..cells).map(|cell| (cell / width + cell % width) % 2 == 1).collect();
        let steps = |directions: &[(isize, isize)]| {
            let mut steps = vec![Vec::new(); cells];
            for (cell, list) in steps.iter_mut().enumerate() {
                for &(down, right) in directions {
                    let row = (cell / width) as isize + down;
                    let column = (cell % width) as isize + right;
                    let to = row * width as isize + column;
                    let inside = (0..width as isize).contains(&column) && row >= 0;
                    if inside && floor.iter().any(|&free| free as isize == to) {
                        list.push(to as Cell);
                    }
                }
            }
            steps
        };
        let (up, down, left, right) = ((-1, 0), (1, 0), (0, -1), (0, 1));
        let red_steps = steps(&[up, down, left, right]);
        let (black_steps, black_steps_back) =
            (steps(&[up, left, right]), steps(&[down, left, right]));
        Board { width, cells, start, floor, dark, red_steps, black_steps, black_steps_back }
    }

    /// The position's place in a table.
    fn index(&self, at: Position) -> usize {
        (at.black as usize * self.cells + at.low_red as usize) * self.cells + at.high_red as usize
    }

    fn red_is_to_move(&self, at: Position) -> bool {
        let dark = |cell: Cell| self.dark[cell as usize];
        let parity = |at: Position| dark(at.black) ^ dark(at.low_red) ^ dark(at.high_red);
        parity(at) == parity(self.start)
    }

    fn is_over(&self, at: Position) -> bool {
        (at.black as usize) < self.width || at.black == at.low_red || at.black == at.high_red
    }

    fn for_each_red_step(&self, at: Position, mut visit: impl FnMut(Position)) {
        for &(moving, staying) in &[(at.low_red, at.high_red), (at.high_red, at.low_red)] {
            for &to in &self.red_steps[moving as usize] {
                if to != staying {
                    visit(Position::new(at.black, to, staying));
                }
            }
        }
    }

    /// Visits each position that one move leads to, if the game is not over.
    fn for_each_next(&self, at: Position, mut visit: impl FnMut(Position)) {
        if self.red_is_to_move(at) {
            self.for_each_red_step(at, visit);
        } else {
            for &black in &self.black_steps[at.black as usize] {
                visit(Position { black, ..at });
            }
        }
    }

    /// Visits each position with a move to this one, and some in which the game was over already.
    fn for_each_previous(&self, at: Position, mut visit: impl FnMut(Position)) {
        if self.red_is_to_move(at) {
            for &black in &self.black_steps_back[at.black as usize] {
                visit(Position { black, ..at });
            }
        } else {
            self.for_each_red_step(at, visit);
        }
    }
}

/// Retrograde analysis: the length of the game from each position.
fn game_lengths(board: &Board) -> Vec<Length> {
    let mut length = vec![OPEN; board.cells.pow(3)];
    // For an open position, its moves that are not known to lose. For any other, 0.
    let mut hopes = vec![0u8; board.cells.pow(3)];
    let mut newest = Vec::new();
    for &black in &board.floor {
        for (place, &low_red) in board.floor.iter().enumerate() {
            for &high_red in &board.floor[place + 1..] {
                let at = Position { black, low_red, high_red };
                let mut moves = 0;
                if !board.is_over(at) {
                    board.for_each_next(at, |_| moves += 1);
                }
                hopes[board.index(at)] = moves;
                if moves == 0 {
                    length[board.index(at)] = 0;
                    newest.push(at);
                }
            }
        }
    }
    let mut t = 0;
    while !newest.is_empty() {
        for at in std::mem::take(&mut newest) {
            board.for_each_previous(at, |before| {
                let index = board.index(before);
                if hopes[index] > 0 {
                    hopes[index] = if t % 2 == 0 { 0 } else { hopes[index] - 1 };
                    if hopes[index] == 0 {
                        length[index] = t + 1;
                        newest.push(before);
                    }
                }
            });
        }
        t += 1;
    }
    length
}

const HELP: &str = "The pawn crosses the river (Luogu P9169).
Reads an id, which is ignored, and the number of cases; each is n m, then n rows of . # X and O.
Prints Red or Black and the number of moves in the game, or Tie.";

fn main() {
    io::run(HELP, |io| {
        io.number("the id of the test", io::ANY);
        for _ in 0..io.number("the number of cases", io::ANY) {
            let board = read_board(io);
            let lengths = game_lengths(&board);
            match lengths[board.index(board.start)] {
                OPEN => io.line("Tie"),
                length if length % 2 == 1 => io.line(&format!("Red {}", length)),
                length => io.line(&format!("Black {}", length)),
            }
            if io.explain {
                explain(io, &board, &lengths);
            }
        }
    });
}

fn read_board(io: &mut io::Io) -> Board {
    let height = io.number("the number of rows", 2..=MOST_CELLS);
    let width = io.number("the number of columns", 1..=MOST_CELLS / height) as usize;
    let what = format!("a row of {} marks ., #, X or O", width);
    let is_row = |row: &[u8]| row.len() == width && row.iter().all(|mark| b".#XO".contains(mark));
    let mut marks = Vec::new();
    for _ in 0..height {
        marks.extend_from_slice(io.word(&what, is_row));
    }
    let cells_with = |mark: u8| -> Vec<Cell> {
        (0..marks.len() as Cell).filter(|&cell| marks[cell as usize] == mark).collect()
    };
    let (black, red) = (cells_with(b'X'), cells_with(b'O'));
    if black.len() != 1 || red.len() != 2 {
        io.refuse("one X and two O", format!("{} X and {} O", black.len(), red.len()));
    }
    if (black[0] as usize) < width {
        io.refuse("X below row 1", "it in row 1");
    }
    Board::new(&marks, width, Position::new(black[0], red[0], red[1]))
}

fn explain(io: &mut io::Io, board: &Board, lengths: &[Length]) {
    let length = |at: Position| lengths[board.index(at)];
    let mut first_moves = Vec::new();
    board.for_each_next(board.start, |next| first_moves.push(next));
    if first_moves.is_empty() {
        return io.note("red has no move");
    }
    for &next in &first_moves {
        let result = match length(next) {
            OPEN => "ties".to_string(),
            rest if rest % 2 == 0 => format!("wins with move {}", rest + 1),
            rest => format!("loses with move {}", rest + 1),
        };
        io.note(format!("{} {}", move_name(board, board.start, next), result));
    }
    if length(board.start) == OPEN {
        return;
    }
    // Best play, for either side, shortens the game by exactly one move.
    let (mut at, mut play) = (board.start, Vec::new());
    while length(at) > 0 {
        let mut best = at;
        board.for_each_next(at, |next| {
            if length(next) == length(at) - 1 {
                best = next;
            }
        });
        play.push(move_name(board, at, best));
        at = best;
    }
    io.note(format!("best play: {}", io::brief(play.iter(), ", ")));
    if play.len() % 2 == 1 {
        io.note(format!("move: {}", play[0]));
    }
}

fn move_name(board: &Board, before: Position, after: Position) -> String {
    let place = |cell: Cell| {
        format!("{} {}", cell as usize / board.width + 1, cell as usize % board.width + 1)
    };
    if before.black != after.black {
        return format!("black {} to {}", place(before.black), place(after.black));
    }
    let red_only_in = |this: Position, other: Position| {
        let is_shared = this.low_red == other.low_red || this.low_red == other.high_red;
        place(if is_shared { this.high_red } else { this.low_red })
    };
    format!("red {} to {}", red_only_in(before, after), red_only_in(after, before))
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
