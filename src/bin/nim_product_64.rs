//! # Nim products (Library Checker)
//!
//! <https://judge.yosupo.jp/problem/nim_product_64>
//!
//! A move turns over the four corners of a rectangle of coins, and the corner furthest from
//! (0, 0) must go from heads to tails. The Grundy value of one head at (a, b) is the nim product
//! ab. Below, + is xor, so that ab is the mex of a'b + ab' + a'b' over all a' < a and b' < b.
//!
//! ## Input
//!
//! The number of cases, then `A B` for each, both below 2^64. The judge has 10^6 cases.
//!
//! ## Output
//!
//! The nim product, for each case.
//!
//! ## Idea
//!
//! This is Conway's theorem that xor and the nim product make a field. It takes three steps.
//!
//! The laws. By induction ab = ba, 0a = 0 and 1a = a. The four corners of a rectangle never add
//! up to 0, as the furthest is a mex that avoids the sum of the others. So a product stays the
//! same if a' also takes some values above a: any set with mex a will do, and likewise for b'.
//! For a + b, take all a' + b and a + b'. By induction (a + b)c is then the mex of the numbers
//! (a'c + ac' + a'c') + bc and ac + (b'c + bc' + b'c'), and that is ac + bc. So what the mex of
//! ab avoids can be written ab + (a + a')(b + b'). In the same way (ab)c and a(bc) both avoid
//! the seven terms of (a + a')(b + b')(c + c') that have a prime, so they are equal by induction.
//! And if a, b > 0, then ab avoids 0. So any finite set of numbers that holds 1 and is closed
//! under + and the product is a field.
//!
//! The doubling. Let F be one of 2, 4, 16, 256, ..., and H its half. Assume, as is true of F = 2,
//! that the numbers below F are a field, in which tt + t takes just the values below H.
//!
//! - For x < F, xF avoids the numbers x'F + (x + x')y, where (x + x')y runs through the whole
//!   field. By induction these are all the numbers below x times F, so xF is that plain product.
//! - FF avoids the numbers (x + y)F + xy. With x = y they are the squares: the whole field, since
//!   xx = yy gives (x + y)(x + y) = 0. With x + y = 1 they are F + (xx + x), so all up to F + H.
//!   Hence FF = F + H.
//!
//! Now any number of twice as many bits is aF + b with a, b < F, and
//!
//! ```text
//! (aF + b)(cF + d) = ((a + b)(c + d) + bd) F + (bd + acH).
//! ```
//!
//! So these numbers are a field too. For t = aF + b, the high half of tt + t is aa + a < H. As
//! only t and t + 1 share a value, the values are the whole lower half, and the assumption holds
//! again. The formula needs three products of half the width, as in Karatsuba's method.
//!
//! The tables. At 16 bits the halving stops. There the powers of 10279 are all the non-zero
//! numbers, and its cube is H = 2^15: two computed facts, which the program checks as it starts.
//! So a product of 16 bits is a sum of logarithms, and each factor H adds 3.
//!
//! ## Complexity
//!
//! Nine products of 16 bits a case, from tables of 400 KB that take 65535 steps to fill.

/// How many non-zero numbers have 16 bits, and the one whose powers give them all.
const ORDER: usize = 65_535;
const GENERATOR: u64 = 10_279;
/// The logarithm of H = 2^15.
const LOG_H: usize = 3;
/// How many products are taken in a row, so that they wait for the tables side by side.
const BATCH: u64 = 256;

/// The formula, applied all the way down to single bits. `bits` is a power of two.
fn product_by_halving(x: u64, y: u64, bits: u32) -> u64 {
    if x < 2 || y < 2 {
        return x * y;
    }
    let half = bits / 2;
    let (a, b, c, d) = (x >> half, x % (1 << half), y >> half, y % (1 << half));
    let times = |x: u64, y: u64| product_by_halving(x, y, half);
    let bd = times(b, d);
    ((times(a ^ b, c ^ d) ^ bd) << half) ^ bd ^ times(times(a, c), 1 << (half - 1))
}

/// The field of 16 bits. The powers go on past `ORDER`, so a sum of logarithms needs no `%`.
struct Field {
    log: [u16; ORDER + 1],
    power: [u16; 2 * (ORDER + 1 + LOG_H)],
}

