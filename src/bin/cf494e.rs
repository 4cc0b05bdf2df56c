//! # Sharti (Codeforces 494E)
//!
//! <https://codeforces.com/problemset/problem/494/E>
//!
//! An n x n board is white on the union of m rectangles, and black elsewhere. A move flips every
//! cell of a square on the board, of side at most k, whose bottom right cell is white. Hamed
//! starts, and a player with no move loses.
//!
//! ## Input
//!
//! `n m k`, then m rectangles `a b c d`: rows a to c and columns b to d, ends included. The judge
//! has 1 <= k <= n <= 10^9 and 1 <= m <= 5 * 10^4; here n <= 10^18, 0 <= m <= 10^6, and k may be
//! any positive number below 2^64.
//!
//! ## Output
//!
//! The winner, `Hamed` or `Malek`.
//!
//! ## Idea
//!
//! **The coin-turning theorem.** Put some cells in an order, as we put ours row by row. Let a move
//! flip any set from a fixed list, if the set's last cell is white. Define g(c) as the mex, over
//! the sets that end in c, of the xor of g over the set's other cells. Then a board's Grundy value
//! is the xor s of g over its white cells, as if each were a game of its own.
//!
//! Read the board as a binary number, with 1 for white and the last cell highest. Each move lowers
//! it, so the game ends, and we may use induction. Flipping a cell xors its g into s, whichever way
//! it turns. So a move that ends in c replaces g(c) in s by one of the numbers whose mex is g(c),
//! and never keeps s. But as in Nim it can give any t < s. Some white c has in g(c) the highest bit
//! where s and t differ. Then g(c) xor s xor t is less than g(c), so it is among those numbers.
//! Hence s is the mex over the board's moves.
//!
//! **The value of a cell.** Call 1, 2, 4, ... up to k the strides. We claim that g(i, j) is the
//! greatest stride that divides both i and j: the least of lowbit(i), lowbit(j) and the greatest
//! stride. For k from 4 to 7, the board begins
//!
//! ```text
//! 1 1 1 1 1 1 1 1
//! 1 2 1 2 1 2 1 2
//! 1 1 1 1 1 1 1 1
//! 1 2 1 4 1 2 1 4
//! ```
//!
//! Say that a cell counts for a stride p if p divides both its coordinates. The parity word of a
//! set of cells is the sum of the strides for which an odd number of them count; "the bit p" is the
//! one worth p. The cells of claimed value p are those that count for p and not for 2p. So a set
//! with the word w has values whose xor is w xor (w >> 1), the Gray code of w. In the picture's
//! first four columns 16, 4 and 1 cells count for 1, 2 and 4, so w = 4, and the values' xor is 6.
//! The Gray code keeps w's highest bit, and w can be read back from it, from that bit down. So it
//! permutes the numbers below any power of two, and only 0 gives 0.
//!
//! Now take a cell of claimed value v, with the claim known for earlier cells. No move from it
//! gives v, since the values of a whole square never have xor 0. For its side is an odd multiple of
//! some stride p. So it has an odd number of rows divisible by p, and of such columns, and its word
//! has the bit p.
//!
//! But the sides d = 1 to v give all that is below v. They fit, as v divides i and j. No cell of
//! such a square but its corner counts for v, or for a larger stride. For p < v, the square has
//! q + 1 rows divisible by p, where q = floor((d - 1) / p), and as many such columns. Without the
//! corner, (q + 1)^2 - 1 cells count for p. That is odd when q is: when d - 1 has the bit p. So the
//! word is d - 1, which runs through all the numbers below v, and so does its Gray code. The mex is
//! v.
//!
//! **The sweep.** Hamed wins exactly when the word of all the white cells is not 0. The bit p of a
//! number x is the parity of floor(x / p), so in (a - 1) xor c it is the parity of the multiples of
//! p from a to c. A rectangle's word is therefore ((a - 1) xor c) & ((b - 1) xor d), for all
//! strides at once, and the words of disjoint sets combine by xor. So find the union as one finds
//! its area, with xor for + and -, and & for the product: sweep down the rows, and let a segment
//! tree count how many rectangles cover each stretch of columns.
//!
//! ## Complexity
//!
//! O(m log m) time and O(m) memory.

