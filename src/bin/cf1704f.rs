//! # Colouring Game (Codeforces 1704F)
//!
//! <https://codeforces.com/problemset/problem/1704/F>
//!
//! Each cell of a row is red or blue. Alice, who starts, whitens two neighbouring cells of which
//! at least one is red; Bob does the same with blue. The other cell may be white already. A player
//! with no move loses.
//!
//! ## Input
//!
//! The number of cases; each is `n`, then a word of n letters `R` and `B`. The judge has 10^4
//! cases, n >= 2 and a total n <= 5 * 10^5; here each n may be up to 10^7.
//!
//! ## Output
//!
//! `Alice` or `Bob`, the winner, for each case.
//!
//! ## Idea
//!
//! Call a red and a blue neighbour a mixed pair. Whitening one keeps the difference between the
//! colours' counts; any other move costs the mover cells and the opponent none. Cut the coloured
//! cells into longest runs that alternate. A mixed pair lies within one run, and leaves of it two
//! runs, perhaps empty. That is the game of Dawson's Kayles (the octal game 0.07), in which a run
//! of n cells has the Grundy value g(n) = mex of g(a) xor g(n - 2 - a) over 0 <= a <= n - 2.
//!
//! We claim, by induction on the coloured cells, that a player with more cells wins, whoever is to
//! move; and that on a tie the mover wins exactly when the xor of the runs' values is not 0.
//!
//! - A mover with fewer cells still has fewer after any move, and so loses.
//! - A mover with more cells takes a mixed pair, and still has more. If there is none, the mover
//!   whitens one cell beside a white one: that leaves at worst a tie, with no mixed pair and so a
//!   xor of 0. If there is none of those either, the whole row is the mover's, and any move wins.
//! - On a tie, any move but a mixed pair leaves the mover with fewer cells, and loses. So both
//!   players take only mixed pairs, and the Sprague-Grundy theorem decides.
//!
//! The values of Dawson's Kayles repeat with period 34, but only from n = 53 on: g(52) = 2, while
//! g(86) = 9. It is a computed fact that g(n + 34) = g(n) for 53 <= n < 142, and the rest follows
//! by induction (the Guy-Smith theorem). For n >= 142 a move leaves at least 140 cells, so its
//! longer run has at least 53, and 34 more cells do not change that run's value. A move from
//! n + 34 leaves a run of at least 87, whose value 34 fewer cells do not change. So n and n + 34
//! reach the same values.
//!
//! ## Complexity
//!
//! O(n) time and memory.

const MOST_CELLS: u64 = 10_000_000;
const PERIOD_START: usize = 53;
const PERIOD: usize = 34;

/// The Grundy values of Dawson's Kayles, to the end of their first period.
struct Dawson(Vec<usize>);

impl Dawson {
    fn new() -> Dawson {
        let mut values = vec![0, 0];
        for length in 2..PERIOD_START + PERIOD {
            let mut reached = vec![false; length];
            for left in 0..=length - 2 {
                reached[values[left] ^ values[length - 2 - left]] = true;
            }
            let mex = reached.iter().take_while(|&&is_reached| is_reached).count();
            values.push(mex);
        }
        Dawson(values)
    }

    fn grundy(&self, length: usize) -> usize {
        if length < PERIOD_START {
            self.0[length]
        } else {
            self.0[PERIOD_START + (length - PERIOD_START) % PERIOD]
        }
    }

    /// The value of what a run becomes, when `left` of its cells stay before the whitened pair.
    fn after_move(&self, length: usize, left: usize) -> usize {
        self.grundy(left) ^ self.grundy(length - 2 - left)
    }
}

/// Short parts keep each count in a byte, so that the compiler tests many cells at once.
fn count_red(row: &[u8]) -> usize {
    let of_part = |part: &[u8]| part.iter().fold(0, |count, &cell| count + (cell == b'R') as u8);
    row.chunks(128).map(|part| of_part(part) as usize).sum()
}

/// The xor of the runs' values. Where runs end is hard to predict, so this multiplies by 0 or 1
/// instead of branching.
fn xor_of_runs(dawson: &Dawson, row: &[u8]) -> usize {
    let (mut sum, mut length) = (0, 1);
    for pair in row.windows(2) {
        let goes_on = (pair[0] != pair[1]) as usize;
        sum ^= dawson.0[length] * (1 - goes_on);
        length = length * goes_on + 1;
        if length == PERIOD_START + PERIOD {
            length = PERIOD_START;
        }
    }
    sum ^ dawson.0[length]
}

