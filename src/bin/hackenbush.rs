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
//! The colon principle: parts that hang from one vertex combine by xor, and a part of value g at
//! the far end of a bridge is worth g + 1. For cutting the bridge gives 0, and by induction the
//! other cuts give h + 1 for every h below g, never for g. So a part may be replaced by a stalk: a
//! plain path, as long as its value. Note that a tree's value has the parity of its number of
//! edges, since a bridge adds 1 to both.
//!
//! The fusion principle: merging the vertices of a cycle into one, so that its edges become loops
//! worth 1 each, keeps the value. Take a counterexample with the fewest edges, then vertices; so
//! fusion holds after every cut. No two vertices are joined by three paths without a common edge.
//! For they would fuse after any cut, so merging them now would change no move's value, and give a
//! smaller counterexample. Hence no two cycles share an edge. Replacing smaller parts by stalks, we
//! are left with one cycle through the ground, with stalks on its vertices.
//!
//! We must show that this is worth s, the xor of the stalks, with the last bit flipped if the cycle
//! is odd. Cuts in the stalks give the same values before and after fusion. A cut in the cycle
//! leaves a tree of the wrong parity, so never the claimed value. It remains to match the cut of a
//! loop. In an even cycle the loops cancel in pairs, so there is none to match. In an odd cycle we
//! need a cut that leaves exactly s.
//!
//! Any cut gets the last bit of s right. It leaves two paths, whose values we find from the cut
//! down: xor a stalk, add 1 for an edge, and so on. Adding 1 carries just when the value is odd,
//! and the parity flips at each edge and each odd stalk. So colour the edges from ground to ground,
//! changing colour at each even stalk: the edges that carry are those of the cut's own colour.
//! Choose the colour with an odd number of edges. The higher bits then pose the same problem, with
//! the stalks halved and the other colour's edges merged away. Repeat until one edge is left.
//!
//! So only the bridges must be found. Take a spanning tree, and call the other edges chords. Number
//! the vertices so that each subtree gets an interval. The edge below a subtree is a bridge exactly
//! when no chord leads out of that interval. Every other edge, chord or not, becomes a loop.
//!
//! ## Complexity
//!
//! O(n + m) time and memory, but for the inverse-Ackermann factor, at most 4, of the union-find
//! that picks the tree. The move tries each edge, in O(m^2) time.

type Edge = (u32, u32);

const GROUND: u32 = 0;
const MOST_EDGES_FOR_A_MOVE: u64 = 5000;

/// A graph, sorted into a spanning forest and chords as its edges arrive.
struct Bush {
    /// Union-find: a vertex nearer the leader of the component, or for a leader, minus its size.
    component: Vec<i32>,
    forest: Vec<Edge>,
    chords: Vec<Edge>,
}

fn leader(component: &mut [i32], mut vertex: usize) -> usize {
    while component[vertex] >= 0 {
        let next = component[vertex] as usize;
        if component[next] >= 0 {
            component[vertex] = component[next]; // A short cut for next time.
        }
        vertex = next;
    }
    vertex
}

impl Bush {
    fn new(vertices: usize) -> Bush {
        let forest = Vec::with_capacity(vertices + 1);
        Bush { component: vec![-1; vertices], forest, chords: Vec::new() }
    }

    fn add_edge(&mut self, (a, b): Edge) {
        let component = &mut self.component[..];
        let (x, y) = (leader(component, a as usize), leader(component, b as usize));
        if x == y {
            return self.chords.push((a, b));
        }
        let (large, small) = if component[x] < component[y] { (x, y) } else { (y, x) };
        component[large] += component[small];
        component[small] = large as i32;
        self.forest.push((a, b));
    }

    /// The spanning tree and the chords of what reaches the ground.
    fn standing(self) -> (Vec<Edge>, Vec<Edge>) {
        let Bush { mut component, mut forest, mut chords } = self;
        if forest.len() + 1 < component.len() {
            let ground = leader(&mut component, GROUND as usize);
            for edges in [&mut forest, &mut chords] {
                edges.retain(|&(a, _)| leader(&mut component, a as usize) == ground);
            }
        }
        (forest, chords)
    }
}

/// A tree's edges as (child, parent), children first, by peeling off leaves. Each vertex keeps its
/// degree and the xor of its neighbours: when one neighbour is left, the xor is that neighbour.
fn peeled(vertices: usize, mut tree: Vec<Edge>) -> Vec<Edge> {
    let (edges, mut links) = (tree.len(), vec![(0u32, 0u32); vertices]);
    for &(a, b) in &tree {
        for &(end, other) in &[(a, b), (b, a)] {
            let (degree, neighbours) = links[end as usize];
            links[end as usize] = (degree + 1, neighbours ^ other);
        }
    }
    // The list is reused as a queue. Each vertex is written down, but only a leaf is kept:
    // with no branch to guess, the processor can wait for many vertices at once.
    tree.resize(edges + 2, (0, 0));
    let mut queued = 0;
    for (vertex, &(degree, neighbours)) in (0..).zip(&links) {
        tree[queued] = (vertex, neighbours);
        queued += usize::from(degree == 1);
    }
    for done in 0..edges {
        let (leaf, parent) = tree[done];
        let (degree, neighbours) = links[parent as usize];
        links[parent as usize] = (degree - 1, neighbours ^ leaf);
        tree[queued] = (parent, neighbours ^ leaf);
        queued += usize::from(degree == 2);
    }
    tree.truncate(edges);
    tree
}

