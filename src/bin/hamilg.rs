//! # A game on a graph (CodeChef HAMILG)
//!
//! <https://www.codechef.com/problems/HAMILG>
//!
//! One player, the placer, puts a token on a vertex of an undirected graph. The other moves first.
//! A move takes the token along an edge to an unvisited vertex. A player with no move loses.
//!
//! ## Input
//!
//! The number of cases; each is `N M`, then M edges `a b`. The judge has 100 cases, N <= 2000 and
//! 10^6 edges in all; here 1 <= N <= 10^5 and M <= 10^7 a case. The graph may be disconnected and
//! may have parallel edges. A loop is refused.
//!
//! ## Output
//!
//! For each case, the number of start vertices where the placer wins.
//!
//! ## Idea
//!
//! A matching is a set of edges with no common vertex, and a maximum one has as many as possible.
//! Call a vertex bare, and an edge free, if it is not in the matching.
//!
//! The placer wins at exactly the vertices that some maximum matching leaves bare. From a bare
//! start, answer each move along its matching edge. The opponent never steps on a bare vertex: the
//! path would be an augmenting one, bare at both ends, and swapping its edges would enlarge the
//! matching. If every maximum matching covers the start, the opponent follows one in the same way.
//! Now the placer never steps on a bare vertex, or the swap would leave the start bare instead.
//!
//! Edmonds' algorithm finds the matching and those vertices together. Grow a tree from each bare
//! vertex, by a free edge to an "odd" vertex and on along its matching edge to an "even" one.
//! Even means: an alternating path of even length leads here from the root. An edge between even
//! vertices of two trees completes an augmenting path. Within one tree it closes an odd cycle, a
//! blossom. Going round that one way or the other reaches each of its vertices by an even path,
//! so all become even, and the blossom acts as a single vertex from then on.
//!
//! Repeat until a search augments nothing. Swapping the path to any even vertex leaves it bare, so
//! these all win. No others do. Without the odd vertices, each blossom (or lone even vertex) is a
//! component of odd size, so one of its vertices is bare or matched to an odd vertex. There are as
//! many of these components as odd vertices and roots together. So every matching leaves at least
//! as many even vertices bare as ours leaves in all, and a maximum one can leave no other.
//!
//! ## Complexity
//!
//! A search takes O(N + M log N) time. At most N / 2 + 1 are needed, and few in practice, as each
//! augments in many trees at once. O(N + M) memory.

const NONE: usize = usize::MAX;

/// `neighbours[starts[v]..starts[v + 1]]` are the neighbours of vertex v.
struct Graph {
    starts: Vec<usize>,
    neighbours: Vec<u32>,
}

impl Graph {
    fn new(vertices: usize, edges: &[(u32, u32)]) -> Graph {
        let (mut starts, mut neighbours) = (vec![0; vertices + 1], vec![0; 2 * edges.len()]);
        let both_ways = || edges.iter().flat_map(|&(a, b)| [(a as usize, b), (b as usize, a)]);
        both_ways().for_each(|(from, _)| starts[from] += 1);
        (0..vertices).for_each(|v| starts[v + 1] += starts[v]);
        both_ways().for_each(|(from, to)| {
            starts[from] -= 1;
            neighbours[starts[from]] = to;
        });
        Graph { starts, neighbours }
    }
}

/// How a search reached a vertex. Each even label tells the way back to the root.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Unreached,
    Odd,
    Root,
    /// Even: the partner of an odd vertex that was reached from this even one.
    Beyond(usize),
    /// Even: odd at first, until this edge closed a blossom around it.
    InBlossom(usize, usize),
}

/// One search for augmenting paths, from all bare vertices at once.
struct Forest<'a> {
    mate: &'a mut [usize],
    label: Vec<Label>,
    root: Vec<usize>,
    /// Union-find: leads to the base of the vertex's blossom, its vertex nearest the root.
    towards_base: Vec<usize>,
    last_climb: Vec<(usize, usize)>,
    even: Vec<usize>,
}