const MOST_SIDE: u64 = 1_000_000_000_000_000_000;
const MOST_RECTANGLES: u64 = 1_000_000;

/// A rectangle by the grid lines around it. Line x lies between the cells x and x + 1.
struct Rectangle {
    top: u64,
    bottom: u64,
    left: u64,
    right: u64,
}

/// One of the two sides of a rectangle that run in the same direction.
struct Side {
    line: u64,
    rectangle: u32,
    /// Whether it is the top or left one.
    opens: bool,
}

/// The sides in one direction, in order. `lines` gives the two of a rectangle.
fn sorted_sides(rectangles: &[Rectangle], lines: fn(&Rectangle) -> (u64, u64)) -> Vec<Side> {
    let mut sides = Vec::with_capacity(2 * rectangles.len());
    for (index, rectangle) in rectangles.iter().enumerate() {
        let (first, last) = lines(rectangle);
        sides.push(Side { line: first, rectangle: index as u32, opens: true });
        sides.push(Side { line: last, rectangle: index as u32, opens: false });
    }
    sides.sort_unstable_by_key(|side| side.line);
    sides
}

/// A bottom-up (zkw) segment tree. Node 1 is the root, and node i has the children 2i and 2i + 1.
/// Leaf i, which is node `leaves + i`, holds the columns between the sides i - 1 and i; the outer
/// leaves hold none. A column is bare if no rectangle covers it in the sweep's present row.
struct Columns {
    leaves: usize,
    /// How many rectangles cover each node whole, but not its parent.
    covers: Vec<i32>,
    /// The parity word of a node's columns that no cover below that node reaches.
    bare_below: Vec<u64>,
}

const ROOT: usize = 1;

impl Columns {
    fn uncovered(sides: &[Side]) -> Columns {
        let leaves = (sides.len() + 2).next_power_of_two();
        let mut bare_below = vec![0; 2 * leaves];
        for leaf in 1..sides.len() {
            bare_below[leaves + leaf] = sides[leaf - 1].line ^ sides[leaf].line;
        }
        for node in (ROOT..leaves).rev() {
            bare_below[node] = bare_below[2 * node] ^ bare_below[2 * node + 1];
        }
        Columns { leaves, covers: vec![0; 2 * leaves], bare_below }
    }

    /// As `bare_below`, but with the node's own covers.
    fn bare(&self, node: usize) -> u64 {
        let word = self.bare_below[node];
        if self.covers[node] == 0 {
            word
        } else {
            0
        }
    }

    /// Brings a node's parent up to date, and gives it.
    fn climb(&mut self, node: usize) -> usize {
        self.bare_below[node / 2] = self.bare(node) ^ self.bare(node ^ 1);
        node / 2
    }

    /// Climbs from the two leaves just outside a span, until the paths meet. The span is made of
    /// the right siblings of the left path, and the left siblings of the right path.
    fn add_cover(&mut self, span: Span, change: i32) {
        let mut left = self.leaves + span.before as usize;
        let mut right = self.leaves + span.after as usize;
        while left / 2 != right / 2 {
            self.covers[left ^ 1] += if left % 2 == 0 { change } else { 0 };
            self.covers[right ^ 1] += if right % 2 == 1 { change } else { 0 };
            left = self.climb(left);
            right = self.climb(right);
        }
        while left != ROOT {
            left = self.climb(left);
        }
    }
}

/// The leaves on either side of those that a rectangle covers.
#[derive(Clone, Copy)]
struct Span {
    before: u32,
    after: u32,
}

fn spans(sides: &[Side]) -> Vec<Span> {
    let mut spans = vec![Span { before: 0, after: 0 }; sides.len() / 2];
    for (place, side) in sides.iter().enumerate() {
        if side.opens {
            spans[side.rectangle as usize].before = place as u32;
        } else {
            spans[side.rectangle as usize].after = place as u32 + 1;
        }
    }
    spans
}