fn first_player_wins(dawson: &Dawson, row: &[u8]) -> bool {
    let red = count_red(row);
    let blue = row.len() - red;
    red > blue || (red == blue && xor_of_runs(dawson, row) != 0)
}

const HELP: &str = "Colouring Game (Codeforces 1704F).
Reads the number of cases; each is n, then a word of n letters R and B.
Prints the winner, Alice or Bob.";

fn main() {
    io::run(HELP, |io| {
        let dawson = Dawson::new();
        for _ in 0..io.number("the number of cases", io::ANY) {
            let length = io.number("the number of cells", 2..=MOST_CELLS) as usize;
            let is_colour = |cell: u8| (cell == b'R') | (cell == b'B');
            let is_row = |row: &[u8]| {
                row.len() == length && row.iter().fold(true, |all, &cell| all & is_colour(cell))
            };
            let is_explained = io.explain;
            let row = io.word("a word of n letters R and B", is_row);
            let wins = first_player_wins(&dawson, row);
            let kept = is_explained.then(|| row.to_vec());
            io.line(if wins { "Alice" } else { "Bob" });
            if let Some(row) = kept {
                explain(io, &dawson, &row);
            }
        }
    });
}

/// A longest stretch of cells whose colours alternate.
struct Run {
    start: usize,
    length: usize,
}

/// The run that begins at `start`, or `None` at the end of the row.
fn run_at(row: &[u8], start: usize) -> Option<Run> {
    let mut end = start + 1;
    while end < row.len() && row[end] != row[end - 1] {
        end += 1;
    }
    (start < row.len()).then(|| Run { start, length: end - start })
}

fn runs(row: &[u8]) -> impl Iterator<Item = Run> + '_ {
    std::iter::successors(run_at(row, 0), move |run| run_at(row, run.start + run.length))
}

/// On a tie, the index of the left cell of a mixed pair that brings `sum`, the xor, to 0.
fn winning_move(dawson: &Dawson, row: &[u8], sum: usize) -> Option<usize> {
    let target = |run: &Run| dawson.grundy(run.length) ^ sum;
    let run = runs(row).find(|run| target(run) < dawson.grundy(run.length))?;
    let left =
        (0..run.length - 1).find(|&left| dawson.after_move(run.length, left) == target(&run));
    Some(run.start + left?)
}

fn explain(io: &mut io::Io, dawson: &Dawson, row: &[u8]) {
    let red = count_red(row);
    let blue = row.len() - red;
    if red == blue {
        explain_tie(io, dawson, row);
        return;
    }
    io.note(format!("{} red and {} blue: the colour with more cells wins", red, blue));
    if red > blue {
        let first_mixed_pair = row.windows(2).position(|pair| pair[0] != pair[1]);
        io.note(format!("move: paint {}", first_mixed_pair.unwrap_or(0) + 1));
    }
}

fn explain_tie(io: &mut io::Io, dawson: &Dawson, row: &[u8]) {
    io.note(format!("{} cells of each colour: the runs are Dawson's Kayles", row.len() / 2));
    let playable = || runs(row).filter(|run| run.length >= 2);
    let rows = playable().map(|Run { start, length }| {
        format!(
            "cells {} to {}: g({}) = {}",
            start + 1,
            start + length,
            length,
            dawson.grundy(length)
        )
    });
    io.note(io::brief(rows, "\n"));
    let longest = playable().map(|run| run.length).max().unwrap_or(2);
    let length = longest.min(PERIOD_START + PERIOD - 1);
    let option = |left: usize| {
        let name = format!("g({}) ^ g({})", left, length - 2 - left);
        (name, dawson.after_move(length, left) as u64)
    };
    io.note_mex(&format!("g({})", length), &(0..length / 2).map(option).collect::<Vec<_>>());
    if longest > length {
        io.note(format!("from length {} on, the values have period {}", PERIOD_START, PERIOD));
    }
    let sum = xor_of_runs(dawson, row);
    io.note(format!("xor of the values: {}", sum));
    if let Some(index) = winning_move(dawson, row, sum) {
        io.note(format!("move: paint {}", index + 1));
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
