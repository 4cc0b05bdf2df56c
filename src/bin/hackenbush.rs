//! # Green Hackenbush on any graph
//!
//! No judge sets this problem; the format is this project's own.
//!
//! Vertex 1 is the ground. A move cuts an edge, and whatever no longer reaches the ground falls
//! away. A player with no move loses. Loops and parallel edges are allowed.
//!
//! ## Input
//!
//! `n m`, then m edges `a b`, with n >= 1 and n, m <= 5 * 10^6. Edges that do not reach the ground
//! do not count.
//!
//! ## Output
//!
//! The winner, `First` or `Second`, and then the Grundy value on a second line. `--explain` names a
//! move if m <= 5000.
//!
//! ## Idea
//!
//! The colon principle: a part H that hangs from any one vertex of a graph may be replaced by any
//! part K of the same Grundy value. For play the two graphs side by side, moving second. Copy a cut
//! outside H and K in the other graph; if it fells one of them it fells both. Answer a cut in H or
//! K with the cut in one of them that makes their values equal again. You always have an answer, so
//! the sum is lost, and the two graphs have the same value.
//!
//! So a part of value g may be replaced by a stalk, a plain path of g edges, which is a Nim pile.
//! Parts that hang from one vertex combine by xor, and a bridge that holds a value g is a stalk
//! worth g + 1. Note that a tree's value has the parity of its number of edges.
//!
//! The fusion principle: merging the vertices of each cycle into one, so that its edges become
//! loops worth 1 each, keeps the value. Take a counterexample with the fewest edges, then vertices;
//! so fusion holds after every cut. No two vertices are joined by three paths without a common
//! edge. For they would fuse after any cut, so merging them now would change no move's value, and
//! give a smaller counterexample. Hence no two cycles share an edge. Some cycle passes through the
//! ground, or the graph would only be smaller parts on bridges. All else hangs from that cycle's
//! vertices, in smaller parts, which the colon principle turns into stalks.
//!
//! We must show that this is worth t: the xor s of the stalks, with the last bit flipped if the
//! cycle is odd. Loops cancel in pairs, so t is the value of the bare stalks, beside one loop if
//! the cycle is odd. A cut in a stalk gives the same value there as here. A cut in the cycle leaves
//! a tree of the wrong parity, so never t. It remains to match the cut of that one loop: in an odd
//! cycle, some cut must leave exactly s.
//!
//! Any cut gets the last bit of s right. It leaves two paths, whose values we find from the cut
//! down: xor a stalk, add 1 for an edge, and so on. Adding 1 carries just when the value is odd,
//! and the parity flips at each edge and each odd stalk. So colour the edges from ground to ground,
//! changing colour at each even stalk: the edges that carry are those of the cut's own colour.
//! Choose the colour with an odd number of edges. The higher bits then pose the same problem, with
//! the stalks halved and the other colour's edges merged away. Repeat this. Halving brings every
//! stalk to 0, and from then on the colours alternate, so each round removes edges. At last one
//! edge is left, a loop, and cutting it leaves just the stalks.
//!
//! So only the bridges must be found, and a depth-first search does that. Each edge outside its
//! tree is a back edge, from a vertex to an ancestor. The tree's edge into v is a bridge exactly
//! when no back edge leads out of v's subtree. Every other edge becomes a loop.
//!
//! ## Complexity
//!
//! O(n + m) time and memory. The move tries each edge, in O(m^2) time. Turn optimisation on for
//! graphs with a million edges.

use graph::{Edge, Graph, Loops};

const MOST_VERTICES: u64 = 5_000_000;
const MOST_EDGES: u64 = 5_000_000;
const MOST_EDGES_FOR_A_MOVE: usize = 5000;
const GROUND: u32 = 0;
const NOT_YET: u32 = 0;

/// One call of the depth-first search. A path would be too deep for real recursion.
#[derive(Default)]
struct Call {
    vertex: u32,
    edges_tried: u32,
    /// Only the first edge to the parent is the tree's; a parallel one is a back edge.
    passed_parent: bool,
    /// The low-link: when the search entered the earliest of this vertex and those to which its
    /// subtree has a back edge.
    low: u32,
    /// The xor of the loops and bridges that the subtree brings to its fused vertex.
    value: u32,
}

