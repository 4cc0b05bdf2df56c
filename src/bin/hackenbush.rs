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
        let vertices = io.number("the number of vertices", 1..=5_000_000)?;
        let count = io.number("the number of edges", 0..=5_000_000)?;
        let (mut bush, mut edges, mut bridges) = (Bush::new(vertices as usize), vec![], vec![]);
        for _ in 0..count {
            let a = io.number("a vertex", 1..=vertices)? as u32 - 1;
            let b = io.number("a vertex", 1..=vertices)? as u32 - 1;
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
        Ok(())
    });
}

// ---- The io block: the same in every solution, copied from scripts/io.rs. ----

/// Checked input and buffered output. Nothing here knows about the game.
#[allow(dead_code)] // No solution needs all of it.
mod io {
    use std::fmt::Display;
    use std::io::{ErrorKind, Read, Write};
    use std::process::exit;

    pub type Range = std::ops::RangeInclusive<u64>;
    /// The error is a refusal: the line, what was expected and what was found.
    pub type Result<T> = std::result::Result<T, String>;

    pub const ANY: Range = 0..=u64::MAX;
    pub const POSITIVE: Range = 1..=u64::MAX;
    /// How many entries of a listing `--explain` shows.
    pub const SHOWN: usize = 20;

    const LONGEST_TOKEN: usize = 10_000_000;
    const CAPACITY: usize = 1 << 16;
    const LANES: usize = 3;
    const LANE: usize = 1024; // The most bytes that one cursor decodes at a time.
    const CTRL_Z: u8 = 0x1a;
    const WIDE_BLANKS: [&[u8]; 2] = [b"\xc2\xa0", b"\xe3\x80\x80"]; // U+00A0 and U+3000

    type Buffer = [u8; CAPACITY + 16]; // A load may run past the last byte of data.

    /// Runs a solution on stdin and stdout. Exits with 2 on bad input or a bad argument.
    pub fn run(help: &str, solve: fn(&mut Io) -> Result<()>) {
        let mut io = Io::new(Box::new(std::io::stdin()), Box::new(std::io::stdout()));
        for argument in std::env::args_os().skip(1) {
            if argument == "--help" || argument == "-h" {
                io.line(help);
                io.line("With --explain, lines that begin with \"# \" give the reasoning.");
                return io.flush();
            } else if argument != "--explain" {
                let found = quote(argument.to_string_lossy().as_bytes());
                report(format!("error: arguments: expected --explain or --help, found {}", found));
                exit(2);
            }
            io.explain = true;
        }
        let result = solve(&mut io);
        io.flush();
        if let Err(refusal) = result {
            report(format!("error: {}", refusal));
            exit(2);
        }
        io.ended = true; // Seek leftovers only in what has arrived: a terminal may send no more.
        if io.read_token().is_ok() && !WIDE_BLANKS.iter().any(|b| b.starts_with(&io.token)) {
            report(format!("warning: line {}: ignored input from {} on", io.place(), io.found()));
        }
    }

    /// Writes a line to stderr, if it can.
    pub fn report(message: String) {
        let _ = writeln!(std::io::stderr(), "{}", message);
    }

    /// Joins the first few items, and counts the rest.
    pub fn brief<T: Display>(mut items: impl Iterator<Item = T>, separator: &str) -> String {
        let mut shown: Vec<String> = items.by_ref().take(SHOWN).map(|x| x.to_string()).collect();
        let (least, most) = items.size_hint();
        match most.filter(|&most| most == least).unwrap_or_else(|| items.count()) {
            0 if shown.is_empty() => return "none".into(),
            0 => {}
            rest => shown.push(format!("... and {} more", rest)),
        }
        shown.join(separator)
    }

    fn quote(token: &[u8]) -> String {
        let escaped = token.iter().take(24).flat_map(|&byte| std::ascii::escape_default(byte));
        let cut = if token.len() > 24 { "..." } else { "" };
        format!("\"{}{}\"", escaped.map(char::from).collect::<String>(), cut)
    }

    #[inline(always)]
    fn is_blank(byte: u8) -> bool {
        (byte == b' ') | (byte.wrapping_sub(b'\t') < 5)
    }

    /// Whether all bytes pass. A bare loop is vectorised, and is quick even unoptimised.
    fn all(text: &[u8], test: impl Fn(u8) -> bool) -> bool {
        let (mut passed, mut at) = (true, 0);
        while at < text.len() {
            passed &= test(text[at]);
            at += 1;
        }
        passed
    }