/// The parity word of the union, as if every power of two were a stride.
fn parities_of_union(rectangles: &[Rectangle]) -> u64 {
    let upright = sorted_sides(rectangles, |rectangle| (rectangle.left, rectangle.right));
    let (mut columns, spans) = (Columns::uncovered(&upright), spans(&upright));
    let level = sorted_sides(rectangles, |rectangle| (rectangle.top, rectangle.bottom));
    // In a pass of their own these scattered reads overlap; in the sweep, each would be waited for.
    let spans: Vec<Span> = level.iter().map(|side| spans[side.rectangle as usize]).collect();
    let all_columns = columns.bare(ROOT);
    let (mut parities, mut line) = (0, 0);
    for (side, span) in level.iter().zip(spans) {
        let white_columns = all_columns ^ columns.bare(ROOT);
        parities ^= (line ^ side.line) & white_columns;
        line = side.line;
        columns.add_cover(span, if side.opens { 1 } else { -1 });
    }
    parities
}

/// A word with the bits of the strides: the highest bit of `largest_square`, and all below it.
fn strides(largest_square: u64) -> u64 {
    u64::MAX >> largest_square.leading_zeros()
}

fn grundy(parities: u64) -> u64 {
    parities ^ (parities >> 1)
}

fn read_rectangle(io: &mut io::Io, side: u64) -> Rectangle {
    let first_row = io.quick_number("a first row", 1..=side);
    let first_column = io.quick_number("a first column", 1..=side);
    let last_row = io.quick_number("a last row", first_row..=side);
    let last_column = io.quick_number("a last column", first_column..=side);
    Rectangle { top: first_row - 1, bottom: last_row, left: first_column - 1, right: last_column }
}

const HELP: &str = "Sharti (Codeforces 494E).
Reads n m k, then m white rectangles a b c d: rows a to c, columns b to d.
Prints Hamed if the first player wins, else Malek.";

fn main() {
    io::run(HELP, |io| {
        let side = io.number("the side of the board", 1..=MOST_SIDE);
        let count = io.number("the number of rectangles", 0..=MOST_RECTANGLES);
        let largest_square = io.number("the largest side of a square", io::POSITIVE);
        let rectangles: Vec<Rectangle> = (0..count).map(|_| read_rectangle(io, side)).collect();
        let parities = parities_of_union(&rectangles) & strides(largest_square);
        io.line(if grundy(parities) != 0 { "Hamed" } else { "Malek" });
        if io.explain {
            explain(io, grundy(parities), largest_square);
        }
    });
}

fn explain(io: &mut io::Io, value: u64, largest_square: u64) {
    let greatest_stride = strides(largest_square) / 2 + 1;
    let odd = (0..64).map(|bit| 1u64 << bit).filter(|stride| (value & stride) != 0);
    io.note(format!(
        "a white cell is worth the greatest power of two up to {} that divides row and column",
        greatest_stride
    ));
    io.note(format!("values that an odd number of white cells have: {}", io::brief(odd, ", ")));
    io.note(format!("their xor, the board's Grundy value: {}", value));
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

/// Joins eight digits into twos, then fours, then one number.
fn join_digits(ones: u64) -> u64 {
    let twos = (10 * ones + (ones >> 8)) & 0x00ff00ff00ff00ff;
    let fours = (100 * twos + (twos >> 16)) & 0x0000ffff0000ffff;
    10_000 * (fours & 0xffff) + (fours >> 32)
}

impl io::Io {
    /// As `number`, but after a space it takes up to eight digits at once, as one `u64`.
    #[inline(always)]
    fn quick_number(&mut self, what: &str, range: io::Range) -> u64 {
        if let [b' ', a, b, c, d, e, f, g, h, ninth, ..] = *self.unread() {
            self.skip(1);
            // Digits become 0 to 9: the only bytes that stay below 16 when 6 is added.
            let word = u64::from_le_bytes([a, b, c, d, e, f, g, h]) ^ 0x3030303030303030;
            let others = (word | word.wrapping_add(0x0606060606060606)) & 0xf0f0f0f0f0f0f0f0;
            let length = others.trailing_zeros() as usize / 8;
            if length + usize::from(ninth.is_ascii_digit()) == 9 {
                return self.read_on(join_digits(word), 8, what, range);
            } else if length > 0 {
                return self.read_on(join_digits(word << (64 - 8 * length)), length, what, range);
            }
        }
        self.number(what, range)
    }
}
