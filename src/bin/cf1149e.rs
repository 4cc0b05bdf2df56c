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
fn read_dag(io: &mut io::Io, vertices: u64, edges: u64) -> io::Result<(Graph, Vec<u32>)> {
    let mut vertex = || io.number("a vertex", 1..=vertices).map(|number| number as u32 - 1);
    let mut list = Vec::with_capacity(edges as usize);
    for _ in 0..edges {
        list.push((vertex()?, vertex()?));
    }
    let graph = Graph::new(vertices as usize, &list);
    let values = grundy(&graph).map_err(|vertex| {
        io.refuse("a graph without cycles", format!("a cycle through vertex {}", vertex + 1))
    })?;
    Ok((graph, values))
}

const HELP: &str = "Election Promises (Codeforces 1149E).
Reads n m, the n numbers, then the m edges \"from to\" of a graph without cycles.
Prints LOSE, or WIN and then all the numbers after a winning move.";

fn main() {
    io::run(HELP, |io| {
        let vertices = io.number("the number of vertices", 1..=2_000_000)?;
        let edges = io.number("the number of edges", 0..=2_000_000)?;
        let numbers = io.numbers(vertices, "a vertex's number", 0..=10u64.pow(18))?;
        let (graph, levels) = read_dag(io, vertices, edges)?;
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
