//! # Shiritori (AtCoder ABC209 E)
//!
//! <https://atcoder.jp/contests/abc209/tasks/abc209_e>
//!
//! Each word said must begin with the last three letters of the one before. Words may be said
//! again, and case matters. A player with no word loses. Takahashi says the first, Aoki the next.
//!
//! ## Input
//!
//! `N`, then N words of ASCII letters. The judge has N <= 2 * 10^5 and 3 to 8 letters a word; here
//! N <= 2 * 10^6 and 3 to 10^7 letters, but at most 10^8 in all under `--explain`.
//!
//! ## Output
//!
//! For each word, the result if Takahashi starts with it: `Takahashi`, `Aoki` or `Draw`.
//!
//! `--explain` names Aoki's winning reply. One of more than 100 letters is spelled out only once,
//! and after that given by its number. So the output is at most the input's size and 200 N bytes.
//!
//! ## Idea
//!
//! A position is just three letters, and a word is a move from its first three to its last three.
//! This graph has cycles, so use retrograde analysis: work backwards from the ends of the game. A
//! position with no word is lost. One with a word to a lost position is won. One whose words all
//! lead to won positions is lost; to notice that, count its words down as they are ruled out.
//!
//! Each of these verdicts rests on earlier ones. So if the winner says the word that settled the
//! position, both players keep moving to earlier verdicts, and the game really ends.
//!
//! The positions that are never settled are draws. None of them has a word to a lost position, and
//! each has a word to another unsettled one. So both players can avoid losing, for ever.
//!
//! ## Complexity
//!
//! O(L + 52^3) time for L letters, and O(N + 52^3) memory; `--explain` holds the words.

use graph::{Edge, Graph};

const MOST_WORDS: u64 = 2_000_000;
const LETTERS: u32 = 52;
const POSITIONS: usize = (LETTERS * LETTERS * LETTERS) as usize;

/// What a position is for the player to move.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Lost,
    Won,
    Drawn,
}

struct Analysis {
    outcome: Vec<Outcome>,
    /// The positions that are won or lost, in the order in which they were settled.
    settled: Vec<u32>,
}

/// Three letters, as a number in base 52.
fn position(letters: &[u8]) -> u32 {
    let mut number = 0;
    for &letter in letters {
        let digit = letter.to_ascii_lowercase() - b'a' + 26 * u8::from(letter.is_ascii_lowercase());
        number = number * LETTERS + u32::from(digit);
    }
    number
}

fn as_move(word: &[u8]) -> Edge {
    Edge { from: position(&word[..3]), to: position(&word[word.len() - 3..]) }
}

/// A position counts as drawn until it is settled. The list of those settled is also the queue.
fn retrograde_analysis(moves: &[Edge]) -> Analysis {
    let mut moves_left = vec![0u32; POSITIONS];
    let mut reversed = Vec::with_capacity(moves.len());
    for &Edge { from, to } in moves {
        moves_left[from as usize] += 1;
        reversed.push(Edge { from: to, to: from });
    }
    let backwards = Graph::directed(POSITIONS, &reversed);

    let mut outcome = vec![Outcome::Drawn; POSITIONS];
    let mut settled = Vec::new();
    for position in 0..POSITIONS {
        if moves_left[position] == 0 {
            outcome[position] = Outcome::Lost;
            settled.push(position as u32);
        }
    }
    let mut head = 0;
    while head < settled.len() {
        let to = settled[head] as usize;
        head += 1;
        for &source in backwards.neighbours(to) {
            let from = source as usize;
            if outcome[from] != Outcome::Drawn {
                continue;
            }
            moves_left[from] -= 1;
            if outcome[to] == Outcome::Lost {
                outcome[from] = Outcome::Won;
                settled.push(source);
            } else if moves_left[from] == 0 {
                outcome[from] = Outcome::Lost;
                settled.push(source);
            }
        }
    }
    Analysis { outcome, settled }
}

fn read_word(io: &mut io::Io) -> &[u8] {
    let is_word = |text: &[u8]| text.len() >= 3 && text.iter().all(u8::is_ascii_alphabetic);
    io.word("a word of three or more letters", is_word)
}

const HELP: &str = "Shiritori (AtCoder ABC209 E).
Reads N, then N words of three or more letters.
Prints, for each word as Takahashi's first, the result: Takahashi, Aoki or Draw.";

fn main() {
    io::run(HELP, |io| {
        let verdict = |for_aoki: Outcome| match for_aoki {
            Outcome::Lost => "Takahashi",
            Outcome::Won => "Aoki",
            Outcome::Drawn => "Draw",
        };
        let count = io.number("the number of words", 0..=MOST_WORDS);
        if io.explain {
            return explain(io, count, verdict);
        }
        let moves: Vec<Edge> = (0..count).map(|_| as_move(read_word(io))).collect();
        let outcome = retrograde_analysis(&moves).outcome;
        for edge in &moves {
            io.line(verdict(outcome[edge.to as usize]));
        }
    });
}

const MOST_LETTERS_HELD: usize = 100_000_000;
/// Many words can share a reply, so repeating a longer one could fill a disk.
const LONGEST_REPEATED_REPLY: usize = 100;