/// Makes the ground the root, by turning round the edges between it and the old root.
fn rooted_at_ground(mut tree: Vec<Edge>) -> Vec<Edge> {
    let (mut at, mut turned) = (GROUND, Vec::new());
    tree.retain(|&(child, parent)| {
        let on_the_way = child == at;
        if on_the_way {
            turned.push((parent, child));
            at = parent;
        }
        !on_the_way
    });
    tree.extend(turned.iter().rev());
    tree
}

/// Renames the vertices so that children come first and the ground last. Gives their parents.
fn rename(vertices: usize, tree: &[Edge], chords: &mut [Edge]) -> Vec<u32> {
    let mut names = vec![tree.len() as u32; vertices];
    (0..).zip(tree).for_each(|(name, &(child, _))| names[child as usize] = name);
    for chord in chords {
        *chord = (names[chord.0 as usize], names[chord.1 as usize]);
    }
    tree.iter().map(|&(_, parent)| names[parent as usize]).collect()
}

/// For each subtree, the first and the last number of its interval. Its root has the last.
fn intervals(parents: &[u32]) -> Vec<(u32, u32)> {
    let mut intervals = vec![(0, 0); parents.len() + 1];
    // Lay each child's interval after those of its siblings, counting from the parent's start.
    for (child, &parent) in parents.iter().enumerate() {
        intervals[child].0 = intervals[parent as usize].1;
        intervals[parent as usize].1 += intervals[child].1 + 1;
    }
    for (child, &parent) in parents.iter().enumerate().rev() {
        let first = intervals[parent as usize].0 + intervals[child].0;
        intervals[child] = (first, first + intervals[child].1);
    }
    intervals
}

/// The Grundy value. `on_bridge` is told each bridge, and its value with all that it holds.
fn grundy(bush: Bush, mut on_bridge: impl FnMut(Edge, u32)) -> u32 {
    let (vertices, (tree, mut chords)) = (bush.component.len(), bush.standing());
    let tree = rooted_at_ground(peeled(vertices, tree));
    let parents = rename(vertices, &tree, &mut chords);
    let intervals = intervals(&parents);
    // Each subtree's interval, stretched to hold the far ends of its chords.
    let (mut reach, mut values) = (intervals.clone(), vec![0; intervals.len()]);
    let stretch = |reach: &mut (u32, u32), (low, high): (u32, u32)| {
        *reach = (reach.0.min(low), reach.1.max(high));
    };
    for (a, b) in chords {
        let (x, y) = (intervals[a as usize].1, intervals[b as usize].1);
        stretch(&mut reach[a as usize], (y, y));
        stretch(&mut reach[b as usize], (x, x));
        values[a as usize] ^= 1;
    }
    for (child, &parent) in parents.iter().enumerate() {
        let (reached, value) = (reach[child], values[child]);
        if reached == intervals[child] {
            on_bridge(tree[child], value + 1);
            values[parent as usize] ^= value + 1;
        } else {
            stretch(&mut reach[parent as usize], reached);
            values[parent as usize] ^= value ^ 1;
        }
    }
    values[parents.len()]
}

/// The first edge whose removal leaves a value of 0, in a position whose value is not 0.
fn winning_move(edges: &[Edge]) -> Option<Edge> {
    // Renumber the vertices that have edges, so that the others cost nothing.
    let mut used: Vec<u32> = edges.iter().flat_map(|&(a, b)| [a, b]).chain([GROUND]).collect();
    used.sort_unstable();
    used.dedup();
    let renumber = |vertex: u32| used.partition_point(|&other| other < vertex) as u32;
    let small: Vec<Edge> = edges.iter().map(|&(a, b)| (renumber(a), renumber(b))).collect();
    let wins = |&cut: &usize| {
        let mut bush = Bush::new(used.len());
        small[..cut].iter().chain(&small[cut + 1..]).for_each(|&edge| bush.add_edge(edge));
        grundy(bush, |_, _| {}) == 0
    };
    (0..edges.len()).find(wins).map(|cut| edges[cut])
}

