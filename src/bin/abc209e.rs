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
//! `--explain` names Aoki's winning reply. One of more than 100 letters is spelled out only once,
//! and after that given by its number. So the output is at most the input's size and 200 N bytes.
//!
//! ## Idea
//!
//! A position is just three letters, and a word is a move from its first three to its last three.
//! This graph has cycles, so use retrograde analysis: work backwards from the ends of the game. A
//! position with no word is lost. One with a word to a lost position is won. One whose words all
//! lead to won positions is lost; to notice that, count its words down as they are ruled out.
//!
//! Each of these verdicts rests on earlier ones. So if the winner says the word that settled the
//! position, both players keep moving to earlier verdicts, and the game really ends.
//!
//! The positions that are never settled are draws. None of them has a word to a lost position, and
//! each has a word to another unsettled one. So both players can avoid losing, for ever.
//!
//! ## Complexity
//!
//! O(L + 52^3) time for L letters, and O(N + 52^3) memory; `--explain` holds the words.

use std::collections::VecDeque;

const MOST_WORDS: u64 = 2_000_000;
const LETTERS: usize = 52;
const POSITIONS: usize = LETTERS * LETTERS * LETTERS;

/// A word, as a move between two positions.
struct Word {
    from: usize,
    to: usize,
}

/// What a position is for the player to move.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Lost,
    /// By saying the word with this index.
    Won(u32),
    Drawn,
}

/// Three letters, as a number in base 52.
fn position(letters: &[u8]) -> usize {
    let mut number = 0;
    for &letter in letters {
        let digit = if letter >= b'a' { letter - b'a' + 26 } else { letter - b'A' };
        number = number * LETTERS + usize::from(digit);
    }
    number
}

fn as_move(text: &[u8]) -> Word {
    Word { from: position(&text[..3]), to: position(&text[text.len() - 3..]) }
}

/// Retrograde analysis. A position counts as drawn until it is settled.
fn outcomes(words: &[Word]) -> Vec<Outcome> {
    let mut words_left = vec![0u32; POSITIONS];
    let mut words_into = vec![Vec::new(); POSITIONS];
    for (index, word) in words.iter().enumerate() {
        words_left[word.from] += 1;
        words_into[word.to].push(index as u32);
    }
    let mut outcome = vec![Outcome::Drawn; POSITIONS];
    let mut settled = VecDeque::new();
    for position in 0..POSITIONS {
        if words_left[position] == 0 {
            outcome[position] = Outcome::Lost;
            settled.push_back(position);
        }
    }
    while let Some(to) = settled.pop_front() {
        for &index in &words_into[to] {
            let from = words[index as usize].from;
            if outcome[from] != Outcome::Drawn {
                continue;
            }
            words_left[from] -= 1;
            if outcome[to] == Outcome::Lost {
                outcome[from] = Outcome::Won(index);
                settled.push_back(from);
            } else if words_left[from] == 0 {
                outcome[from] = Outcome::Lost;
                settled.push_back(from);
            }
        }
    }
    outcome
}

fn read_text(io: &mut io::Io) -> &[u8] {
    let is_word = |text: &[u8]| text.len() >= 3 && text.iter().all(u8::is_ascii_alphabetic);
    io.word("a word of three or more letters", is_word)
}

const HELP: &str = "Shiritori (AtCoder ABC209 E).
Reads N, then N words of three or more letters.
Prints, for each word as Takahashi's first, the result: Takahashi, Aoki or Draw.";

fn main() {
    io::run(HELP, |io| {
        let verdict = |for_aoki: Outcome| match for_aoki {
            Outcome::Lost => "Takahashi",
            Outcome::Won(_) => "Aoki",
            Outcome::Drawn => "Draw",
        };
        let count = io.number("the number of words", 0..=MOST_WORDS);
        if io.explain {
            return explain(io, count, verdict);
        }
        let words: Vec<Word> = (0..count).map(|_| as_move(read_text(io))).collect();
        let outcome = outcomes(&words);
        for word in &words {
            io.line(verdict(outcome[word.to]));
        }
    });
}

const MOST_LETTERS_HELD: usize = 100_000_000;
/// Many words can share a reply, so repeating a longer one could fill a disk.
const LONGEST_REPEATED_REPLY: usize = 100;

fn read_texts(io: &mut io::Io, count: u64) -> Vec<String> {
    let (mut texts, mut letters) = (Vec::new(), 0);
    for _ in 0..count {
        let text = String::from_utf8_lossy(read_text(io)).into_owned();
        letters += text.len();
        if letters > MOST_LETTERS_HELD {
            io.refuse(&format!("at most {} letters to explain", MOST_LETTERS_HELD), letters);
        }
        texts.push(text);
    }
    texts
}

/// Answers as `main` does, but keeps the words' letters, to name the replies.
fn explain(io: &mut io::Io, count: u64, verdict: fn(Outcome) -> &'static str) {
    let texts = read_texts(io, count);
    let words: Vec<Word> = texts.iter().map(|text| as_move(text.as_bytes())).collect();
    let outcome = outcomes(&words);
    let mut spelled_out = vec![false; words.len()];
    for (word, text) in words.iter().zip(&texts) {
        io.line(verdict(outcome[word.to]));
        let reason = match outcome[word.to] {
            Outcome::Lost => "there is none that avoids a loss",
            Outcome::Won(_) => "there is one that wins",
            Outcome::Drawn => "none wins, but one keeps the game going for ever",
        };
        io.note(format!("a reply must begin with {}: {}", &text[text.len() - 3..], reason));
        if let Outcome::Won(reply) = outcome[word.to] {
            let reply = reply as usize;
            if spelled_out[reply] && texts[reply].len() > LONGEST_REPEATED_REPLY {
                io.note(format!("it is word {}, which is spelled out above", reply + 1));
            } else {
                io.note(format!("move: say {}", texts[reply]));
                spelled_out[reply] = true;
            }
        }
    }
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
    /// The next word or grid row, which must pass `valid`. `what` names it in a refusal.
    fn word(&mut self, what: &str, valid: impl Fn(&[u8]) -> bool) -> &[u8] {
        let length = self.token().len();
        let word = self.at - length..self.at;
        if !(1..=io::LONGEST_TOKEN).contains(&length) || !valid(&self.text[word.clone()]) {
            let found = String::from_utf8_lossy(&self.text[word]).into_owned();
            self.refuse_token(what, &found);
        }
        &self.text[word]
    }
}
