//! # Anti-SG: the Sprague-Grundy-Jia theorem
//!
//! No judge sets this problem; the format is that of LibreOJ 10243.
//!
//! Tokens stand on the vertices of a directed graph without cycles, and a move takes one token
//! along one edge. The game ends as soon as every token stands on a vertex of Grundy value 0, and
//! the player to move then wins. A vertex's Grundy value is the mex of its successors' values.
//!
//! ## Input
//!
//! `N M K`, then M edges `from to`, then the vertices of the K tokens, with N >= 1 and
//! N, M, K <= 2 * 10^6. A cycle is refused.
//!
//! ## Output
//!
//! The winner, `First` or `Second`.
//!
//! ## Idea
//!
//! A token can move to every smaller value, never to the same value, and perhaps to larger ones.
//! Call a value above 1 big. The lost positions are of two kinds: (A) no big value and an odd
//! number of ones; (B) some big value and an xor of 0, which takes at least two big values.
//!
//! In both some value is not 0, so the game is not over. No move joins two of them. From A, a move
//! changes the number of ones by one, or makes a single big value. From B, it changes the xor and
//! leaves a big value.
//!
//! Every other position is over, and so won, or has a move to one of them. With no big value and
//! an even number of ones, move a 1 to 0. With one big value, move it to 0 or to 1, whichever makes
//! the ones odd. With more, make Nim's move to an xor of 0; a big value remains. With no cycle the
//! game ends, so whoever keeps leaving A or B wins.
//!
//! The early end matters. If play went on while moves remained, a token on a 0 could be forced to
//! move, and the theorem would be false.
//!
//! ## Complexity
//!
//! O(N + M + K) time and memory.

use dag::Dag;
use graph::Edge;

const MOST_VERTICES: u64 = 2_000_000;
const MOST_EDGES: u64 = 2_000_000;
const MOST_TOKENS: u64 = 2_000_000;

/// For each vertex, the mex of its successors' values.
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

fn grundy_sum(values: &[u32], tokens: &[usize]) -> u32 {
    let mut sum = 0;
    for &vertex in tokens {
        sum ^= values[vertex];
    }
    sum
}

/// How many tokens stand on a value above 1.
fn count_big(values: &[u32], tokens: &[usize]) -> usize {
    tokens.iter().filter(|&&vertex| values[vertex] > 1).count()
}

fn first_player_wins(values: &[u32], tokens: &[usize]) -> bool {
    if count_big(values, tokens) == 0 {
        grundy_sum(values, tokens) == 0
    } else {
        grundy_sum(values, tokens) != 0
    }
}

const HELP: &str = "Anti-SG: the Sprague-Grundy-Jia theorem.
Reads N M K, the M edges \"from to\" of a graph without cycles, then the vertices of K tokens.
Prints the winner, First or Second.";

fn main() {
    io::run(HELP, |io| {
        let vertices = io.number("the number of vertices", 1..=MOST_VERTICES);
        let edges = io.number("the number of edges", 0..=MOST_EDGES);
        let count = io.number("the number of tokens", 0..=MOST_TOKENS);
        let dag = dag::read(io, vertices, edges);
        let mut tokens = Vec::new();
        for _ in 0..count {
            tokens.push(io.number("a token's vertex", 1..=vertices) as usize - 1);
        }
        let values = grundy(&dag);
        io.line(if first_player_wins(&values, &tokens) { "First" } else { "Second" });
        if io.explain {
            explain(io, &dag, &values, &tokens);
        }
    });
}

fn explain(io: &mut io::Io, dag: &Dag, values: &[u32], tokens: &[usize]) {
    grundy_notes::write(io, &dag.graph, values);
    let rows = tokens.iter().map(|&at| format!("token on {}: Grundy value {}", at + 1, values[at]));
    io.note(io::brief(rows, "\n"));
    let (sum, big) = (grundy_sum(values, tokens), count_big(values, tokens));
    io.note(format!("xor of the values: {}; values above 1: {}", sum, big));
    if tokens.iter().all(|&vertex| values[vertex] == 0) {
        io.note("every value is 0: the game is over");
    } else if big == 0 {
        io.note("with no value above 1, the player to move wins when the xor is 0");
    } else {
        io.note("with a value above 1, the player to move wins when the xor is not 0");
    }
    if let Some(Edge { from, to }) = winning_move(dag, values, tokens) {
        io.note(format!("move: token from {} to {}", from + 1, to + 1));
    }
}

/// The edge along which to move a token.
fn winning_move(dag: &Dag, values: &[u32], tokens: &[usize]) -> Option<Edge> {
    // With two big values or more, leave kind B. Otherwise leave kind A, whose xor is 1.
    let wanted_sum = if count_big(values, tokens) >= 2 { 0 } else { 1 };
    let change = grundy_sum(values, tokens) ^ wanted_sum;
    let &from = tokens.iter().find(|&&vertex| (values[vertex] ^ change) < values[vertex])?;
    let wanted = values[from] ^ change;
    let &to = dag.graph.neighbours(from).iter().find(|&&next| values[next as usize] == wanted)?;
    Some(Edge { from: from as u32, to })
}