impl Field {
    fn new() -> Field {
        // The product is distributive, so the generator can multiply each byte on its own.
        let times_generator = |x: u64| product_by_halving(x, GENERATOR, 16) as usize;
        let of_low: Vec<usize> = (0..256).map(times_generator).collect();
        let of_high: Vec<usize> = (0..256).map(|byte| times_generator(byte << 8)).collect();
        let mut field = Field { log: [0; ORDER + 1], power: [0; 2 * (ORDER + 1 + LOG_H)] };
        let mut value = 1;
        for exponent in 0..ORDER {
            field.power[exponent] = value as u16;
            field.log[value] = exponent as u16;
            value = of_low[value % 256] ^ of_high[value / 256];
        }
        assert!(field.log[1] == 0 && field.power[LOG_H] == 1 << 15);
        for exponent in ORDER..field.power.len() {
            field.power[exponent] = field.power[exponent - ORDER];
        }
        field
    }

    /// The product of x, y and `factors` times H.
    #[inline(always)]
    fn product_16(&self, x: u16, y: u16, factors: usize) -> u16 {
        if x == 0 || y == 0 {
            return 0;
        }
        self.power[self.log[x as usize] as usize + self.log[y as usize] as usize + factors * LOG_H]
    }

    #[inline(always)]
    fn product_32(&self, x: u32, y: u32) -> u32 {
        let (a, b, c, d) = ((x >> 16) as u16, x as u16, (y >> 16) as u16, y as u16);
        let bd = self.product_16(b, d, 0);
        let (high, low) = (self.product_16(a ^ b, c ^ d, 0) ^ bd, bd ^ self.product_16(a, c, 1));
        ((high as u32) << 16) | low as u32
    }

    /// The product of x, y and 2^31, which is HF. Since FF = F + H, a factor F turns the halves
    /// (high, low) of `product_32` into (high + low, high H).
    #[inline(always)]
    fn product_32_times_half(&self, x: u32, y: u32) -> u32 {
        let (a, b, c, d) = ((x >> 16) as u16, x as u16, (y >> 16) as u16, y as u16);
        let high = self.product_16(a ^ b, c ^ d, 1) ^ self.product_16(a, c, 2);
        let low = self.product_16(a ^ b, c ^ d, 2) ^ self.product_16(b, d, 2);
        ((high as u32) << 16) | low as u32
    }

    #[inline(always)]
    fn product(&self, x: u64, y: u64) -> u64 {
        let (a, b, c, d) = ((x >> 32) as u32, x as u32, (y >> 32) as u32, y as u32);
        let bd = self.product_32(b, d);
        let (high, low) =
            (self.product_32(a ^ b, c ^ d) ^ bd, bd ^ self.product_32_times_half(a, c));
        ((high as u64) << 32) | low as u64
    }
}

const HELP: &str = "Nim products (Library Checker).
Reads the number of cases; each is two numbers below 2^64.
Prints their nim product.";

fn main() {
    io::run(HELP, |io| {
        let field = Field::new();
        let mut cases = io.number("the number of cases", io::ANY);
        while cases > 0 {
            let pairs = io.wide_pairs(cases.min(BATCH), "a factor");
            let products: Vec<u64> = pairs.iter().map(|&(x, y)| field.product(x, y)).collect();
            for (&(x, y), &product) in pairs.iter().zip(&products) {
                io.wide_line(product);
                if io.explain {
                    explain(io, &field, x, y);
                }
            }
            cases -= pairs.len() as u64;
        }
    });
}