impl<'a> Forest<'a> {
    fn new(mate: &'a mut [usize]) -> Forest<'a> {
        let all = 0..mate.len();
        let label = |&mate: &usize| if mate == NONE { Label::Root } else { Label::Unreached };
        Forest {
            label: mate.iter().map(label).collect(),
            root: all.clone().collect(),
            towards_base: all.clone().collect(),
            last_climb: vec![(NONE, NONE); mate.len()],
            even: all.filter(|&vertex| mate[vertex] == NONE).collect(),
            mate,
        }
    }

    /// Scans the edges of each even vertex. A tree is dropped once its root is matched.
    fn grow(&mut self, graph: &Graph) {
        let mut done = 0;
        while let Some(&a) = self.even.get(done) {
            done += 1;
            for &b in &graph.neighbours[graph.starts[a]..graph.starts[a + 1]] {
                let b = b as usize;
                match self.label[b] {
                    _ if self.mate[self.root[a]] != NONE => break,
                    Label::Odd => {}
                    Label::Unreached => {
                        self.label[b] = Label::Odd;
                        self.make_even(self.mate[b], Label::Beyond(a), self.root[a]);
                    }
                    _ if self.root[a] == self.root[b] => self.shrink_blossom(a, b),
                    _ if self.mate[self.root[b]] == NONE => self.augment(a, b),
                    _ => {}
                }
            }
        }
    }

    fn make_even(&mut self, vertex: usize, label: Label, root: usize) {
        self.label[vertex] = label;
        self.root[vertex] = root;
        self.even.push(vertex);
    }

    fn base(&mut self, mut vertex: usize) -> usize {
        while self.towards_base[vertex] != vertex {
            self.towards_base[vertex] = self.towards_base[self.towards_base[vertex]];
            vertex = self.towards_base[vertex];
        }
        vertex
    }

    /// The base of the next blossom towards the root, or `NONE` from the root.
    fn base_above(&mut self, base: usize) -> usize {
        match self.label[base] {
            Label::Beyond(even) => self.base(even),
            _ => NONE,
        }
    }

    /// Merges the cycle that the edge (a, b) closes, unless both ends are in one blossom.
    fn shrink_blossom(&mut self, a: usize, b: usize) {
        let ends = [self.base(a), self.base(b)];
        if ends[0] == ends[1] {
            return;
        }
        // Climb from both ends in turn, until one comes to where the other has been.
        let [mut top, mut other] = ends;
        while top == NONE || self.last_climb[top] != (a, b) {
            if top != NONE {
                self.last_climb[top] = (a, b);
                top = self.base_above(top);
            }
            std::mem::swap(&mut top, &mut other);
        }
        for mut base in ends {
            while base != top {
                let odd = self.mate[base];
                self.make_even(odd, Label::InBlossom(a, b), self.root[a]);
                self.towards_base[odd] = top;
                self.towards_base[base] = top;
                base = self.base_above(base);
            }
        }
    }

    /// Matches a with b, and swaps the edges on the paths from both to their roots.
    fn augment(&mut self, a: usize, b: usize) {
        let mut to_match = vec![(a, b), (b, a)];
        while let Some((vertex, partner)) = to_match.pop() {
            let old = std::mem::replace(&mut self.mate[vertex], partner);
            match self.label[vertex] {
                _ if old == NONE || self.mate[old] != vertex => {} // The swapping ends here.
                Label::Beyond(even) => {
                    self.mate[old] = even;
                    to_match.push((even, old));
                }
                Label::InBlossom(x, y) => to_match.extend([(x, y), (y, x)]),
                _ => {}
            }
        }
    }
}

/// A maximum matching, as each vertex's partner, and the vertices where the placer wins.
fn winning_starts(graph: &Graph) -> (Vec<usize>, Vec<usize>) {
    let mut mate = vec![NONE; graph.starts.len() - 1];
    loop {
        let mut forest = Forest::new(&mut mate);
        let roots = forest.even.len();
        forest.grow(graph);
        let even = forest.even;
        if even[..roots].iter().all(|&root| mate[root] == NONE) {
            return (mate, even);
        }
    }
}

/// A start from which this very matching answers every move.
fn winning_move(mate: &[usize]) -> Option<usize> {
    mate.iter().position(|&partner| partner == NONE)
}

fn explain(io: &mut io::Io, mate: &[usize], mut starts: Vec<usize>) {
    let pairs = (0..mate.len()).filter(|&vertex| mate[vertex] < vertex);
    let pairs = pairs.map(|vertex| format!("{}-{}", mate[vertex] + 1, vertex + 1));
    starts.sort_unstable();
    io.note(format!("a maximum matching: {}", io::brief(pairs, ", ")));
    io.note(format!("winning starts: {}", io::brief(starts.iter().map(|v| v + 1), ", ")));
    if let Some(vertex) = winning_move(mate) {
        io.note("start where this matching has no pair, and answer each move with the partner");
        io.note(format!("move: start {}", vertex + 1));
    } else {
        io.note("every vertex has a partner, so the opponent wins by always moving to it");
    }
}

fn read_graph(io: &mut io::Io) -> Graph {
    let vertices = io.number("the number of vertices", 1..=100_000);
    let count = io.number("the number of edges", 0..=10_000_000);
    let mut edges = Vec::with_capacity(count as usize);
    for _ in 0..count {
        let a = io.number("a vertex", 1..=vertices);
        let b = io.number("a vertex", 1..=vertices);
        if a == b {
            io.refuse("an edge between two vertices", format!("a loop at {}", a));
        }
        edges.push((a as u32 - 1, b as u32 - 1));
    }
    Graph::new(vertices as usize, &edges)
}

const HELP: &str = "A game on a graph (CodeChef HAMILG).
Reads the number of cases; each is N M, then the M edges of an undirected graph.
Prints the number of start vertices where the placer wins.";

fn main() {
    io::run(HELP, |io| {
        for _ in 0..io.number("the number of cases", io::ANY) {
            let (mate, starts) = winning_starts(&read_graph(io));
            io.row(&[starts.len() as u64]);
            if io.explain {
                explain(io, &mate, starts);
            }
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