// ---- Plumbing, copied from scripts/io.rs and scripts/blocks. The game ends here. ----

/// Checked input and buffered output. Bad input gets a message and exit code 2.
#[allow(dead_code)] // No solution needs all of it.
mod io {
    use std::io::{empty, stderr, stdin, stdout, BufWriter, Error, ErrorKind, Read, Write};
    use std::{fmt::Display, process::exit, str::from_utf8};

    pub type Range = std::ops::RangeInclusive<u64>;
    pub const ANY: Range = 0..=u64::MAX;
    pub const POSITIVE: Range = 1..=u64::MAX;
    pub const SHOWN: usize = 20; // Entries of a listing.
    pub const LONGEST_TOKEN: usize = 10_000_000;
    const BUFFER: usize = 1 << 16;

    pub struct Io {
        pub explain: bool,
        source: Box<dyn Read>,
        piece: Vec<u8>, // The latest piece of the input, used up to `at`.
        at: usize,
        line: usize,
        output: BufWriter<Box<dyn Write>>,
    }

    pub fn run(help: &str, solve: fn(&mut Io)) {
        let mut io = Io::new(Box::new(stdin()), Box::new(stdout()));
        for argument in std::env::args_os().skip(1) {
            if argument == "--help" || argument == "-h" {
                io.line(help);
                io.line("--explain adds the reasons, on lines behind \"# \".");
                return io.flush();
            } else if argument != "--explain" {
                io.quit(format!("expected --explain or --help, found {:?}", argument));
            }
            io.explain = true;
        }
        solve(&mut io);
        io.flush();
        io.source = Box::new(empty()); // A terminal may never send more.
        if !io.at_end() {
            let _ = writeln!(stderr(), "warning: line {}: ignored extra input", io.line);
        }
    }

    /// Joins the first few items, and counts the rest.
    pub fn brief<T: Display>(mut items: impl Iterator<Item = T>, separator: &str) -> String {
        let shown: Vec<_> = items.by_ref().take(SHOWN).map(|x| x.to_string()).collect();
        let (least, most) = items.size_hint();
        let rest = if most == Some(least) { least } else { items.count() };
        match rest {
            0 if shown.is_empty() => "none".into(),
            0 => shown.join(separator),
            _ => format!("{}{}... and {} more", shown.join(separator), separator, rest),
        }
    }