/// Tarjan's search for bridges, which adds up the values on its way back to the ground.
/// `on_bridge` is told each bridge, and its value with all that it holds.
fn grundy(graph: &Graph, mut on_bridge: impl FnMut(Edge, u32)) -> u32 {
    let mut entered = vec![NOT_YET; graph.vertices()];
    let mut time = 1;
    entered[GROUND as usize] = time;
    let mut call = Call { vertex: GROUND, low: time, ..Call::default() };
    let mut callers: Vec<Call> = Vec::new();
    loop {
        let vertex = call.vertex as usize;
        if let Some(&next) = graph.neighbours(vertex).get(call.edges_tried as usize) {
            call.edges_tried += 1;
            let is_parent = matches!(callers.last(), Some(parent) if parent.vertex == next);
            if is_parent && !call.passed_parent {
                call.passed_parent = true;
            } else if entered[next as usize] == NOT_YET {
                time += 1;
                entered[next as usize] = time;
                callers.push(call);
                call = Call { vertex: next, low: time, ..Call::default() };
            } else if entered[next as usize] <= entered[vertex] {
                // A back edge or a loop, worth 1. It counts at its later end only.
                call.low = call.low.min(entered[next as usize]);
                call.value ^= 1;
            }
        } else if let Some(mut parent) = callers.pop() {
            if call.low == entered[vertex] {
                on_bridge(Edge { from: parent.vertex, to: call.vertex }, call.value + 1);
                parent.value ^= call.value + 1;
            } else {
                parent.low = parent.low.min(call.low);
                parent.value ^= call.value ^ 1; // The edge fuses into one more loop.
            }
            call = parent;
        } else {
            return call.value;
        }
    }
}

const HELP: &str = "Green Hackenbush on any graph.
Reads n m, then m edges; vertex 1 is the ground.
Prints the winner, First or Second, and then the Grundy value.";

fn main() {
    io::run(HELP, |io| {
        let vertices = io.number("the number of vertices", 1..=MOST_VERTICES);
        let count = io.number("the number of edges", 0..=MOST_EDGES);
        let mut edges = graph::read_edges(io, vertices, count, Loops::Allowed);
        let graph = Graph::undirected(vertices as usize, &edges);
        if edges.len() > MOST_EDGES_FOR_A_MOVE {
            edges = Vec::new(); // Only the search for a move needs this memory.
        }
        let value = grundy(&graph, |_, _| {});
        io.line(if value != 0 { "First" } else { "Second" });
        io.line(&value.to_string());
        if io.explain {
            explain(io, &graph, &edges);
        }
    });
}

fn explain(io: &mut io::Io, graph: &Graph, edges_to_try: &[Edge]) {
    let mut bridges = Vec::new();
    let value = grundy(graph, |bridge, worth| bridges.push((bridge, worth)));
    let nearest_first = bridges.iter().rev();
    let bridges = nearest_first
        .map(|(edge, worth)| format!("{}-{} is worth {}", edge.from + 1, edge.to + 1, worth));
    io.note("each cycle fuses into one vertex, and its edges into loops worth 1 each");
    io.note("a bridge is worth 1 more than the xor of the loops and bridges at its far end");
    io.note(format!("bridges: {}", io::brief(bridges, ", ")));
    io.note(format!("xor of the loops and bridges at the ground: {}", value));
    if value != 0 {
        io.note(match winning_move(edges_to_try) {
            Some(Edge { from, to }) => format!("move: cut {} {}", from + 1, to + 1),
            None => format!("no cut is named past {} edges", MOST_EDGES_FOR_A_MOVE),
        });
    }
}

/// The first edge whose cut leaves a value of 0, in a position whose value is not 0.
fn winning_move(edges: &[Edge]) -> Option<Edge> {
    // Renumber the vertices that have edges, so that the others cost nothing.
    let mut used = vec![GROUND];
    for edge in edges {
        used.extend([edge.from, edge.to]);
    }
    used.sort_unstable();
    used.dedup();
    let rank = |vertex: u32| used.partition_point(|&other| other < vertex) as u32;
    let renumbered: Vec<Edge> =
        edges.iter().map(|edge| Edge { from: rank(edge.from), to: rank(edge.to) }).collect();
    for (index, &edge) in edges.iter().enumerate() {
        let mut rest = renumbered.clone();
        rest.remove(index);
        if grundy(&Graph::undirected(used.len(), &rest), |_, _| {}) == 0 {
            return Some(edge);
        }
    }
    None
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
