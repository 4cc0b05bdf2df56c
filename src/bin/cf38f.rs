//! # Smart Boy (Codeforces 38F)
//!
//! <https://codeforces.com/problemset/problem/38/F>
//!
//! From the empty string, a move adds a letter at either end, so that the string stays a substring
//! of some word in a dictionary. A player with no move loses. Writing s scores (the sum of its
//! letters) * (its greatest letter) + (the number of words that hold s), with a = 1. Each player
//! wants first to win, then the most points, then the fewest for the other.
//!
//! ## Input
//!
//! `n`, then n lower-case words, perhaps repeated. The judge has n <= 30 and at most 30 letters a
//! word; here n <= 300 and at most 100 letters.
//!
//! ## Output
//!
//! The winner, `First` or `Second`, and then both scores on one line.
//!
//! ## Idea
//!
//! The positions are the distinct substrings. Each has an outcome for the player to move: (wins,
//! own points, other's points), compared in the order of the player's wishes. Writing t, whose
//! outcome is (w, p, q), gives (not w, score(t) + q, p). A string's outcome is the best of these,
//! and with no move it is (loses, 0, 0). Two moves tie only if all three parts agree, so it never
//! matters how a tie is broken.
//!
//! Only two strings lead to t: t without its first letter, and t without its last. So rather than
//! seek each string's moves, let each string offer itself to those two. Longer strings go first,
//! so a string has had all its offers before it makes its own.
//!
//! ## Complexity
//!
//! For words of L letters: O(n L^2) substrings and memory, and a few map look-ups for each.

use std::collections::{BTreeMap, HashMap, HashSet};

const MOST_WORDS: u64 = 300;
const LONGEST_WORD: usize = 100;

/// The result of best play, for the player to move.
#[derive(Clone, Copy)]
struct Outcome {
    wins: bool,
    own: u32,
    other: u32,
}

/// The string that a move writes, and what that brings the player who makes it.
#[derive(Clone, Copy)]
struct Move<'a> {
    text: &'a str,
    outcome: Outcome,
}

/// For each length, the best move from each string that has one. Small maps are quicker than one.
type BestMoves<'a> = Vec<HashMap<&'a str, Move<'a>>>;

fn is_better(new: Outcome, old: Outcome) -> bool {
    if new.wins != old.wins {
        new.wins
    } else if new.own != old.own {
        new.own > old.own
    } else {
        new.other < old.other
    }
}

fn outcome(best: &BestMoves, text: &str) -> Outcome {
    match best[text.len()].get(text) {
        Some(next) => next.outcome,
        None => Outcome { wins: false, own: 0, other: 0 },
    }
}

fn score(text: &str, holders: u32) -> u32 {
    let (mut sum, mut greatest) = (0, 0);
    for letter in text.bytes() {
        let value = u32::from(letter - b'a' + 1);
        sum += value;
        greatest = greatest.max(value);
    }
    sum * greatest + holders
}

/// Each substring of this length, with the number of words that hold it.
fn substrings(words: &[String], length: usize) -> BTreeMap<&str, u32> {
    let mut holders = BTreeMap::new();
    for word in words {
        let mut seen = HashSet::new();
        for end in length..=word.len() {
            let text = &word[end - length..end];
            if seen.insert(text) {
                *holders.entry(text).or_insert(0) += 1;
            }
        }
    }
    holders
}

fn best_moves(words: &[String]) -> BestMoves<'_> {
    let mut best = vec![HashMap::new(); LONGEST_WORD + 1];
    for length in (1..=LONGEST_WORD).rev() {
        for (text, holders) in substrings(words, length) {
            let later = outcome(&best, text);
            let own = score(text, holders) + later.other;
            let offer =
                Move { text, outcome: Outcome { wins: !later.wins, own, other: later.own } };
            for before in [&text[1..], &text[..length - 1]] {
                let held = best[length - 1].entry(before).or_insert(offer);
                if is_better(offer.outcome, held.outcome) {
                    *held = offer;
                }
            }
        }
    }
    best
}

fn read_word(io: &mut io::Io) -> String {
    let what = format!("a word of at most {} lower-case letters", LONGEST_WORD);
    let valid = |word: &[u8]| word.len() <= LONGEST_WORD && word.iter().all(u8::is_ascii_lowercase);
    String::from_utf8_lossy(&io.word(&what, valid)).into_owned()
}

const HELP: &str = "Smart Boy (Codeforces 38F).
Reads n, then n lower-case words.
Prints the winner, First or Second, and then both players' scores.";

fn main() {
    io::run(HELP, |io| {
        let count = io.number("the number of words", 0..=MOST_WORDS);
        let words: Vec<String> = (0..count).map(|_| read_word(io)).collect();
        let best = best_moves(&words);
        let result = outcome(&best, "");
        io.line(if result.wins { "First" } else { "Second" });
        io.line(&format!("{} {}", result.own, result.other));
        if io.explain {
            explain(io, &best);
        }
    });
}

fn explain(io: &mut io::Io, best: &BestMoves) {
    let mut turns = Vec::new();
    let mut written = "";
    while let Some(next) = best[written.len()].get(written) {
        written = next.text;
        let player = if written.len() % 2 == 1 { "first" } else { "second" };
        let points = next.outcome.own - outcome(best, written).other;
        turns.push(format!("{:6} writes {} for {}", player, written, points));
    }
    io.note("best play; whoever writes last wins:");
    io.note(io::brief(turns.iter(), "\n"));
    if outcome(best, "").wins {
        io.note(format!("move: write {}", best[0][""].text));
    }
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

impl io::Io {
    /// The next word or grid row, which must pass `valid`. `what` names it in a refusal.
    fn word(&mut self, what: &str, valid: impl Fn(&[u8]) -> bool) -> Vec<u8> {
        self.at_end(); // Moves on to its first byte.
        let mut word = self.word_part();
        while self.unread().is_empty() && word.len() <= io::LONGEST_TOKEN && self.has_byte() {
            word.extend(self.word_part());
        }
        if word.is_empty() || word.len() > io::LONGEST_TOKEN || !valid(&word) {
            self.refuse_token(what, &String::from_utf8_lossy(&word));
        }
        word
    }

    /// As much of a word as this piece of the input holds.
    fn word_part(&mut self) -> Vec<u8> {
        let text = self.unread();
        // No blank is above the space, so the least of 16 bytes can vouch for them all.
        let has_no_blank = |group: &&[u8]| group.iter().fold(u8::MAX, |a, &b| a.min(b)) > b' ';
        let mut length = 16 * text.chunks_exact(16).take_while(has_no_blank).count();
        while length < text.len() && !io::is_blank(text[length]) {
            length += 1;
        }
        let part = text[..length].to_vec();
        self.skip(length);
        part
    }
}