fn explain(io: &mut io::Io, field: &Field, x: u64, y: u64) {
    let times = |x: u64, y: u64| field.product(x, y);
    if x < 2 || y < 2 {
        return io.note("0 and 1 multiply as usual");
    }
    io.note("* is the nim product, and + is xor");
    if x.saturating_mul(y) <= io::SHOWN as u64 {
        let mut options = Vec::new();
        for (a, b) in (0..x).flat_map(|a| (0..y).map(move |b| (a, b))) {
            let name = format!("{0}*{3} + {2}*{1} + {0}*{1}", a, b, x, y);
            options.push((name, times(a, y) ^ times(x, b) ^ times(a, b)));
        }
        return io.note_mex(&format!("{}*{}", x, y), &options);
    }
    let half = (64 - x.max(y).leading_zeros()).next_power_of_two() / 2;
    let (f, h) = (1 << half, 1 << (half - 1));
    let (a, b, c, d) = (x / f, x % f, y / f, y % f);
    io.note(format!("with F = {}, they are {}*F + {} and {}*F + {}", f, a, b, c, d));
    let (high, low) = (times(a ^ b, c ^ d) ^ times(b, d), times(b, d) ^ times(times(a, c), h));
    io.note(format!("high half: {}*{} + {}*{} = {}", a ^ b, c ^ d, b, d, high));
    io.note(format!("low half: {}*{} + {}*{}*{} = {}", b, d, a, c, h, low));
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

impl io::Io {
    /// Works out one mex: `g(5) = mex{g(4), g(2), g(1)} = mex{2, 0, 1} = 3`. Each option is the
    /// name of a position that one move leads to, and its Grundy value.
    fn note_mex(&mut self, position: &str, options: &[(String, u64)]) {
        let values: std::collections::HashSet<u64> = options.iter().map(|o| o.1).collect();
        let mex = (0..).take_while(|value| values.contains(value)).count();
        self.note(if options.is_empty() {
            format!("{} = mex{{}} = 0, as there is no move", position)
        } else {
            let names = io::brief(options.iter().map(|(name, _)| name), ", ");
            let values = io::brief(options.iter().map(|(_, value)| value), ", ");
            format!("{} = mex{{{}}} = mex{{{}}} = {}", position, names, values, mex)
        });
    }
}

/// The numbers from 0000 to 9999, spelt out by the compiler.
static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    let (mut table, mut n) = ([[0; 4]; 10_000], 0);
    while n < 10_000 {
        let digits = (n / 1000) | ((n / 100 % 10) << 8) | ((n / 10 % 10) << 16) | ((n % 10) << 24);
        table[n] = (digits as u32 | 0x3030_3030).to_le_bytes();
        n += 1;
    }
    table
};

impl io::Io {
    /// Writes a number as a line, four digits at a time.
    #[inline(always)]
    fn wide_line(&mut self, value: u64) {
        let (high, low) = (value / 100_000_000, value % 100_000_000);
        let (top, middle) = (high / 100_000_000, high % 100_000_000);
        let fours = [top, middle / 10_000, middle % 10_000, low / 10_000, low % 10_000];
        let mut text = [b'\n'; 44];
        for (place, &four) in fours.iter().enumerate() {
            text[4 * place..4 * place + 4].copy_from_slice(&FOUR_DIGITS[four as usize]);
        }
        let mut zeros = usize::from(top < 1000) + usize::from(top < 100);
        while top < 10 && zeros < 19 && text[zeros] == b'0' {
            zeros += 1;
        }
        // A copy of a fixed length is quickest; the surplus is cut off again.
        self.output.extend_from_slice(&text[zeros..zeros + 24]);
        self.output.truncate(self.output.len() - 3 - zeros);
    }
}

impl io::Io {
    /// The next pair of 64-bit numbers, and up to `most - 1` more that need no wait or refusal.
    fn wide_pairs(&mut self, most: u64, what: &str) -> Vec<(u64, u64)> {
        let mut pairs = Vec::with_capacity(most as usize);
        pairs.push((self.number(what, io::ANY), self.number(what, io::ANY)));
        let plain = &self.text[..self.plain_until];
        for _ in 1..most {
            let mut at = self.at;
            match (decode_wide(plain, &mut at), decode_wide(plain, &mut at)) {
                (Some(x), Some(y)) => pairs.push((x, y)),
                _ => break,
            }
            self.at = at;
        }
        pairs
    }
}

/// Decodes the next number in a text of digits and blanks, eight digits a step to its very end.
#[inline(always)]
fn decode_wide(text: &[u8], at: &mut usize) -> Option<u64> {
    const TENS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    while *text.get(*at)? < b'0' {
        *at += 1;
    }
    let (ahead, mut value) = (text.get(*at..*at + 24)?, 0u64);
    for step in 0..3 {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&ahead[8 * step..8 * step + 8]);
        let word = u64::from_le_bytes(bytes);
        let blanks = !word & 0x1010_1010_1010_1010;
        if blanks != 0 {
            let length = blanks.trailing_zeros() as usize / 8;
            *at += 8 * step + length + 1;
            let last = io::eight_digits((word << 8) << (56 - 8 * length));
            return value.checked_mul(TENS[length])?.checked_add(last);
        }
        value = value.wrapping_mul(100_000_000).wrapping_add(io::eight_digits(word));
    }
    None
}
