//! # Black and white pieces (Luogu P2490)
//!
//! <https://www.luogu.com.cn/problem/P2490>
//!
//! k pieces stand on a strip of n cells, white and black in turn, with a white one leftmost. White
//! pieces move right and black ones left, any distance, but never onto or past another piece. A
//! turn moves from 1 to d of one's own pieces. White starts, and a player with no move loses.
//!
//! ## Input
//!
//! `n k d`, with k even and 2 <= k <= n. The judge has n <= 10^4, k <= 100 and 1 <= d <= k; here
//! n <= 10^5, and d is any positive number.
//!
//! ## Output
//!
//! The number of layouts that white wins, modulo 10^9 + 7.
//!
//! ## Idea
//!
//! Pair each white piece with the black one to its right, and call the empty cells between them a
//! gap. A piece can move only into its own pair's gap, and can shorten it by any amount. So either
//! player's turn lowers from 1 to d of the k / 2 gaps, and the cells outside the gaps never matter.
//! This is Moore's Nim, with the gaps as piles.
//!
//! Call the piles balanced if each bit is set in a multiple of d + 1 of them. Moore's theorem says
//! that just these positions are lost; for d = 1 it is the xor rule of Nim. Every turn lowers the
//! total, so it is enough to show two things.
//!
//! No turn keeps the balance. Take the highest bit that it changes in any pile. Piles only shrink,
//! so that bit goes from 1 to 0, in from 1 to d piles. Its count stops being a multiple of d + 1.
//!
//! Unbalanced piles can be balanced. Go through the bits from the highest. Once a bit has been
//! cleared in a pile, that pile is smaller whatever its lower bits become: call it free. Say that
//! f <= d piles are free, and that the others have r ones in this bit, modulo d + 1.
//!
//! - If r = 0, clear the bit in the free piles.
//! - If r + f > d, set it in d + 1 - r of the free piles, and clear it in the rest of them.
//! - Otherwise clear it in the free piles and in r others. Now r + f <= d piles are free.
//!
//! The highest unbalanced bit frees a pile, so this lowers from 1 to d piles: a legal turn.
//!
//! It remains to count. The total of balanced gaps is a multiple of d + 1; let `ways[t]` count
//! those with the total t (d + 1). Some j (d + 1) of the gaps are odd. Halving every gap, rounded
//! down, drops the lowest bit and leaves any balanced gaps with the total (t - j) / 2 * (d + 1). So
//!
//! ```text
//! ways[0] = 1,   ways[t] = the sum of C(k / 2, j (d + 1)) * ways[(t - j) / 2] over even t - j.
//! ```
//!
//! If e empty cells are left outside the gaps, a layout is an order of those e cells and the k / 2
//! pairs, and there are C(e + k / 2, k / 2) orders. White wins the rest of all C(n, k) layouts.
//!
//! ## Complexity
//!
//! O(n + n k / d^2) time and O(n) memory.

const MOST_CELLS: u64 = 100_000;
const MODULUS: u64 = 1_000_000_007;

#[derive(Clone, Copy)]
struct Strip {
    cells: usize,
    pieces: usize,
    /// d + 1: the fewest pieces that one turn cannot move.
    group: usize,
}

/// Factorials and their inverses, modulo the prime.
struct Binomials {
    factorial: Vec<u64>,
    inverse: Vec<u64>,
}

impl Binomials {
    fn up_to(most: usize) -> Binomials {
        let mut factorial = vec![1; most + 1];
        for n in 1..=most {
            factorial[n] = factorial[n - 1] * n as u64 % MODULUS;
        }
        let mut inverse = vec![1; most + 1];
        inverse[most] = power(factorial[most], MODULUS - 2); // Fermat's little theorem.
        for n in (1..=most).rev() {
            inverse[n - 1] = inverse[n] * n as u64 % MODULUS;
        }
        Binomials { factorial, inverse }
    }

    fn choose(&self, n: usize, k: usize) -> u64 {
        self.factorial[n] * self.inverse[k] % MODULUS * self.inverse[n - k] % MODULUS
    }
}

fn power(mut base: u64, mut exponent: u64) -> u64 {
    let mut result = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = result * base % MODULUS;
        }
        base = base * base % MODULUS;
        exponent /= 2;
    }
    result
}

/// Entry t counts the ways to choose balanced gaps whose total is t (d + 1).
fn balanced_gaps(strip: Strip, binomials: &Binomials) -> Vec<u64> {
    let gaps = strip.pieces / 2;
    let odd_gaps: Vec<u64> =
        (0..=gaps / strip.group).map(|j| binomials.choose(gaps, j * strip.group)).collect();
    let mut ways = vec![0; (strip.cells - strip.pieces) / strip.group + 1];
    ways[0] = 1;
    for t in 1..ways.len() {
        let mut j = t % 2;
        while j <= t && j < odd_gaps.len() {
            ways[t] = (ways[t] + odd_gaps[j] * ways[(t - j) / 2]) % MODULUS;
            j += 2;
        }
    }
    ways
}

/// The layouts that have given gaps, whose total is `total`.
fn placements(strip: Strip, total: usize, binomials: &Binomials) -> u64 {
    let (pairs, outside) = (strip.pieces / 2, strip.cells - strip.pieces - total);
    binomials.choose(outside + pairs, pairs)
}

fn lost_layouts(strip: Strip, binomials: &Binomials) -> u64 {
    let mut lost = 0;
    for (t, ways) in balanced_gaps(strip, binomials).into_iter().enumerate() {
        lost = (lost + ways * placements(strip, t * strip.group, binomials)) % MODULUS;
    }
    lost
}