/// `edges` is empty if there are too many to seek a move.
fn explain(io: &mut io::Io, value: u32, bridges: &[(Edge, u32)], edges: &[Edge]) {
    let show = |&((a, b), worth): &(Edge, u32)| format!("{}-{} is worth {}", b + 1, a + 1, worth);
    io.note("each cycle fuses into one vertex, and its edges into loops worth 1 each");
    io.note("a bridge is worth 1 more than the xor of the loops and bridges at its far end");
    io.note(format!("bridges: {}", io::brief(bridges.iter().rev().map(show), ", ")));
    io.note(format!("xor of the loops and bridges at the ground: {}", value));
    if value != 0 {
        io.note(match winning_move(edges) {
            Some((a, b)) => format!("move: cut {} {}", a + 1, b + 1),
            None => format!("no cut is named past {} edges", MOST_EDGES_FOR_A_MOVE),
        });
    }
}

const HELP: &str = "Green Hackenbush on any graph.
Reads n m, then m edges; vertex 1 is the ground.
Prints the winner, First or Second, and then the Grundy value.";

fn main() {
    io::run(HELP, |io| {
        let vertices = io.number("the number of vertices", 1..=5_000_000);
        let count = io.number("the number of edges", 0..=5_000_000);
        let (mut bush, mut edges, mut bridges) = (Bush::new(vertices as usize), vec![], vec![]);
        for _ in 0..count {
            let a = io.number("a vertex", 1..=vertices) as u32 - 1;
            let b = io.number("a vertex", 1..=vertices) as u32 - 1;
            bush.add_edge((a, b));
            if io.explain && count <= MOST_EDGES_FOR_A_MOVE {
                edges.push((a, b));
            }
        }
        let value = grundy(bush, |bridge, worth| {
            if io.explain {
                bridges.push((bridge, worth));
            }
        });
        io.line(if value != 0 { "First" } else { "Second" });
        io.row(&[u64::from(value)]);
        if io.explain {
            explain(io, value, &bridges, &edges);
        }
    });
}

// ---- Plumbing, copied from scripts/io.rs and scripts/blocks. The game ends here. ----

/// Checked input and buffered output. Bad input ends the run with a message and exit code 2.
#[allow(dead_code)] // No solution needs all of it.
mod io {
    use std::io::{stderr, stdin, stdout, BufRead, BufReader, ErrorKind, Read, Write};
    use std::{convert::TryInto, env::args_os, fmt::Display, mem::take, process::exit};

    pub type Range = std::ops::RangeInclusive<u64>;
    pub const ANY: Range = 0..=u64::MAX;
    pub const POSITIVE: Range = 1..=u64::MAX;
    pub const SHOWN: usize = 20; // How many entries of a listing `--explain` shows.
    pub const LONGEST_TOKEN: usize = 10_000_000;

    #[derive(Default)]
    pub struct Io {
        pub explain: bool,
        pub source: Option<BufReader<Box<dyn Read>>>, // The input, until it has ended.
        pub text: Vec<u8>,                            // A window on it that cuts no token in two.
        pub at: usize,
        pub plain_until: usize, // Before here, the next 20 bytes of `text` are digits or blanks.
        pub earlier_lines: usize,
        pub output: Vec<u8>,
    }

    pub fn run(help: &str, solve: fn(&mut Io)) {
        let source = BufReader::with_capacity(1 << 16, Box::new(stdin()) as Box<dyn Read>);
        let mut io = Io { explain: args_os().len() > 1, source: Some(source), ..Io::default() };
        for argument in args_os().skip(1) {
            if argument == "--help" || argument == "-h" {
                io.line(&format!("{}\n--explain adds the reasons, on lines behind \"# \".", help));
                return io.flush();
            } else if argument != "--explain" {
                io.quit(2, format!("expected --explain or --help, found {:?}", argument));
            }
        }
        solve(&mut io);
        io.flush();
        // Seek leftovers only in what has arrived: a terminal may send no more.
        let arrived = io.source.take().map_or(Vec::new(), |source| source.buffer().to_vec());
        io.text.extend(arrived.into_iter().filter(u8::is_ascii_graphic));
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

        /// Moves the window on, up to the last blank that has arrived. Odd text is mended here.
        fn refill(&mut self) -> std::io::Result<()> {
            self.flush(); // Whoever types the cases sees each answer before the next.
            self.earlier_lines += line_ends(&take(&mut self.text));
            self.at = 0;
            while let Some(source) = &mut self.source {
                let block = source.fill_buf()?;
                let wide_blank = || block.windows(2).rposition(|b| b[0] > 127 && b[1] <= 127);
                let last = block.iter().rposition(|&byte| is_blank(byte)).or_else(wide_blank);
                let length = last.map_or(block.len(), |last| last + 1);
                self.text.extend_from_slice(&block[..length]);
                source.consume(length);
                if length == 0 {
                    self.source = None;
                } else if let first @ 0xfe..=0xff = self.text[0] {
                    source.read_to_end(&mut self.text)?; // The byte order mark of UTF-16.
                    let unit = if first == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
                    let units = self.text.chunks(2).map(|b| unit([b[0], *b.get(1).unwrap_or(&!0)]));
                    self.text = String::from_utf16_lossy(&units.collect::<Vec<_>>()).into();
                } else if last.is_some() || self.text.len() > LONGEST_TOKEN {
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
