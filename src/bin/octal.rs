//! # Any octal game
//!
//! No judge sets this problem; the format is this project's own.
//!
//! A move takes k stones from one heap. Digit k after the code's point says what may be left: add
//! 1 for nothing, 2 for one non-empty heap, 4 for two. A code begins `0.` or `.`, or `4.` if a
//! heap may be split without taking. A player with no move loses. Kayles is 0.77.
//!
//! ## Input
//!
//! The code, of up to 32 digits; the number of cases; each is n <= 10^7, then n heaps below 2^64.
//! A heap is refused if the budget ends before its value or a period is found.
//!
//! ## Output
//!
//! `First` or `Second`, the winner, and the Grundy value of the sum, a line for each case.
//!
//! ## Idea
//!
//! A position is worth the xor of its heaps' values (Sprague-Grundy), and g(n) is the mex of
//! g(a) xor g(b) over the moves that leave a and b, where g(0) = 0 stands for no heap.
//!
//! **The Guy-Smith theorem.** Let no move take more than t stones, and s >= 1. If g(n + p) = g(n)
//! for s <= n < 2s + p + t, then it holds for all n >= s. Take the least n >= s where it fails.
//! A move leaves at least 2s + p stones of n, so its larger heap b is at least s. Add p to b: that
//! is a move from n + p, and of the same value, as b < n. A move leaves at least 2s + 2p stones of
//! n + p, so its larger heap is at least s + p. Take p off it: that is a move from n, again of the
//! same value. So n and n + p reach the same values, and have the same mex after all.
//!
//! **The sparse space.** Fix a mask. Call a value common if it has an odd number of ones under the
//! mask, and otherwise rare. Two common values xor to a rare one, so a split of common value must
//! leave a heap of rare value. Many games have very few of those: 0.16 has 52.
//!
//! So of the splits try only those that leave a rare heap. With the other moves they give all the
//! common values that n reaches; guess that g(n) is the least other common value. That is right if
//! n reaches every rare value below it. If not, g(n) is the least one missed, and n is rare.
//!
//! Some games, such as 0.106, need the heap's parity. If all splits take numbers with the parity
//! of k, count n + k as one more bit of a value at heap n. For a + b + k = n we have
//! (a + k) + (b + k) = n + k, so that bit obeys the xor too, and the argument stands. Where no
//! mask is good, as in 0.007, we try every split.
//!
//! **Many heaps at once.** We guess a block of values, and then check them. If a move may take k
//! and split off a, then the bitset of the heaps of value w, shifted by a + k, marks heaps that
//! reach g(a) xor w. A few shifts, for frequent w, show that a whole block reaches a rare value;
//! a heap that they miss is searched alone. After a wrong guess we guess again from there.
//!
//! ## Complexity
//!
//! About N R steps for N values with R rare heaps, and O(N^2) with no sparse space; O(N) memory.
//! With the period a heap takes O(1). Turn optimisation on.

use std::io::{stderr, Write};

type Value = u32;

// The budget: about half a minute, and less than 512 MB.
const MOST_STEPS: u64 = 30_000_000_000;
const MOST_VALUES: usize = 1 << 26;
const MOST_BOUND: usize = 1 << 16;

const MOST_DIGITS: usize = 32;
const MOST_HEAPS: u64 = 10_000_000;

/// What a move may take, by how many heaps it leaves.
#[derive(Default)]
struct Code {
    to_none: Vec<usize>,
    to_one: Vec<usize>,
    to_two: Vec<usize>,
    most_taken: usize,
}

/// The heaps that a move leaves, with 0 for one that is not there.
#[derive(Clone, Copy)]
struct Move {
    small: u64,
    large: u64,
}

impl Code {
    fn parse(text: &str) -> Option<Code> {
        let (front, back) = text.split_once('.')?;
        let is_octal = back.bytes().all(|digit| (b'0'..=b'7').contains(&digit)) && text != ".";
        if !["", "0", "4"].contains(&front) || !is_octal || back.len() > MOST_DIGITS {
            return None;
        }
        let mut digits = vec![if front == "4" { 4 } else { 0 }];
        digits.extend(back.bytes().map(|digit| digit - b'0'));
        let takes = |bit: u8| (0..digits.len()).filter(|&k| (digits[k] & bit) != 0).collect();
        let most_taken = digits.iter().rposition(|&digit| digit != 0).unwrap_or(0);
        Some(Code { to_none: takes(1), to_one: takes(2), to_two: takes(4), most_taken })
    }

