//! # Election Promises (Codeforces 1149E)
//!
//! <https://codeforces.com/problemset/problem/1149/E>
//!
//! Each vertex of a directed graph without cycles holds a non-negative number. A move lowers one
//! number, and sets those of its direct successors to anything. A player with no move loses.
//!
//! ## Input
//!
//! `n m`, then n numbers, then m edges `from to`. The judge has n, m <= 2 * 10^5 and numbers
//! <= 10^9; here n >= 1, n, m <= 2 * 10^6 and numbers <= 10^18. A cycle is refused.
//!
//! ## Output
//!
//! `LOSE`, or `WIN` and then, on a second line, all the numbers after a winning move, each at most
//! 2 * 10^18. Any winning move is right.
//!
//! ## Idea
//!
//! Call a vertex's Grundy value, the mex of its successors' values, its level. So a vertex has a
//! successor on every level below its own, and none on its own. Take the xor of the numbers on each
//! level. The player to move loses exactly when all of these are 0.
//!
//! If they are all 0, a move changes exactly one number on the level of the vertex that it lowers,
//! so that level's xor stops being 0.
//!
//! Otherwise take the highest level whose xor is not 0, and make Nim's move there: lower a number
//! that has the xor's highest bit, so that the xor becomes 0. That vertex has a successor on every
//! lower level; set one on each to what makes that level's xor 0. Each new number is an xor of old
//! ones, so all stay below 2^60.
//!
//! The game ends, though numbers can grow. Listed in topological order, they go down in dictionary
//! order with every move: the first can fall only so often, after that the second, and so on. It
//! ends with all of them 0, so whoever keeps leaving zero xors wins.
//!
//! ## Complexity
//!
//! O(n + m) time and memory.

use dag::Dag;

const MOST_VERTICES: u64 = 2_000_000;
const MOST_EDGES: u64 = 2_000_000;
const LARGEST_NUMBER: u64 = 1_000_000_000_000_000_000;

struct Move {
    lowered: usize,
    /// All the numbers after the move.
    numbers: Vec<u64>,
}

/// Each vertex's level: the mex of its successors' levels.
fn grundy(dag: &Dag) -> Vec<u32> {
    let mut values = vec![0; dag.graph.vertices()];
    // `seen_from[g] == vertex` marks g as a successor's value, so no mark needs clearing.
    let mut seen_from = vec![usize::MAX; dag.graph.vertices()];
    for &vertex in dag.order.iter().rev() {
        for &next in dag.graph.neighbours(vertex) {
            seen_from[values[next as usize] as usize] = vertex;
        }
        let mut mex = 0;
        while seen_from[mex] == vertex {
            mex += 1;
        }
        values[vertex] = mex as u32;
    }
    values
}

/// The xor of the numbers on each level.
fn level_sums(levels: &[u32], numbers: &[u64]) -> Vec<u64> {
    let highest = *levels.iter().max().unwrap_or(&0) as usize;
    let mut sums = vec![0; highest + 1];
    for vertex in 0..numbers.len() {
        sums[levels[vertex] as usize] ^= numbers[vertex];
    }
    sums
}

fn winning_move(dag: &Dag, levels: &[u32], numbers: &[u64]) -> Option<Move> {
    let mut sums = level_sums(levels, numbers);
    let top = sums.iter().rposition(|&sum| sum != 0)?;
    let can_lower = |v: usize| levels[v] as usize == top && (numbers[v] ^ sums[top]) < numbers[v];
    let lowered = (0..numbers.len()).find(|&vertex| can_lower(vertex))?;
    let mut numbers = numbers.to_vec();
    numbers[lowered] ^= sums[top];
    for &next in dag.graph.neighbours(lowered) {
        let level = levels[next as usize] as usize;
        numbers[next as usize] ^= sums[level];
        sums[level] = 0; // Another successor on this level must not undo that.
    }
    Some(Move { lowered, numbers })
}

const HELP: &str = "Election Promises (Codeforces 1149E).
Reads n m, the n numbers, then the m edges \"from to\" of a graph without cycles.
Prints LOSE, or WIN and then all the numbers after a winning move.";

