//! # Shiritori (AtCoder ABC209 E)
//!
//! <https://atcoder.jp/contests/abc209/tasks/abc209_e>
//!
//! Each word said must begin with the last three letters of the one before. Words may be said
//! again, and case matters. A player with no word loses. Takahashi says the first, Aoki the next.
//!
//! ## Input
//!
//! `N`, then N words of ASCII letters. The judge has N <= 2 * 10^5 and 3 to 8 letters a word; here
//! N <= 2 * 10^6 and 3 to 10^7 letters, but at most 10^8 in all under `--explain`.
//!
//! ## Output
//!
//! For each word, the result if Takahashi starts with it: `Takahashi`, `Aoki` or `Draw`.
//!
//! ## Idea
//!
//! A position is just three letters, and a word is a move from its first three to its last three.
//! This graph has cycles, so work backwards from the ends of the game. A position with no word is
//! lost. One with a word to a lost position is won. One whose words all lead to won positions is
//! lost; to notice that, count each position's words down as they are ruled out.
//!
//! Each of these verdicts rests on earlier ones. So a winner who plays the word that settled the
//! position keeps moving to earlier verdicts, and the game really ends.
//!
//! The positions that are never settled are draws. None of them has a word to a lost position, and
//! each has a word to another unsettled one. So both players can avoid losing, for ever.
//!
//! ## Complexity
//!
//! O(L + 52^3) time for L letters, and O(N + 52^3) memory; `--explain` holds the words.

use std::collections::VecDeque;

const POSITIONS: u32 = 52 * 52 * 52;

/// A list of positions, as one number. Below `POSITIONS` it is just that position, which keeps a
/// long chain of words within the processor's cache. `POSITIONS + i` stands for `Graph::longer[i]`.
type List = u32;
const EMPTY: List = u32::MAX;

/// What a position is for the player to move.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Lost,
    Won,
    Drawn,
}

/// How many of a position's words may still win, and the positions with a word that leads to it.
#[derive(Clone, Copy)]
struct Position {
    words_left: u32,
    sources: List,
}

struct Graph {
    positions: Vec<Position>,
    /// The lists of more than one position: the first, and the rest.
    longer: Vec<(u32, List)>,
}

/// The positions that a word leads from and to.
fn ends(word: &[u8]) -> (u32, u32) {
    let digit = |letter: u8| u32::from((letter & 31) - 1 + 26 * u8::from(letter >= b'a'));
    let position = |three: &[u8]| (digit(three[0]) * 52 + digit(three[1])) * 52 + digit(three[2]);
    (position(word), position(&word[word.len() - 3..]))
}

impl Graph {
    fn new(words: &[(u32, u32)]) -> Graph {
        let mut positions = vec![Position { words_left: 0, sources: EMPTY }; POSITIONS as usize];
        let mut longer = Vec::with_capacity(words.len());
        for &(from, to) in words {
            positions[from as usize].words_left += 1;
            let sources = &mut positions[to as usize].sources;
            if *sources == EMPTY {
                *sources = from;
            } else {
                longer.push((from, *sources));
                *sources = POSITIONS + longer.len() as u32 - 1;
            }
        }
        Graph { positions, longer }
    }
}

/// Retrograde analysis. `on_win` is told the move, as (from, to), that settles each won position.
fn outcomes(graph: Graph, mut on_win: impl FnMut(u32, u32)) -> Vec<Outcome> {
    let Graph { mut positions, longer } = graph;
    let at_first = |at: &Position| if at.words_left == 0 { Outcome::Lost } else { Outcome::Drawn };
    let mut outcome: Vec<Outcome> = positions.iter().map(at_first).collect();
    // Settled positions, each with its sources that have yet to hear of it.
    let dead_ends =
        (0..).zip(&positions).filter(|(_, at)| at.words_left == 0 && at.sources != EMPTY);
    let mut queue: VecDeque<(u32, List)> = dead_ends.map(|(to, at)| (to, at.sources)).collect();
    while let Some((to, mut from)) = queue.pop_front() {
        if let Some(index) = from.checked_sub(POSITIONS) {
            let (first, rest) = longer[index as usize];
            queue.push_back((to, rest));
            from = first;
        }
        let (at, wins) = (&mut positions[from as usize], outcome[to as usize] == Outcome::Lost);
        at.words_left -= 1;
        if outcome[from as usize] == Outcome::Drawn && (wins || at.words_left == 0) {
            outcome[from as usize] = if wins { Outcome::Won } else { Outcome::Lost };
            if wins {
                on_win(from, to);
            }
            if at.sources != EMPTY {
                queue.push_back((from, at.sources));
            }
        }
    }
    outcome
}

/// For each position, the index of a word that wins there and brings the end nearer.
fn winning_moves(words: &[(u32, u32)]) -> Vec<Option<usize>> {
    let (mut aims, mut replies) = (vec![None; POSITIONS as usize], vec![None; POSITIONS as usize]);
    outcomes(Graph::new(words), |from, to| aims[from as usize] = Some(to));
    for (index, &(from, to)) in words.iter().enumerate() {
        if aims[from as usize] == Some(to) {
            replies[from as usize] = Some(index);
        }
    }
    replies
}

fn explain(io: &mut io::Io, said: &str, left: Outcome, reply: Option<&String>) {
    let reason = match left {
        Outcome::Lost => "there is none that avoids a loss",
        Outcome::Won => "there is one that wins",
        Outcome::Drawn => "none wins, but one keeps the game going for ever",
    };
    io.note(format!("a reply must begin with {}: {}", &said[said.len() - 3..], reason));
    if let Some(reply) = reply {
        io.note(format!("move: say {}", reply));
    }
}

const HELP: &str = "Shiritori (AtCoder ABC209 E).
Reads N, then N words of three or more letters.
Prints, for each word as Takahashi's first, the result: Takahashi, Aoki or Draw.";

fn main() {
    io::run(HELP, |io| {
        let count = io.number("the number of words", 0..=2_000_000)? as usize;
        let (mut words, mut texts, mut held, keep) =
            (Vec::with_capacity(count), Vec::new(), 0, io.explain);
        let is_word = |text: &[u8]| text.len() >= 3 && text.iter().all(u8::is_ascii_alphabetic);
        for _ in 0..count {
            let text = io.word("a word of three or more letters", is_word)?;
            words.push(ends(text));
            if keep {
                held += text.len();
                texts.push(String::from_utf8_lossy(text).into_owned());
                if held > 100_000_000 {
                    return Err(io.refuse("at most 100000000 letters to explain", held));
                }
            }
        }
        let outcome = outcomes(Graph::new(&words), |_, _| {});
        let replies = if io.explain { winning_moves(&words) } else { Vec::new() };
        for (index, &(_, to)) in words.iter().enumerate() {
            let left = outcome[to as usize];
            io.line(match left {
                Outcome::Lost => "Takahashi",
                Outcome::Won => "Aoki",
                Outcome::Drawn => "Draw",
            });
            if io.explain {
                explain(io, &texts[index], left, replies[to as usize].map(|reply| &texts[reply]));
            }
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