    /// The first move that passes a test, of those whose smaller heap is at most `most`.
    fn find_move(&self, heap: u64, most: u64, mut test: impl FnMut(Move) -> bool) -> Option<Move> {
        let nothing = Move { small: 0, large: 0 };
        if self.to_none.iter().any(|&take| take as u64 == heap) && test(nothing) {
            return Some(nothing);
        }
        for small in 0..=most.min(heap / 2) {
            for &take in if small == 0 { &self.to_one } else { &self.to_two } {
                let large = (heap - small).saturating_sub(take as u64);
                if large >= small.max(1) && test(Move { small, large }) {
                    return Some(Move { small, large });
                }
            }
        }
        None
    }
}

/// g(n + length) = g(n) for every n >= start.
#[derive(Clone, Copy)]
struct Period {
    start: u64,
    length: u64,
}

/// The shortest period that the Guy-Smith theorem proves from these values. It needs s + p <= h,
/// where 2h + t values are known, so seek an earlier copy of the values from h on (Rabin-Karp).
fn proved_period(values: &[Value], most_taken: usize) -> Option<Period> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let push_front = |hash: u64, value: Value| hash.wrapping_mul(BASE).wrapping_add(value.into());
    let half = (values.len() - most_taken) / 2;
    let tail = &values[half..];
    let wanted = tail.iter().rev().fold(0, |hash, &value| push_front(hash, value));
    let (mut hash, last_weight) = (wanted, BASE.wrapping_pow(tail.len() as u32));
    for from in (1..half).rev() {
        let dropped = last_weight.wrapping_mul(values[from + tail.len()].into());
        hash = push_front(hash, values[from]).wrapping_sub(dropped);
        if hash == wanted && values[from..].starts_with(tail) {
            let length = half - from;
            let last_exception = (1..from).rev().find(|&n| values[n] != values[n + length]);
            let start = last_exception.unwrap_or(0) as u64 + 1;
            return Some(Period { start, length: length as u64 });
        }
    }
    None
}

/// What a mask applies to: a value, and below it the parity of heap + k.
fn key(code: &Code, heap: usize, value: usize) -> usize {
    2 * value + (heap + code.to_two[0]) % 2
}

/// The mask with the fewest rare heaps, if they are few enough to be worth the checking.
fn best_mask(code: &Code, values: &[Value], bound: usize) -> Option<usize> {
    let take = code.to_two.first()?;
    let mut excess = vec![0i64; 2 * bound];
    for (heap, &value) in values.iter().enumerate() {
        excess[key(code, heap, value as usize)] += 1;
    }
    // The Walsh-Hadamard transform turns these counts into rare minus common, for each mask.
    for bit in (0..=bound.trailing_zeros()).map(|place| 1 << place) {
        for low in (0..2 * bound).filter(|key| (key & bit) == 0) {
            let (without, with) = (excess[low], excess[low + bit]);
            excess[low] = without + with;
            excess[low + bit] = without - with;
        }
    }
    let one_parity = code.to_two.iter().all(|other| other % 2 == take % 2);
    let masks = (2..2 * bound).filter(|mask| one_parity || mask % 2 == 0);
    let best = masks.min_by_key(|&mask| excess[mask])?;
    let rare = (values.len() as i64 + excess[best]) as usize / 2;
    (16 * rare < values.len()).then(|| best)
}

const WORDS: usize = 4;
const BLOCK: usize = 64 * WORDS;
const RING: usize = 256; // In words.
const TOTALS: usize = 2 * MOST_DIGITS;
const MOST_SHIFTS: usize = 128;

type Bits = [u64; WORDS]; // A set of one block's heaps.

/// Shows that many heaps at once reach a value.
#[derive(Default)]
struct Witnesses {
    /// For each value, a bitset of the recent heaps that have it: a ring, and its start again.
    heaps_with: Vec<[u64; RING + WORDS]>,
    /// For each value, some a + k where g(a) is that value and a split may take k.
    shifts: Vec<Vec<usize>>,
    frequent_first: Vec<usize>,
}

