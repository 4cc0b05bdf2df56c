//! # Giant Graph (AtCoder AGC043 C)
//!
//! <https://atcoder.jp/contests/agc043/tasks/agc043_c>
//!
//! Three undirected graphs have N vertices each. In their product, two triples (i, j, k) are joined
//! if they differ in one place only, by an edge of that place's graph. The triple weighs
//! 10^(18 (i + j + k)). Find the heaviest set of triples of which no two are joined.
//!
//! ## Input
//!
//! `N`; then, three times, `M` and M edges `a b`. The judge has N, M <= 10^5; here 1 <= N <= 10^6
//! and M <= 2 * 10^6. A loop is refused.
//!
//! ## Output
//!
//! The weight of that set, modulo 998244353.
//!
//! ## Idea
//!
//! There are at most 10^18 triples, so each outweighs all the lighter ones together. Triples of
//! equal weight are never joined. So be greedy: going from heavy to light, take each triple that
//! has no heavier neighbour taken. A set that left it out would gain by taking it and dropping its
//! lighter neighbours.
//!
//! Point every edge towards its heavier end. The rule now reads: a triple is taken exactly when it
//! has no edge to a taken one. That is the rule for the lost positions of a game! Its move advances
//! one of three tokens, each on its own graph. By the Sprague-Grundy theorem, (i, j, k) is taken
//! exactly when the three Grundy values have an xor of 0.
//!
//! A triple's weight is the product of its vertices' weights. So add up each graph's weights by
//! Grundy value, and multiply the totals for the values x, y and x xor y. There are few values: a
//! vertex of value g has an edge to each smaller one, so reaching g takes g (g + 1) / 2 edges.
//!
//! ## Complexity
//!
//! O(N + M) time and memory.

use graph::{Edge, Graph, Loops};

const MOST_VERTICES: u64 = 1_000_000;
const MOST_EDGES: u64 = 2_000_000;
const MODULUS: u64 = 998_244_353;
const BASE: u64 = 1_000_000_000_000_000_000 % MODULUS;

/// The graph in which each edge points to its heavier end.
fn pointed_upwards(vertices: usize, mut edges: Vec<Edge>) -> Graph {
    for edge in &mut edges {
        *edge = Edge { from: edge.from.min(edge.to), to: edge.from.max(edge.to) };
    }
    Graph::directed(vertices, &edges)
}

/// For each vertex, the mex of its heavier neighbours' values.
fn grundy(graph: &Graph) -> Vec<u32> {
    let mut values = vec![0; graph.vertices()];
    // `seen_from[g] == vertex` marks g as a successor's value, so no mark needs clearing.
    let mut seen_from = vec![usize::MAX; graph.vertices()];
    for vertex in (0..graph.vertices()).rev() {
        for &next in graph.neighbours(vertex) {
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

/// The total weight of the vertices of each Grundy value, where vertex i weighs 10^(18 i).
fn weights_by_value(values: &[u32]) -> Vec<u64> {
    let highest = *values.iter().max().unwrap_or(&0) as usize;
    let mut totals = vec![0; highest + 1];
    let mut weight = 1;
    for &value in values {
        weight = weight * BASE % MODULUS;
        totals[value as usize] = (totals[value as usize] + weight) % MODULUS;
    }
    totals
}

fn weight_of_lost_triples(first: &[u64], second: &[u64], third: &[u64]) -> u64 {
    let mut total = 0;
    for x in 0..first.len() {
        for y in 0..second.len() {
            if (x ^ y) < third.len() {
                total = (total + first[x] * second[y] % MODULUS * third[x ^ y]) % MODULUS;
            }
        }
    }
    total
}

const HELP: &str = "Giant Graph (AtCoder AGC043 C).
Reads N; then, for each of three graphs, M and M edges.
Prints the weight of the heaviest independent set of their product, modulo 998244353.";

fn main() {
    io::run(HELP, |io| {
        let vertices = io.number("the number of vertices", 1..=MOST_VERTICES);
        let mut graphs = Vec::new();
        for _ in 0..3 {
            let count = io.number("the number of edges", 0..=MOST_EDGES);
            let edges = graph::read_edges(io, vertices, count, Loops::Refused);
            graphs.push(pointed_upwards(vertices as usize, edges));
        }
        let weights: Vec<_> = graphs.iter().map(|graph| weights_by_value(&grundy(graph))).collect();
        io.line(&weight_of_lost_triples(&weights[0], &weights[1], &weights[2]).to_string());
        if io.explain {
            explain(io, &graphs);
        }
    });
}

fn explain(io: &mut io::Io, graphs: &[Graph]) {
    io.note("the set holds the triples whose three Grundy values have an xor of 0");
    for (index, graph) in graphs.iter().enumerate() {
        let values = grundy(graph);
        io.note(format!("graph {}, with each edge pointing to its higher end:", index + 1));
        grundy_notes::write(io, graph, &values);
        let totals = weights_by_value(&values);
        let totals = (0..totals.len()).map(|g| format!("value {} weighs {}", g, totals[g]));
        io.note(format!("modulo {}, {}", MODULUS, io::brief(totals, ", ")));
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