const HELP: &str = "Black and white pieces (Luogu P2490).
Reads n k d: the cells, the even number of pieces, and the most pieces that a turn moves.
Prints the number of layouts that white wins, modulo 1000000007.";

fn main() {
    io::run(HELP, |io| {
        let cells = io.number("the number of cells", 2..=MOST_CELLS);
        let pieces = io.number("the number of pieces", 2..=cells);
        if pieces % 2 == 1 {
            io.refuse("an even number of pieces", pieces);
        }
        let most_moved = io.number("the most pieces that a turn moves", io::POSITIVE).min(pieces);
        let (cells, pieces) = (cells as usize, pieces as usize);
        let strip = Strip { cells, pieces, group: most_moved as usize + 1 };
        let binomials = Binomials::up_to(cells);
        let (all, lost) = (binomials.choose(cells, pieces), lost_layouts(strip, &binomials));
        io.line(&((all + MODULUS - lost) % MODULUS).to_string());
        if io.explain {
            explain(io, strip, &binomials, lost);
        }
    });
}

fn explain(io: &mut io::Io, strip: Strip, binomials: &Binomials, lost: u64) {
    let (gaps, group) = (strip.pieces / 2, strip.group);
    io.note(format!("Moore's Nim, with a pile for each white piece's gap: {} in all", gaps));
    if group > gaps {
        io.note("one turn can close every gap, so white loses only if all are closed already");
    } else {
        io.note(format!("white loses if each bit is set in a multiple of {} gaps", group));
    }
    let totals = balanced_gaps(strip, binomials).into_iter().enumerate();
    let rows = totals.filter(|&(_, ways)| ways > 0).map(|(t, ways)| {
        let places = placements(strip, t * group, binomials);
        format!("gaps of total {}: choices {}, placements of each {}", t * group, ways, places)
    });
    io.note(io::brief(rows, "\n"));
    let all = binomials.choose(strip.cells, strip.pieces);
    io.note(format!("layouts: {} in all, {} lost (every count is modulo {})", all, lost, MODULUS));
}

// ---- Plumbing, copied from scripts/io.rs and scripts/blocks. The game ends here. ----

/// Checked input and buffered output. Bad input ends the run with a message and exit code 2.
#[allow(dead_code)] // No solution needs all of it.
mod io {
    use std::io::{stderr, stdin, stdout, ErrorKind, Read, Write};
    use std::{convert::TryInto, fmt::Display, mem::take, process::exit};

    pub type Range = std::ops::RangeInclusive<u64>;
    pub const ANY: Range = 0..=u64::MAX;
    pub const POSITIVE: Range = 1..=u64::MAX;
    pub const SHOWN: usize = 20; // How many entries of a listing `--explain` shows.
    pub const LONGEST_TOKEN: usize = 10_000_000;

    #[derive(Default)]
    pub struct Io {
        pub explain: bool,
        pub source: Option<Box<dyn Read>>, // The input, until it has ended.
        pub text: Vec<u8>,                 // A window on it that cuts no token in two.
        pub rest: Vec<u8>,                 // What has arrived of the token after the window.
        pub at: usize,
        pub plain_until: usize, // Before here, the next 20 bytes of `text` are digits or blanks.
        pub earlier_lines: usize,
        pub output: Vec<u8>,
    }

    pub fn run(help: &str, solve: fn(&mut Io)) {
        let mut io = Io { source: Some(Box::new(stdin())), ..Io::default() };
        for argument in std::env::args_os().skip(1) {
            if argument == "--help" || argument == "-h" {
                io.line(&format!("{}\n--explain adds the reasons, on lines behind \"# \".", help));
                return io.flush();
            } else if argument != "--explain" {
                io.quit(2, format!("expected --explain or --help, found {:?}", argument));
            }
            io.explain = true;
        }
        solve(&mut io);
        io.flush();
        io.source = None; // Seek leftovers only in what has arrived: a terminal may send no more.
        io.text.extend(io.rest.iter().filter(|byte| byte.is_ascii_graphic()));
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

        /// Moves the window on, to the last blank that has arrived, or else the last wide one.
        fn refill(&mut self) -> std::io::Result<()> {
            self.flush(); // Whoever types the cases sees each answer before the next.
            self.earlier_lines += line_ends(&self.text);
            self.text = take(&mut self.rest);
            self.at = 0;
            while let Some(source) = &mut self.source {
                let old = self.text.len();
                self.text.resize(old + (1 << 16), 0);
                let length = source.read(&mut self.text[old..])?;
                self.text.truncate(old + length);
                let last = self.text[old..].iter().rposition(|&b| is_blank(b)).map(|at| old + at);
                if length == 0 {
                    self.source = None;
                } else if let first @ 0xfe..=0xff = self.text[0] {
                    source.read_to_end(&mut self.text)?; // The byte order mark of UTF-16.
                    let unit = if first == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
                    let units = self.text.chunks(2).map(|b| unit([b[0], *b.get(1).unwrap_or(&!0)]));
                    self.text = String::from_utf16_lossy(&units.collect::<Vec<_>>()).into();
                } else if last.is_some() || self.text.len() > LONGEST_TOKEN {
                    let wide = || self.text.windows(2).rposition(|b| b[0] > 127 && b[1] < 128);
                    let end = last.or_else(wide).map_or(self.text.len(), |at| at + 1);
                    self.rest = self.text.split_off(end);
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