impl Witnesses {
    fn choose(&mut self, code: &Code, values: &[Value]) {
        let mut counts = vec![0; self.shifts.len()];
        self.shifts.iter_mut().for_each(Vec::clear);
        for small in 1..values.len().min(64 * RING) / 2 {
            counts[values[values.len() - small] as usize] += 1;
            let shifts = &mut self.shifts[values[small] as usize];
            if shifts.len() < MOST_SHIFTS {
                shifts.extend(code.to_two.iter().map(|take| small + take));
            }
        }
        self.frequent_first = (0..counts.len()).filter(|&value| counts[value] > 0).collect();
        self.frequent_first.sort_by_key(|&value| -counts[value]);
    }

    /// Puts the last heap into the ring in place of the oldest, or undoes that.
    fn flip(&mut self, values: &[Value]) {
        let (last, word) = (values.len() - 1, (values.len() - 1) / 64 % RING);
        for &value in values.iter().rev().step_by(64 * RING).take(2) {
            let ring = &mut self.heaps_with[value as usize];
            ring[word] ^= 1 << (last % 64);
            ring[RING + word % WORDS] = ring[word % WORDS];
        }
    }

    /// Takes heap `from + i` out of a set, as bit i, if it has this value.
    fn remove(&self, set: &mut Bits, from: usize, value: usize) {
        let (words, bit) = (&self.heaps_with[value][from / 64 % RING..], from % 64);
        for at in 0..WORDS {
            set[at] &= !((words[at] >> bit) | (words[at + 1] << 1 << (63 - bit)));
        }
    }

    /// Those of a block's heaps that are not seen to reach `target`.
    fn unproved(&self, block: usize, mut heaps: Bits, target: usize, steps: &mut u64) -> Bits {
        for &value in &self.frequent_first {
            if heaps == [0; WORDS] {
                break;
            }
            for shift in &self.shifts[value ^ target] {
                self.remove(&mut heaps, block - shift, value);
            }
            *steps += 2 + 3 * self.shifts[value ^ target].len() as u64;
        }
        heaps
    }
}

struct Heap {
    size: usize,
    value: Value,
}

/// A game's values, as far as they have been needed.
#[derive(Default)]
struct Solver {
    code: Code,
    values: Vec<Value>,
    period: Option<Period>,
    steps: u64,
    next_survey: usize,
    /// A power of two above every value, and so above every xor of two.
    bound: usize,
    mask: Option<usize>,
    rare_heaps: Vec<Heap>,
    /// Which values are rare, at even heaps and at odd ones.
    is_rare: [Vec<bool>; 2],
    /// The values of the tried splits, for the latest totals.
    splits: Vec<Vec<bool>>,
    excluded: Vec<bool>,
    witnesses: Witnesses,
}

impl Solver {
    fn new(code: Code) -> Solver {
        let splits = vec![Vec::new(); TOTALS];
        let mut solver = Solver { code, splits, bound: 1, ..Solver::default() };
        solver.fit_tables();
        solver
    }

    fn grundy(&self, heap: u64) -> Value {
        match self.period {
            Some(Period { start, length }) if heap > start => {
                self.values[(start + (heap - start) % length) as usize]
            }
            _ => self.values[heap as usize],
        }
    }

    fn move_to(&self, heap: u64, target: Value) -> Option<Move> {
        // A smaller heap past the first period can hand a period to the larger, at equal value.
        let most_small = self.period.map_or(heap, |period| period.start + period.length);
        let value = |left: Move| self.grundy(left.small) ^ self.grundy(left.large);
        self.code.find_move(heap, most_small, |left| value(left) == target)
    }

    /// Computes values up to the end of a block, or to a new rare heap.
    fn advance(&mut self) {
        let first = self.values.len();
        // A new mask or a wrong guess may have spoilt the latest splits.
        (first.saturating_sub(self.code.most_taken)..first).for_each(|n| self.try_splits(n));
        for _ in first % BLOCK..BLOCK {
            let guess = self.guess();
            self.push(guess);
        }
        if let Some(heap) = self.first_wrong_guess(first) {
            while self.values.len() > heap.size {
                self.witnesses.flip(&self.values);
                self.values.pop();
            }
            self.push(heap.value);
            self.rare_heaps.push(heap);
        }
        if self.values.len() >= self.next_survey && self.values.len() % BLOCK == 0 {
            self.survey();
        }
    }