    pub fn is_blank(byte: u8) -> bool {
        matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a) // The last is Ctrl-Z.
    }

    fn from_utf16(bytes: &[u8]) -> String {
        let units = bytes.chunks(2).map(|pair| match *pair {
            [low, high] if bytes[0] == 0xff => u16::from_le_bytes([low, high]),
            [high, low] => u16::from_be_bytes([high, low]),
            _ => 0xfffd, // Half a character.
        });
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    }

    fn ends_inside_a_character(text: &[u8]) -> bool {
        matches!(from_utf8(text), Err(error) if error.error_len().is_none())
    }

    fn cannot_write(error: Error) {
        if error.kind() == ErrorKind::BrokenPipe {
            exit(0);
        }
        let _ = writeln!(stderr(), "error: cannot write the answer: {}", error);
        exit(1)
    }

    impl Io {
        pub fn new(source: Box<dyn Read>, sink: Box<dyn Write>) -> Io {
            let output = BufWriter::with_capacity(BUFFER, sink);
            Io { explain: false, source, piece: Vec::new(), at: 0, line: 1, output }
        }

        /// The next number, which must lie in `range`. `what` names it in a refusal.
        #[inline(always)]
        pub fn number(&mut self, what: &str, range: Range) -> u64 {
            self.skip_blanks();
            self.read_on(0, 0, what, range)
        }

        /// Finishes a number whose first `length` digits make `n`. Any 19 digits fit.
        #[inline(always)]
        pub fn read_on(&mut self, mut n: u64, mut length: usize, what: &str, range: Range) -> u64 {
            while let Some(&byte) = self.piece.get(self.at + length) {
                if byte.is_ascii_digit() && length < 19 {
                    n = 10 * n + u64::from(byte - b'0');
                    length += 1;
                } else if is_blank(byte) && range.contains(&n) {
                    self.at += length;
                    return n;
                } else {
                    break;
                }
            }
            self.careful_number(what, *range.start(), *range.end())
        }

        /// The slow path: a sign, 20 digits, the end of a piece, and every refusal.
        #[cold]
        fn careful_number(&mut self, what: &str, least: u64, most: u64) -> u64 {
            let token = self.token();
            let expected = match token.parse() {
                Ok(n) if least <= n && n <= most => return n,
                Ok(_) if most == u64::MAX => format!("{} (at least {})", what, least),
                _ if token.parse::<u128>().is_ok() => format!("{} ({} to {})", what, least, most),
                _ => what.into(),
            };
            self.refuse_token(&expected, &token)
        }

        /// The next token: empty at the end, and spoilt by "..." if too long.
        pub fn token(&mut self) -> String {
            let mut token = Vec::new();
            self.at_end();
            while self.has_byte() && !is_blank(self.piece[self.at]) {
                if token.len() == LONGEST_TOKEN {
                    token.extend(b"...");
                    break;
                }
                token.push(self.piece[self.at]);
                self.at += 1;
            }
            String::from_utf8_lossy(&token).into()
        }

        /// Moves on to the next token, and says whether there is none.
        pub fn at_end(&mut self) -> bool {
            while self.has_byte() && is_blank(self.piece[self.at]) {
                self.skip_blanks();
            }
            !self.has_byte()
        }

        #[inline]
        pub fn skip_blanks(&mut self) {
            while self.at < self.piece.len() && is_blank(self.piece[self.at]) {
                self.line += usize::from(self.piece[self.at] == b'\n');
                self.at += 1;
            }
        }

        pub fn unread(&self) -> &[u8] {
            &self.piece[self.at..]
        }

        pub fn skip(&mut self, length: usize) {
            self.at += length;
        }

        pub fn has_byte(&mut self) -> bool {
            if self.at == self.piece.len() {
                self.flush(); // Show the answers so far before waiting.
                let read = self.read_piece().and_then(|()| self.replace_wide_blanks());
                read.unwrap_or_else(|error| self.refuse("readable input", error));
                self.at = 0;
            }
            !self.piece.is_empty()
        }

        fn read_piece(&mut self) -> Result<(), Error> {
            let is_first = self.piece.is_empty();
            self.piece.resize(BUFFER, 0);
            let length = self.source.read(&mut self.piece)?;
            self.piece.truncate(length);
            if length == 0 {
                self.source = Box::new(empty());
            } else if is_first && self.piece[0] >= 0xfe {
                self.source.read_to_end(&mut self.piece)?; // That was UTF-16's byte order mark.
                self.piece = from_utf16(&self.piece).into();
            }
            Ok(())
        }

        fn replace_wide_blanks(&mut self) -> Result<(), Error> {
            if self.piece.is_ascii() {
                return Ok(());
            }
            let mut byte = [0];
            while ends_inside_a_character(&self.piece) && self.source.read(&mut byte)? == 1 {
                self.piece.extend(byte);
            }
            let blanks = ['\u{a0}', '\u{3000}', '\u{feff}'];
            self.piece = String::from_utf8_lossy(&self.piece).replace(&blanks[..], " ").into();
            Ok(())
        }

        pub fn line_number(&self) -> usize {
            self.line
        }

        pub fn refuse_token(&mut self, expected: &str, token: &str) -> ! {
            let start: String = token.chars().take(24).collect();
            let dots = if start == token { "" } else { "..." };
            let quoted = format!("\"{}{}\"", start.escape_default(), dots);
            self.refuse(expected, if token.is_empty() { "the end of input" } else { &quoted })
        }

        pub fn refuse(&mut self, expected: &str, found: impl Display) -> ! {
            self.quit(format!("line {}: expected {}, found {}", self.line, expected, found))
        }

        pub fn quit(&mut self, message: String) -> ! {
            self.flush();
            let _ = writeln!(stderr(), "error: {}", message);
            exit(2)
        }

        pub fn write(&mut self, text: &[u8]) {
            self.output.write_all(text).unwrap_or_else(cannot_write);
        }

        pub fn line(&mut self, text: &str) {
            self.write(text.as_bytes());
            self.write(b"\n");
        }

        /// Writes an explanation, behind `# `.
        pub fn note(&mut self, text: impl Display) {
            for line in text.to_string().lines() {
                self.line(format!("# {}", line).trim_end());
            }
        }

        fn flush(&mut self) {
            self.output.flush().unwrap_or_else(cannot_write);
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
            let to = io.quick_number("a vertex", 1..=vertices) as u32;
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

/// Joins eight digits into twos, then fours, then one number.
fn join_digits(ones: u64) -> u64 {
    let twos = (10 * ones + (ones >> 8)) & 0x00ff00ff00ff00ff;
    let fours = (100 * twos + (twos >> 16)) & 0x0000ffff0000ffff;
    10_000 * (fours & 0xffff) + (fours >> 32)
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
    /// As `number`, but after a space it takes up to eight digits at once, as one `u64`.
    #[inline(always)]
    fn quick_number(&mut self, what: &str, range: io::Range) -> u64 {
        if let [b' ', a, b, c, d, e, f, g, h, ninth, ..] = *self.unread() {
            self.skip(1);
            // Digits become 0 to 9: the only bytes that stay below 16 when 6 is added.
            let word = u64::from_le_bytes([a, b, c, d, e, f, g, h]) ^ 0x3030303030303030;
            let others = (word | word.wrapping_add(0x0606060606060606)) & 0xf0f0f0f0f0f0f0f0;
            let length = others.trailing_zeros() as usize / 8;
            if length + usize::from(ninth.is_ascii_digit()) == 9 {
                return self.read_on(join_digits(word), 8, what, range);
            } else if length > 0 {
                return self.read_on(join_digits(word << (64 - 8 * length)), length, what, range);
            }
        }
        self.number(what, range)
    }
}
