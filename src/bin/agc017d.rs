//! # Game on Tree (AtCoder AGC017 D)
//!
//! <https://atcoder.jp/contests/agc017/tasks/agc017_d>
//!
//! A move cuts an edge of a tree, and the part without vertex 1 falls away. A player with no move
//! loses, and Alice moves first. This is Hackenbush on a tree.
//!
//! ## Input
//!
//! `N`, then N - 1 edges `a b` in any order. The judge has N <= 10^5; here 1 <= N <= 2 * 10^6.
//! Edges that form no tree are refused.
//!
//! ## Output
//!
//! The winner, `Alice` or `Bob`.
//!
//! ## Idea
//!
//! The branches at a vertex are separate games, so its Grundy value is the xor of theirs. A branch
//! is a subtree with one more edge, the stem, below its root.
//!
//! If the subtree has value g, the branch has g + 1. Cutting the stem gives 0. Any other cut
//! changes the subtree's value to some h, and by induction the branch's to h + 1. As h can be
//! anything below g but never g, the moves reach 0 to g and miss g + 1.
//!
//! A path is too deep for recursion on some judges. So list the vertices by a breadth-first search,
//! and go through the list backwards: each child then comes before its parent.
//!
//! ## Complexity
//!
//! O(N) time and memory.

use graph::{Edge, Graph, Loops};

const MOST_VERTICES: u64 = 2_000_000;
const ROOT: usize = 0;
const UNREACHED: usize = usize::MAX;

struct Tree {
    /// The root is its own parent.
    parent: Vec<usize>,
    /// The vertices, each after its parent.
    order: Vec<usize>,
}

/// Breadth-first search. N - 1 edges form a tree exactly when it reaches every vertex.
fn rooted(graph: &Graph) -> Option<Tree> {
    let mut parent = vec![UNREACHED; graph.vertices()];
    parent[ROOT] = ROOT;
    let mut order = vec![ROOT];
    for done in 0..graph.vertices() {
        let vertex = *order.get(done)?;
        for &next in graph.neighbours(vertex) {
            if parent[next as usize] == UNREACHED {
                parent[next as usize] = vertex;
                order.push(next as usize);
            }
        }
    }
    Some(Tree { parent, order })
}

/// The Grundy value of each vertex's subtree.
fn grundy(tree: &Tree) -> Vec<u32> {
    let mut values = vec![0; tree.order.len()];
    for &child in tree.order[1..].iter().rev() {
        values[tree.parent[child]] ^= values[child] + 1;
    }
    values
}

const HELP: &str = "Game on Tree (AtCoder AGC017 D).
Reads N, then the N - 1 edges of a tree whose root is vertex 1.
Prints Alice if the first player wins, else Bob.";

fn main() {
    io::run(HELP, |io| {
        let vertices = io.number("the number of vertices", 1..=MOST_VERTICES);
        let edges = graph::read_edges(io, vertices, vertices - 1, Loops::Allowed);
        let tree = match rooted(&Graph::undirected(vertices as usize, &edges)) {
            Some(tree) => tree,
            None => io.refuse("edges that form a tree", "a cycle"),
        };
        let values = grundy(&tree);
        io.line(if values[ROOT] != 0 { "Alice" } else { "Bob" });
        if io.explain {
            explain(io, &tree, &values);
        }
    });
}

fn explain(io: &mut io::Io, tree: &Tree, values: &[u32]) {
    io.note("a branch is worth 1 more than the xor of the branches that grow from it");
    if values.len() <= io::SHOWN {
        let all = (0..values.len()).map(|v| format!("g({}) = {}", v + 1, values[v]));
        io.note(format!("Grundy values of the subtrees: {}", io::brief(all, ", ")));
    }
    let children = (1..values.len()).filter(|&child| tree.parent[child] == ROOT);
    let branches = children.map(|child| format!("1-{} is worth {}", child + 1, values[child] + 1));
    io.note(format!("branches at vertex 1: {}", io::brief(branches, ", ")));
    io.note(format!("their xor: {}", values[ROOT]));
    if let Some(Edge { from, to }) = winning_move(tree, values) {
        io.note(format!("move: cut {} {}", from + 1, to + 1));
    }
}

/// The edge to cut. To bring a vertex down to a wanted value, Nim's move picks a branch and a
/// lower value for it. If that is 0, cut the stem; otherwise bring the child down to one less.
fn winning_move(tree: &Tree, values: &[u32]) -> Option<Edge> {
    let (mut vertex, mut wanted) = (ROOT, 0);
    for &child in &tree.order[1..] {
        let branch = values[child] + 1;
        let wanted_of_branch = branch ^ values[vertex] ^ wanted;
        if tree.parent[child] == vertex && wanted_of_branch < branch {
            if wanted_of_branch == 0 {
                return Some(Edge { from: vertex as u32, to: child as u32 });
            }
            vertex = child;
            wanted = wanted_of_branch - 1;
        }
    }
    None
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

/// Joins eight digits into twos, then fours, then one number.
fn join_digits(ones: u64) -> u64 {
    let twos = (10 * ones + (ones >> 8)) & 0x00ff00ff00ff00ff;
    let fours = (100 * twos + (twos >> 16)) & 0x0000ffff0000ffff;
    10_000 * (fours & 0xffff) + (fours >> 32)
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