    /// The least common value that the next heap does not reach; with no mask, the mex itself.
    fn guess(&mut self) -> Value {
        let heap = self.values.len();
        self.try_splits(heap);
        self.excluded.clone_from(&self.is_rare[heap % 2]);
        self.excluded[0] |= self.code.to_none.contains(&heap);
        for take in self.code.to_one.iter().filter(|&&take| take < heap) {
            self.excluded[self.values[heap - take] as usize] = true;
        }
        for take in self.code.to_two.iter().filter(|&&take| take < heap) {
            let reached = &self.splits[(heap - take) % TOTALS];
            self.excluded.iter_mut().zip(reached).for_each(|(to, from)| *to |= from);
        }
        self.steps += 50 + self.bound as u64 / 2;
        self.excluded.iter().take_while(|&&excluded| excluded).count() as Value
    }

    /// Tries the splits of `total` stones that leave a rare heap; with no mask, all of them.
    fn try_splits(&mut self, total: usize) {
        let (values, reached) = (&self.values[..total], &mut self.splits[total % TOTALS]);
        reached.clear();
        reached.resize(self.bound, false);
        let reached = &mut reached[..];
        if self.mask.is_some() {
            let last = self.rare_heaps.iter().rposition(|rare| rare.size < total);
            let fitting = &self.rare_heaps[..last.map_or(0, |last| last + 1)];
            let value = |rare: &Heap| (rare.value ^ values[total - rare.size]) as usize;
            // Eight loads and then eight stores are quicker than each in turn.
            let (eights, mut loaded) = (fitting.chunks_exact(8), [0; 8]);
            eights.remainder().iter().for_each(|rare| reached[value(rare)] = true);
            for eight in eights {
                (0..8).for_each(|at| loaded[at] = value(&eight[at]));
                (0..8).for_each(|at| reached[loaded[at]] = true);
            }
            self.steps += fitting.len() as u64;
        } else if total > 1 && !self.code.to_two.is_empty() {
            for (small, large) in values[1..=total / 2].iter().zip(values.iter().rev()) {
                reached[(small ^ large) as usize] = true;
            }
            self.steps += total as u64 / 2;
        }
    }

    fn push(&mut self, value: Value) {
        if value as usize >= self.bound {
            self.bound *= 2;
            self.fit_tables();
        }
        self.values.push(value);
        self.witnesses.flip(&self.values);
    }

    /// The first heap that misses a rare value below its guess, with the least such value.
    fn first_wrong_guess(&mut self, first: usize) -> Option<Heap> {
        const EVEN_HEAPS: u64 = 0x5555_5555_5555_5555;
        let (block, mut end) = (first - first % BLOCK, self.values.len());
        let (mut guessed_above, mut wrong) = ([!0; WORDS], None);
        for target in 0..self.bound {
            self.witnesses.remove(&mut guessed_above, block, target);
            let even = if self.is_rare[0][target] { EVEN_HEAPS } else { 0 };
            let odd = if self.is_rare[1][target] { !EVEN_HEAPS } else { 0 };
            let doubts = guessed_above.map(|word| word & (even | odd));
            let doubts = self.witnesses.unproved(block, doubts, target, &mut self.steps);
            let heaps = if doubts == [0; WORDS] { 0..0 } else { first..end };
            for size in heaps.filter(|n| (doubts[n / 64 % WORDS] >> (n % 64)) % 2 == 1) {
                let found = self.move_to(size as u64, target as Value);
                let tried = found.map_or(size as u64 / 2, |left| left.small);
                self.steps += 3 * tried * self.code.to_two.len() as u64;
                if found.is_none() {
                    wrong = Some(Heap { size, value: target as Value });
                    end = size;
                    break;
                }
            }
        }
        wrong
    }

    /// Seeks a period and a better mask, each time that the values have grown by a quarter.
    fn survey(&mut self) {
        let known = self.values.len();
        self.next_survey = known + known / 4;
        self.period = proved_period(&self.values, self.code.most_taken);
        self.witnesses.choose(&self.code, &self.values);
        let best = best_mask(&self.code, &self.values, self.bound);
        if best != self.mask {
            self.mask = best;
            self.fit_tables();
            let heaps = (1..known).map(|size| Heap { size, value: self.values[size] });
            let is_rare = |heap: &Heap| self.is_rare[heap.size % 2][heap.value as usize];
            self.rare_heaps = heaps.filter(is_rare).collect();
        }
    }

