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
//! Give each vertex a level: the mex of its successors' levels, like a Grundy value. So a vertex
//! has a successor on every level below its own, and none on its own. Take the xor of the numbers
//! on each level. The player to move loses exactly when all of these are 0.
//!
//! If they are all 0, a move changes exactly one number on the level of the vertex that it lowers,
//! so that level's xor stops being 0.
//!
//! Otherwise take the highest level whose xor is not 0, and make Nim's move there: lower a number
//! that has the xor's highest bit, so that the xor becomes 0. That vertex has a successor on every
//! lower level; set each to what makes its level's xor 0. No number gains a new highest bit beyond
//! those of the input, so all stay below 2^60.
//!
//! The game ends, though numbers can grow: listed in topological order, they go down in dictionary
//! order with every move. It ends with all of them 0, so whoever keeps leaving zero xors wins.
//!
//! ## Complexity
//!
//! O(n + m) time and memory.

/// A directed graph in two flat arrays: `targets[starts[v]..starts[v + 1]]` follow vertex v.
struct Graph {
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Graph {
    fn new(vertices: usize, edges: &[(u32, u32)]) -> Graph {
        let mut graph = Graph { starts: vec![0; vertices + 1], targets: vec![0; edges.len()] };
        edges.iter().for_each(|&(from, _)| graph.starts[from as usize] += 1);
        (0..vertices).for_each(|v| graph.starts[v + 1] += graph.starts[v]);
        for &(from, to) in edges {
            graph.starts[from as usize] -= 1;
            graph.targets[graph.starts[from as usize] as usize] = to;
        }
        graph
    }

    fn successors(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        let range = self.starts[vertex] as usize..self.starts[vertex + 1] as usize;
        self.targets[range].iter().map(|&to| to as usize)
    }

    /// The vertices, each before its successors. The error is a vertex on a cycle.
    fn topological_order(&self) -> Result<Vec<u32>, usize> {
        let vertices = self.starts.len() - 1;
        let mut waiting = vec![0u32; vertices];
        self.targets.iter().for_each(|&to| waiting[to as usize] += 1);
        let mut order: Vec<u32> =
            (0..vertices as u32).filter(|&v| waiting[v as usize] == 0).collect();
        let mut done = 0;
        while done < order.len() {
            for to in self.successors(order[done] as usize) {
                waiting[to] -= 1;
                if waiting[to] == 0 {
                    order.push(to as u32);
                }
            }
            done += 1;
        }
        let stuck = match waiting.iter().position(|&edges| edges > 0) {
            Some(vertex) => vertex,
            None => return Ok(order),
        };
        // Each stuck vertex waits for another, so a long walk backwards ends on a cycle.
        let mut before = vec![0; vertices];
        for from in (0..vertices).filter(|&from| waiting[from] > 0) {
            self.successors(from).for_each(|to| before[to] = from);
        }
        Err((0..vertices).fold(stuck, |vertex, _| before[vertex]))
    }
}

/// For each vertex, the mex of its successors' values. The error is a vertex on a cycle.
fn grundy(graph: &Graph) -> Result<Vec<u32>, usize> {
    let order = graph.topological_order()?;
    let mut values = vec![0; order.len()];
    let mut last_reached_from = vec![u32::MAX; order.len()];
    for &vertex in order.iter().rev() {
        for to in graph.successors(vertex as usize) {
            last_reached_from[values[to] as usize] = vertex;
        }
        let mex = last_reached_from.iter().take_while(|&&from| from == vertex).count();
        values[vertex as usize] = mex as u32;
    }
    Ok(values)
}

/// The xor of the numbers on each level.
fn level_sums(levels: &[u32], numbers: &[u64]) -> Vec<u64> {
    let mut sums = vec![0; levels.iter().copied().fold(0, u32::max) as usize + 1];
    levels.iter().zip(numbers).for_each(|(&level, number)| sums[level as usize] ^= number);
    sums
}

/// The vertex to lower, and all the numbers after the move.
fn winning_move(graph: &Graph, levels: &[u32], numbers: &[u64]) -> Option<(usize, Vec<u64>)> {
    let mut sums = level_sums(levels, numbers);
    let top = sums.iter().rposition(|&sum| sum != 0)?;
    let can_lower = |v: usize| levels[v] as usize == top && numbers[v] ^ sums[top] < numbers[v];
    let lowered = (0..numbers.len()).find(|&vertex| can_lower(vertex))?;
    let mut after = numbers.to_vec();
    for vertex in std::iter::once(lowered).chain(graph.successors(lowered)) {
        after[vertex] ^= std::mem::take(&mut sums[levels[vertex] as usize]);
    }
    Some((lowered, after))
}

fn explain(io: &mut io::Io, levels: &[u32], numbers: &[u64], lowered: Option<usize>) {
    io.note(format!("level of each vertex: {}", io::brief(levels.iter(), " ")));
    io.note(format!(
        "xor on levels 0, 1, ...: {}",
        io::brief(level_sums(levels, numbers).iter(), " ")
    ));
    io.note(match lowered {
        Some(vertex) => format!(
            "lowering vertex {} brings level {} to 0, and its successors clear any lower level",
            vertex + 1,
            levels[vertex]
        ),
        None => "every xor is 0, and a move spoils the level of the vertex that it lowers".into(),
    });
}

/// Reads the edges of a graph without cycles, and gives it with its Grundy values.
fn read_dag(io: &mut io::Io, vertices: u64, edges: u64) -> (Graph, Vec<u32>) {
    let mut vertex = || io.number("a vertex", 1..=vertices) as u32 - 1;
    let mut list = Vec::with_capacity(edges as usize);
    for _ in 0..edges {
        list.push((vertex(), vertex()));
    }
    let graph = Graph::new(vertices as usize, &list);
    let values = grundy(&graph).unwrap_or_else(|vertex| {
        io.refuse("a graph without cycles", format!("a cycle through vertex {}", vertex + 1))
    });
    (graph, values)
}

const HELP: &str = "Election Promises (Codeforces 1149E).
Reads n m, the n numbers, then the m edges \"from to\" of a graph without cycles.
Prints LOSE, or WIN and then all the numbers after a winning move.";

fn main() {
    io::run(HELP, |io| {
        let vertices = io.number("the number of vertices", 1..=2_000_000);
        let edges = io.number("the number of edges", 0..=2_000_000);
        let numbers = io.numbers(vertices, "a vertex's number", 0..=10u64.pow(18));
        let (graph, levels) = read_dag(io, vertices, edges);
        let best = winning_move(&graph, &levels, &numbers);
        if let Some((_, after)) = &best {
            io.line("WIN");
            io.row(after);
        } else {
            io.line("LOSE");
        }
        if io.explain {
            explain(io, &levels, &numbers, best.map(|(lowered, _)| lowered));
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

    /// The value and length of the number that starts `text`. At 20 digits the value is no use.
    #[inline(always)]
    fn decode(text: &[u8]) -> (u64, usize) {
        let load = |at: usize| u64::from_le_bytes(text[at..at + 8].try_into().unwrap());
        let blanks = !load(1) & 0x1010_1010_1010_1010; // Digits have bit 4, and blanks lack it.
        if blanks != 0 {
            let length = 1 + blanks.trailing_zeros() as usize / 8;
            return (eight_digits(load(0) << (64 - 8 * length)), length);
        }
        let (mut value, mut length) = (eight_digits(load(0)), 8);
        while length < 20 && text[length] >= b'0' {
            value = value.wrapping_mul(10).wrapping_add((text[length] & 15) as u64);
            length += 1;
        }
        (value, length)
    }

    impl Io {
        /// The next number, which must lie in `range`. `what` names it in a refusal.
        #[inline(always)]
        pub fn number(&mut self, what: &str, range: Range) -> u64 {
            while self.at < self.plain_until && self.text[self.at] < b'0' {
                self.at += 1;
            }
            if self.at < self.plain_until {
                let (value, length) = decode(&self.text[self.at..self.at + 20]);
                if length < 20 && range.contains(&value) {
                    self.at += length + 1;
                    return value;
                }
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