fn read_words(io: &mut io::Io, count: u64) -> Vec<String> {
    let (mut words, mut letters) = (Vec::new(), 0);
    for _ in 0..count {
        let word = String::from_utf8_lossy(read_word(io)).into_owned();
        letters += word.len();
        if letters > MOST_LETTERS_HELD {
            io.refuse(&format!("at most {} letters to explain", MOST_LETTERS_HELD), letters);
        }
        words.push(word);
    }
    words
}

/// For each won position, the index of a word to a lost one that was settled before it. A word to
/// a later one might go round a cycle for ever.
fn winning_moves(moves: &[Edge], analysis: &Analysis) -> Vec<Option<usize>> {
    let mut settled_at = vec![0; POSITIONS];
    for (time, &position) in analysis.settled.iter().enumerate() {
        settled_at[position as usize] = time;
    }
    let mut replies = vec![None; POSITIONS];
    for (index, edge) in moves.iter().enumerate() {
        let (from, to) = (edge.from as usize, edge.to as usize);
        if analysis.outcome[to] == Outcome::Lost && settled_at[to] < settled_at[from] {
            replies[from] = Some(index);
        }
    }
    replies
}

/// Answers as `main` does, but keeps the words, to name the replies.
fn explain(io: &mut io::Io, count: u64, verdict: fn(Outcome) -> &'static str) {
    let words = read_words(io, count);
    let moves: Vec<Edge> = words.iter().map(|word| as_move(word.as_bytes())).collect();
    let analysis = retrograde_analysis(&moves);
    let replies = winning_moves(&moves, &analysis);
    let mut spelled_out = vec![false; words.len()];
    for (word, edge) in words.iter().zip(&moves) {
        let outcome = analysis.outcome[edge.to as usize];
        io.line(verdict(outcome));
        let reason = match outcome {
            Outcome::Lost => "there is none that avoids a loss",
            Outcome::Won => "there is one that wins",
            Outcome::Drawn => "none wins, but one keeps the game going for ever",
        };
        io.note(format!("a reply must begin with {}: {}", &word[word.len() - 3..], reason));
        if let Some(reply) = replies[edge.to as usize] {
            if spelled_out[reply] && words[reply].len() > LONGEST_REPEATED_REPLY {
                io.note(format!("it is word {}, which is spelled out above", reply + 1));
            } else {
                io.note(format!("move: say {}", words[reply]));
                spelled_out[reply] = true;
            }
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

/// Adjacency lists. Vertices count from 0 here, and from 1 in the input.
#[allow(dead_code)] // No solution needs all of it.
mod graph {
    use super::io::Io;

    #[derive(Clone, Copy)]
    pub struct Edge {
        pub from: u32,
        pub to: u32,
    }

    /// All lists lie end to end in `targets`; that of vertex v begins at `starts[v]`.
    pub struct Graph {
        starts: Vec<u32>,
        targets: Vec<u32>,
    }

    impl Graph {
        pub fn directed(vertices: usize, edges: &[Edge]) -> Graph {
            Graph::new(vertices, edges, false)
        }

        /// Lists each edge at both its ends, but a loop only once.
        pub fn undirected(vertices: usize, edges: &[Edge]) -> Graph {
            Graph::new(vertices, edges, true)
        }

        /// A counting sort: find where each list ends, then fill it from the back.
        fn new(vertices: usize, edges: &[Edge], both_ways: bool) -> Graph {
            let mut starts = vec![0; vertices + 1];
            for &Edge { from, to } in edges {
                starts[from as usize] += 1;
                if both_ways && from != to {
                    starts[to as usize] += 1;
                }
            }
            for vertex in 0..vertices {
                starts[vertex + 1] += starts[vertex];
            }
            let mut targets = vec![0; starts[vertices] as usize];
            for &Edge { from, to } in edges.iter().rev() {
                starts[from as usize] -= 1;
                targets[starts[from as usize] as usize] = to;
                if both_ways && from != to {
                    starts[to as usize] -= 1;
                    targets[starts[to as usize] as usize] = from;
                }
            }
            Graph { starts, targets }
        }

        pub fn vertices(&self) -> usize {
            self.starts.len() - 1
        }

        /// Where the edges from a vertex lead, in the order of the input.
        pub fn neighbours(&self, vertex: usize) -> &[u32] {
            &self.targets[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
        }
    }

    #[derive(Clone, Copy, PartialEq)]
    pub enum Loops {
        Allowed,
        Refused,
    }

    pub fn read_edges(io: &mut Io, vertices: u64, count: u64, loops: Loops) -> Vec<Edge> {
        let mut edges = Vec::with_capacity(count as usize);
        for _ in 0..count {
            let from = io.number("a vertex", 1..=vertices) as u32;
            let to = io.number("a vertex", 1..=vertices) as u32;
            if from == to && loops == Loops::Refused {
                io.refuse("an edge between two vertices", format!("a loop at {}", from));
            }
            edges.push(Edge { from: from - 1, to: to - 1 });
        }
        edges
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