    fn fit_tables(&mut self) {
        for heap in 0..2 {
            let ones = |value, mask: usize| (key(&self.code, heap, value) & mask).count_ones();
            let is_rare = |value| self.mask.map_or(false, |mask| ones(value, mask) % 2 == 0);
            self.is_rare[heap] = (0..2 * self.bound).map(is_rare).collect();
        }
        self.witnesses.heaps_with.resize(self.bound, [0; RING + WORDS]);
        self.witnesses.shifts.resize(self.bound, Vec::new());
    }
}

/// A heap's value, unless the budget ends first.
fn solve(io: &mut io::Io, solver: &mut Solver, heap: u64) -> Value {
    while solver.period.is_none() && solver.values.len() as u64 <= heap {
        let (known, tenths) = (solver.values.len(), solver.steps / (MOST_STEPS / 10));
        if tenths >= 10 || known >= MOST_VALUES || solver.bound > MOST_BOUND {
            io.refuse(&format!("a heap below {} (no period within the budget)", known), heap);
        }
        solver.advance();
        if io.explain && solver.steps / (MOST_STEPS / 10) > tenths {
            let _ =
                writeln!(stderr(), "searching past heap {}: {}0% of the steps", known, tenths + 1);
        }
    }
    solver.grundy(heap)
}

const HELP: &str = "Any octal game.
Reads the code, then the number of cases; each is n, then n heaps.
Prints the winner, First or Second, and the Grundy value of the sum.";

fn main() {
    io::run(HELP, |io| {
        let text = io.token();
        let expected = "a code (0. or 4., then up to 32 octal digits)";
        let code = Code::parse(&text).unwrap_or_else(|| io.refuse_token(expected, &text));
        let mut solver = Solver::new(code);
        for _ in 0..io.number("the number of cases", io::ANY) {
            let (mut heaps, mut sum) = (Vec::new(), 0);
            for _ in 0..io.number("the number of heaps", 0..=MOST_HEAPS) {
                let heap = io.number("a heap size", io::ANY);
                sum ^= solve(io, &mut solver, heap);
                heaps.push(heap);
            }
            io.line(&format!("{} {}", if sum != 0 { "First" } else { "Second" }, sum));
            if io.explain {
                explain(io, &mut solver, &heaps, sum);
            }
        }
    });
}

fn explain(io: &mut io::Io, solver: &mut Solver, heaps: &[u64], sum: Value) {
    solve(io, solver, 1000); // Enough for the shortest periods.
    io.note(format!("from heap 0: {}", io::brief(solver.values[..io::SHOWN].iter(), " ")));
    let (mut names, mut options) = (Vec::new(), Vec::new());
    let heap = solver.code.most_taken as u64 + 4;
    solver.code.find_move(heap, heap, |Move { small, large }| {
        names.push(format!("g({}) ^ g({})", small, large).replace("g(0) ^ ", ""));
        options.push(solver.grundy(small) ^ solver.grundy(large));
        false
    });
    let (names, options) = (io::brief(names.iter(), ", "), io::brief(options.iter(), ", "));
    let value = solver.grundy(heap);
    io.note(format!("g({}) = mex{{{}}} = mex{{{}}} = {}", heap, names, options, value));
    io.note(solver.period.map_or("no period found yet".into(), |Period { start, length }| {
        let end = 2 * start + length + solver.code.most_taken as u64;
        format!("period {} from heap {}: g(n + {0}) = g(n) for {1} <= n < {}", length, start, end)
    }));
    let values = heaps.iter().map(|&heap| format!("g({}) = {}", heap, solver.grundy(heap)));
    io.note(format!("piles: {}", io::brief(values, ", ")));
    let lowered = |heap: u64| solver.grundy(heap) ^ sum;
    if let Some(index) = heaps.iter().position(|&heap| lowered(heap) < solver.grundy(heap)) {
        let left = solver.move_to(heaps[index], lowered(heaps[index])).expect("below the mex");
        let parts = format!(" {} {}", left.small, left.large).replace(" 0", "");
        io.note(format!("move: pile {} to{}", index + 1, parts));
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
                if let Err(error) = self.read_piece().and_then(|()| self.replace_wide_blanks()) {
                    self.refuse("readable input", error);
                }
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