fn main() {
    io::run(HELP, |io| {
        let vertices = io.number("the number of vertices", 1..=MOST_VERTICES);
        let edges = io.number("the number of edges", 0..=MOST_EDGES);
        let numbers = io.numbers(vertices, "a vertex's number", 0..=LARGEST_NUMBER);
        let dag = dag::read(io, vertices, edges);
        let levels = grundy(&dag);
        if let Some(best) = winning_move(&dag, &levels, &numbers) {
            io.line("WIN");
            io.row(&best.numbers);
        } else {
            io.line("LOSE");
        }
        if io.explain {
            explain(io, &dag, &levels, &numbers);
        }
    });
}

fn explain(io: &mut io::Io, dag: &Dag, levels: &[u32], numbers: &[u64]) {
    io.note("a vertex's level is its Grundy value");
    grundy_notes::write(io, &dag.graph, levels);
    let sums = level_sums(levels, numbers);
    io.note(format!("xor on levels 0, 1, ...: {}", io::brief(sums.iter(), " ")));
    if let Some(Move { lowered, .. }) = winning_move(dag, levels, numbers) {
        io.note(format!(
            "lowering vertex {} brings level {} to 0, and its successors clear any lower level",
            lowered + 1,
            levels[lowered]
        ));
    } else {
        io.note("every xor is 0, and a move spoils the level of the vertex that it lowers");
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

/// Directed graphs without cycles.
mod dag {
    use super::graph::{read_edges, Graph, Loops};
    use super::io::Io;

    pub struct Dag {
        pub graph: Graph,
        /// A topological order: each vertex comes before its successors.
        pub order: Vec<usize>,
    }

    /// Reads the edges, and refuses a cycle. A vertex is placed once no edge into it is waiting.
    pub fn read(io: &mut Io, vertices: u64, edges: u64) -> Dag {
        let edges = read_edges(io, vertices, edges, Loops::Allowed);
        let graph = Graph::directed(vertices as usize, &edges);
        let mut waiting = vec![0u32; graph.vertices()];
        for edge in edges {
            waiting[edge.to as usize] += 1;
        }
        let mut order: Vec<usize> = (0..graph.vertices()).filter(|&v| waiting[v] == 0).collect();
        for done in 0..graph.vertices() {
            if done == order.len() {
                let found = format!("a cycle through vertex {}", on_a_cycle(&graph, &waiting) + 1);
                io.refuse("a graph without cycles", found);
            }
            for &next in graph.neighbours(order[done]) {
                waiting[next as usize] -= 1;
                if waiting[next as usize] == 0 {
                    order.push(next as usize);
                }
            }
        }
        Dag { graph, order }
    }

    /// Each vertex that is stuck waits for another, so a long walk backwards ends on a cycle.
    fn on_a_cycle(graph: &Graph, waiting: &[u32]) -> usize {
        let stuck: Vec<usize> = (0..graph.vertices()).filter(|&v| waiting[v] > 0).collect();
        let mut waits_for = vec![0; graph.vertices()];
        for &vertex in &stuck {
            for &next in graph.neighbours(vertex) {
                waits_for[next as usize] = vertex;
            }
        }
        let mut vertex = stuck[0];
        for _ in 0..stuck.len() {
            vertex = waits_for[vertex];
        }
        vertex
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

/// What `--explain` says of the Grundy values of a graph.
mod grundy_notes {
    use super::graph::Graph;
    use super::io::{Io, SHOWN};

    /// Gives every value if the graph is small, and works out the mex behind the highest.
    pub fn write(io: &mut Io, graph: &Graph, values: &[u32]) {
        let name = |vertex: usize| format!("g({})", vertex + 1);
        if values.len() <= SHOWN {
            let all: Vec<_> =
                (0..values.len()).map(|v| format!("{} = {}", name(v), values[v])).collect();
            io.note(format!("Grundy values: {}", all.join(", ")));
        }
        let highest = (0..values.len()).max_by_key(|&vertex| values[vertex]).unwrap_or(0);
        let mut options = Vec::new();
        for &next in graph.neighbours(highest) {
            options.push((name(next as usize), u64::from(values[next as usize])));
        }
        io.note_mex(&name(highest), &options);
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
    /// The next `count` numbers, each of which must lie in `range`.
    fn numbers(&mut self, count: u64, what: &str, range: io::Range) -> Vec<u64> {
        let mut values = Vec::with_capacity(count.min(1 << 20) as usize);
        for _ in 0..count {
            values.push(self.number(what, range.clone()));
        }
        values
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