    /// Counts LF, CRLF and CR alike. `before` is the byte that preceded `text`.
    fn line_ends(mut before: u8, text: &[u8]) -> u64 {
        let mut count = 0;
        for part in text.chunks(1024) {
            let (mut ends, mut at) = (0u16, if all(part, |b| b as i8 > 13) { 1024 } else { 0 });
            while at < part.len() {
                ends += ((part[at] == 13) | (part[at] == 10) & (before != 13)) as u16;
                before = part[at];
                at += 1;
            }
            count += u64::from(ends);
            before = part[part.len() - 1];
        }
        count
    }

    /// Joins eight digits into pairs, the pairs into fours, and those into one number.
    #[inline(always)]
    fn eight_digits(word: u64) -> u64 {
        let pairs = (word & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(10 << 8 | 1) >> 8;
        let fours = (pairs & 0x00ff_00ff_00ff_00ff).wrapping_mul(100 << 16 | 1) >> 16;
        (fours & 0x0000_ffff_0000_ffff).wrapping_mul(10_000 << 32 | 1) >> 32
    }

    /// Decodes the next number in a stretch of digits and blanks, and moves `at` past it.
    #[inline(always)]
    fn decode(buffer: &Buffer, at: &mut usize) -> Option<u64> {
        let load = |from: usize| {
            let mut bytes = [0; 8];
            bytes.copy_from_slice(&buffer[from..from + 8]);
            u64::from_le_bytes(bytes)
        };
        while buffer[*at % CAPACITY] < b'0' {
            *at += 1;
        }
        let start = *at % CAPACITY; // No change, but it spares the bounds checks.
        let blanks = !load(start + 1) & 0x1010_1010_1010_1010; // Only the digits have bit 4.
        if blanks != 0 {
            let bit = blanks.trailing_zeros() as usize; // 8 * length - 4
            *at = start + bit / 8 + 2;
            return Some(eight_digits(load(start) << (60 - bit)));
        }
        let mut value = eight_digits(load(start)) * 10 + u64::from(buffer[start + 8] & 15);
        let mut end = start + 9;
        while buffer[end] >= b'0' {
            value = value.checked_mul(10)?.checked_add(u64::from(buffer[end] & 15))?;
            end += 1;
        }
        *at = end + 1;
        Some(value)
    }

    pub struct Io {
        /// Whether `--explain` was given.
        pub explain: bool,
        source: Box<dyn Read>,
        ended: bool,
        utf16: Option<fn([u8; 2]) -> u16>,
        buffer: Box<Buffer>,
        at: usize, // `buffer[at..filled]` holds the numbers decoded ahead, then what is unread.
        filled: usize,
        earlier_lines: u64,
        last_byte: Option<u8>, // Of the input before this buffer.
        token: Vec<u8>,
        values: [u64; LANES * LANE], // Of `buffer[at..scanned]`; `next..decoded` are to come.
        scanned: usize,
        next: usize,
        decoded: usize,
        sink: Box<dyn Write>,
        output: Vec<u8>,
    }

    impl Io {
        pub fn new(source: Box<dyn Read>, sink: Box<dyn Write>) -> Io {
            Io {
                explain: false,
                source,
                ended: false,
                utf16: None,
                buffer: Box::new([0; CAPACITY + 16]),
                at: 0,
                filled: 0,
                earlier_lines: 0,
                last_byte: None,
                token: Vec::new(),
                values: [0; LANES * LANE],
                scanned: 0,
                next: 0,
                decoded: 0,
                sink,
                output: Vec::new(),
            }
        }

        /// The next number, which must lie in `range`. `what` names it in a refusal.
        #[inline(always)]
        pub fn number(&mut self, what: &str, range: Range) -> Result<u64> {
            self.number_or_end(what, range)?.ok_or_else(|| self.refuse(what, self.found()))
        }

        /// The same, or `None` at the end of input.
        #[inline(always)]
        pub fn number_or_end(&mut self, what: &str, range: Range) -> Result<Option<u64>> {
            let ready = self.next < self.decoded || self.decode_ahead().is_some();
            if ready && range.contains(&self.values[self.next]) {
                self.next += 1;
                return Ok(Some(self.values[self.next - 1]));
            }
            self.careful_number(what, range)
        }

        /// Hands `count` numbers to `visit`, whole runs at a time, without storing them.
        #[inline(always)]
        pub fn each<F>(
            &mut self,
            mut count: u64,
            what: &str,
            range: Range,
            mut visit: F,
        ) -> Result<()>
        where
            F: FnMut(u64),
        {
            while count > 0 {
                visit(self.number(what, range.clone())?);
                let ready = (count - 1).min((self.decoded - self.next) as u64) as usize;
                let run = &self.values[self.next..self.next + ready];
                let good = run.iter().position(|value| !range.contains(value)).unwrap_or(ready);
                run[..good].iter().for_each(|&value| visit(value));
                self.next += good;
                count -= 1 + good as u64;
            }
            Ok(())
        }

        #[inline(always)]
        pub fn numbers(&mut self, count: u64, what: &str, range: Range) -> Result<Vec<u64>> {
            let mut values = Vec::with_capacity(count.min(1 << 20) as usize);
            self.each(count, what, range, |value| values.push(value))?;
            Ok(values)
        }

        /// The next word or grid row, which must pass `valid`.
        pub fn word(&mut self, what: &str, valid: impl Fn(&[u8]) -> bool) -> Result<&[u8]> {
            self.read_token()?;
            if (1..=LONGEST_TOKEN).contains(&self.token.len()) && valid(&self.token) {
                return Ok(&self.token);
            }
            Err(self.refuse(what, self.found()))
        }

        /// A refusal at the line of the last token read.
        #[cold]
        pub fn refuse(&self, expected: &str, found: impl Display) -> String {
            format!("line {}: expected {}, found {}", self.place(), expected, found)
        }

        fn found(&self) -> String {
            match self.token.len() {
                0 => "the end of input".into(),
                _ => quote(&self.token),
            }
        }

        /// Where in the buffer the last token read ends.
        fn position(&self) -> usize {
            let mut at = self.at;
            for _ in 0..self.next {
                at += self.buffer[at..].iter().take_while(|&&byte| byte < b'0').count();
                at += self.buffer[at..].iter().take_while(|&&byte| byte >= b'0').count();
            }
            at
        }

        fn place(&self) -> u64 {
            let read = &self.buffer[..self.position()];
            1 + self.earlier_lines + line_ends(self.last_byte.unwrap_or(0), read)
        }

        /// The hot path: decodes a stretch of the buffer, if it is all digits and blanks. Where
        /// a number starts depends on the one before, so several cursors share the waiting.
        #[inline(never)]
        fn decode_ahead(&mut self) -> Option<()> {
            if self.decoded > 0 {
                self.at = self.scanned;
            } else if self.at < self.scanned {
                return None; // This stretch was tried, and holds something unusual.
            }
            self.next = 0;
            self.decoded = 0;
            let (buffer, values, start) = (&*self.buffer, &mut self.values, self.at);
            self.scanned = self.filled.min(start + LANES * LANE);
            let text = &buffer[start..self.scanned];
            if !all(text, |byte| is_blank(byte) | (byte.wrapping_sub(b'0') < 10)) {
                return None;
            }
            let (mut cursors, mut stops) = ([start; LANES], [start; LANES]);
            for lane in 0..LANES {
                let mut pairs = text[..text.len() * (lane + 1) / LANES].windows(2);
                let last_digit = pairs.rposition(|pair| pair[0] >= b'0' && pair[1] < b'0');
                stops[lane] = last_digit.map_or(start, |at| start + at + 1);
                cursors[lane] = if lane == 0 { start } else { stops[lane - 1] };
            }
            let mut steps = 0;
            while steps < LANE && cursors.iter().zip(&stops).all(|(at, stop)| at < stop) {
                for (lane, at) in cursors.iter_mut().enumerate() {
                    values[lane * LANE + steps] = decode(buffer, at)?;
                }
                steps += 1;
            }
            let mut count = 0;
            for (lane, &(mut at)) in cursors.iter().enumerate() {
                values.copy_within(lane * LANE..lane * LANE + steps, count);
                count += steps;
                while at < stops[lane] {
                    values[count] = decode(buffer, &mut at)?;
                    count += 1;
                }
            }
            self.decoded = count;
            self.scanned = stops[LANES - 1];
            Some(()).filter(|()| count > 0)
        }

        /// The cold path: signs, wide blanks, the edge of the buffer and every refusal.
        #[cold]
        fn careful_number(&mut self, what: &str, range: Range) -> Result<Option<u64>> {
            self.read_token()?;
            let text = std::str::from_utf8(&self.token).ok().filter(|t| t.len() <= LONGEST_TOKEN);
            let expected = match text.and_then(|text| text.parse().ok()) {
                Some(value) if range.contains(&value) => return Ok(Some(value)),
                None if self.token.is_empty() => return Ok(None),
                None if !self.token.iter().all(u8::is_ascii_digit) => what.to_string(),
                Some(_) if *range.end() == u64::MAX => {
                    format!("{} (at least {})", what, range.start())
                }
                _ => format!("{} ({} to {})", what, range.start(), range.end()),
            };
            Err(self.refuse(&expected, self.found()))
        }

        /// Leaves the next token in `self.token`, which is empty at the end of input.
        fn read_token(&mut self) -> Result<()> {
            self.at = self.position();
            self.next = 0;
            self.decoded = 0;
            self.token.clear();
            let mut after_ctrl_z = false;
            while self.token.len() <= LONGEST_TOKEN + 2
                && (self.at < self.filled || self.refill()?)
            {
                let unread = &self.buffer[self.at..self.filled];
                let plain = unread.iter().take_while(|byte| byte.is_ascii_graphic()).count();
                if plain > 0 {
                    self.token.extend_from_slice(&unread[..plain]);
                    self.at += plain;
                } else if is_blank(unread[0]) || unread[0] == CTRL_Z {
                    if !self.token.is_empty() {
                        break;
                    }
                    after_ctrl_z |= unread[0] == CTRL_Z;
                    self.at += 1;
                } else {
                    self.token.push(unread[0]);
                    self.at += 1;
                    if let Some(blank) = WIDE_BLANKS.iter().find(|b| self.token.ends_with(b)) {
                        self.token.truncate(self.token.len() - blank.len());
                        if !self.token.is_empty() {
                            break;
                        }
                    } else if self.token == b"\xef\xbb\xbf" {
                        self.token.clear(); // A byte order mark.
                    }
                }
            }
            if after_ctrl_z && !self.token.is_empty() {
                self.token.insert(0, CTRL_Z); // Only a trailing one is harmless.
            }
            Ok(())
        }

        /// Replaces the buffer with more input, as UTF-8. False at the end of input.
        #[cold]
        fn refill(&mut self) -> Result<bool> {
            self.flush(); // Whoever types the cases sees each answer before the next.
            self.earlier_lines = self.place() - 1;
            self.last_byte = self.buffer[..self.filled].last().copied().or(self.last_byte);
            self.at = 0;
            self.scanned = 0;
            self.filled = 0;
            let first = self.last_byte.is_none();
            // UTF-16 grows by at most half when it becomes UTF-8.
            self.fetch(if first || self.utf16.is_some() { CAPACITY / 2 } else { CAPACITY })?;
            if self.filled % 2 == 1 && (self.utf16.is_some() || first && self.buffer[0] >= 0xfe) {
                self.fetch(1)?;
            }
            match (first, self.buffer[0], self.buffer[1]) {
                (true, 0xff, 0xfe) => self.utf16 = Some(u16::from_le_bytes),
                (true, 0xfe, 0xff) => self.utf16 = Some(u16::from_be_bytes),
                _ => {}
            }
            if let Some(unit) = self.utf16 {
                let whole = |p: &[u8]| if p.len() == 2 { unit([p[0], p[1]]) } else { 0xfffd };
                let units: Vec<u16> = self.buffer[..self.filled].chunks(2).map(whole).collect();
                let text = String::from_utf16_lossy(&units);
                self.buffer[..text.len()].copy_from_slice(text.as_bytes());
                self.filled = text.len();
            }
            Ok(self.filled > 0)
        }

        fn fetch(&mut self, most: usize) -> Result<()> {
            let before = self.filled;
            while !self.ended && self.filled == before {
                match self.source.read(&mut self.buffer[before..before + most]) {
                    Ok(0) => self.ended = true,
                    Ok(length) => self.filled += length,
                    Err(ref error) if error.kind() == ErrorKind::Interrupted => {}
                    Err(error) => return Err(self.refuse("readable input", error)),
                }
            }
            Ok(())
        }

        pub fn line(&mut self, text: &str) {
            self.output.extend_from_slice(text.as_bytes());
            self.output.push(b'\n');
            self.flush_if_full();
        }

        /// Writes numbers as one line.
        pub fn row(&mut self, values: &[u64]) {
            for (index, &value) in values.iter().enumerate() {
                let (mut text, mut start, mut rest) = ([b' '; 21], 21, value);
                while rest > 0 || start == 21 {
                    start -= 1;
                    text[start] = b'0' + (rest % 10) as u8;
                    rest /= 10;
                }
                self.output.extend_from_slice(&text[start - (index > 0) as usize..]);
                self.flush_if_full();
            }
            self.output.push(b'\n');
        }

        /// Writes each line of an explanation behind `# `.
        pub fn note(&mut self, text: impl Display) {
            for line in text.to_string().lines() {
                self.line(format!("# {}", line).trim_end());
            }
        }

        fn flush_if_full(&mut self) {
            if self.output.len() >= CAPACITY {
                self.flush();
            }
        }

        /// If the reader has left, as `head` does, the run just ends.
        pub fn flush(&mut self) {
            match self.sink.write_all(&self.output).and_then(|()| self.sink.flush()) {
                Ok(()) => self.output.clear(),
                Err(ref error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
                Err(error) => {
                    report(format!("error: cannot write the answer: {}", error));
                    exit(1);
                }
            }
        }
    }
}
