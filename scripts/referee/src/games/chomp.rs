//! Chomp from a full rectangle.

use super::prelude::*;
use crate::rules::chomp::{bites, picture};

const SAY: Verdicts = Verdicts { won: "First", lost: "Second" };

/// The most positions for which our solution names the bites of a board with no known strategy.
const MOST_POSITIONS: u128 = 2_500_000_000;
const WIDEST_SEARCH: u64 = 1000;

/// Rows and columns. A position is the heights of the columns that are left.
struct Bar(u64, u64);

fn positions(rows: u64, columns: u64) -> u128 {
    let grow = |count: u128, row: u128| {
        count.min(MOST_POSITIONS * 100) * (u128::from(columns) + row) / row
    };
    (1..=rows.min(100).into()).fold(1, grow)
}

/// The winning bites of three rows, by the known recurrence for f(q, r): the one bottom row that
/// makes a lost position under rows of q and r. It is the mex of the entries before it in both
/// directions, unless the entry for q - 1 is already too short to lie under q.
fn three_row_bites(columns: usize) -> Vec<(u64, u64)> {
    let no_values = with(&vec![0; columns / 32 + 2], 0, 1); // A set of bits that holds only 0.
    let insert = |set: &mut [u64], value: usize| set[value / 64] |= 1 << (value % 64);
    let (mut with_middle, mut diagonal) = (vec![no_values.clone(); columns + 1], no_values);
    let (mut found, mut corner) = (Vec::new(), 1);
    for top in 0..columns {
        let (mut with_top, mut bottom) = (diagonal.clone(), corner);
        for (middle, others) in with_middle.iter_mut().enumerate().skip(top) {
            if bottom >= middle {
                let word = (0..).find(|&at| with_top[at] | others[at] != u64::MAX).unwrap_or(0);
                bottom = 64 * word + (with_top[word] | others[word]).trailing_ones() as usize;
            }
            insert(&mut with_top, bottom);
            insert(others, bottom);
            if middle == top {
                corner = bottom;
                insert(&mut diagonal, bottom);
            }
            if bottom == columns && (middle == top || middle == columns) {
                found.push((if middle == top { 2 } else { 3 }, top as u64 + 1));
            }
        }
    }
    found
}

fn answer(wins: bool, mut bites: Vec<(u64, u64)>) -> Answer {
    bites.sort_unstable();
    let name = |(row, column)| [format!("bite {row} {column}")];
    bites.into_iter().map(name).fold(Answer::new(SAY.say(wins)), Answer::with_one_of)
}

impl Game for Bar {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        vec![self.0; self.1.min(WIDEST_SEARCH + 1) as usize]
    }

    fn moves(&self, heights: &[u64], out: &mut Moves) -> Searched<()> {
        if self.1 > WIDEST_SEARCH {
            Err(TooLarge)
        } else {
            bites(heights, out)
        }
    }

    fn goal(&self) -> Goal {
        Goal::Misere
    }

    fn show(&self, heights: &[u64]) -> String {
        picture(heights)
    }
}

impl Case for Bar {
    fn input(&self) -> String {
        format!("{} {}\n", self.0, self.1)
    }

    fn fits_judge(&self) -> bool {
        true
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        let winning = names(search.winning(self, &self.start())?);
        let bites = winning
            .filter_map(|name| parse_move(&name, "bite _ _"))
            .map(<(u64, u64)>::from)
            .collect();
        Ok(answer(search.first_player_wins(self)?, bites))
    }

    fn theorem(&self) -> Option<Answer> {
        let (short, long) = (self.0.min(self.1), self.0.max(self.1));
        let bites = match short {
            1 => Vec::from_iter((long > 1).then_some((1, 2))),
            2 => vec![(2, long)],
            _ if short == long => vec![(2, 2)],
            _ if positions(short, long) > MOST_POSITIONS => Vec::new(),
            3 => three_row_bites(long as usize),
            _ => return None,
        };
        let upright = |(row, column)| if self.0 > self.1 { (column, row) } else { (row, column) };
        Some(answer(long > 1, bites.into_iter().map(upright).collect()))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        SAY.mistakes(&[
            ("the first player always wins", true),
            ("the parity of the area", self.0 % 2 * (self.1 % 2) == 0),
            ("the area in 32 bits", (self.0 as u32).wrapping_mul(self.1 as u32) != 1),
        ])
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let most = scale.pick([7, 1_000_000_000, 10_000_000_000, u64::MAX]);
    let three_rows = scale.pick([25, 300, 600, 2400]);
    for (rows, columns) in [
        (1, 1),
        (1, most),
        (most, 1),
        (2, most),
        (most, 2),
        (most, most),
        (3, three_rows),
        (three_rows - 1, 3),
    ] {
        tests.add_by_theorem("known_bites", Bar(rows, columns));
    }
    for _ in 0..scale.pick([0, 10_000, 100_000, 100]) {
        tests.add_by_theorem("many_boards", Bar(rng.number(100..=most), rng.number(100..=most)));
    }
}

const TRAPS: [Trap; 4] = [
    Trap {
        name: "only_the_poison",
        input: "1 1\n",
        purpose: "The 1 x 1 board is the only one that the first player loses.",
    },
    Trap { name: "two_bites", input: "8 10\n", purpose: "This board has two winning first bites." },
    Trap {
        name: "two_bites_in_six_rows",
        input: "6 13\n",
        purpose: "This board has two winning first bites, with only six rows.",
    },
    Trap {
        name: "area_overflows",
        input: "641 6700417\n",
        purpose: "The area is 2^32 + 1, which is 1 in 32 bits.",
    },
];

pub static FACTS: Facts = Facts {
    game: phrase("Chomp on a rectangle", "矩形上的 Chomp"),
    technique: Technique::STEALING,
    idea: phrase("strategy stealing; a sieve for the bites", "策略窃取；用筛法求必胜走法"),
    moves: &["bite ROW COLUMN"],
    move_note: "a line for every winning bite",
    refusals: &[
        Refusal { input: "", says: "a number of rows, found the end of input" },
        Refusal { input: "3 0", says: "expected a number of columns" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "chomp",
    title: "Chomp on a full rectangle",
    format: Format::UntilEnd,
    shared_rules: true,
    read: |tokens| {
        Ok(any(Bar(
            tokens.number("a number of rows", 1..)?,
            tokens.number("a number of columns", 1..)?,
        )))
    },
    bound: "boards up to 9 x 9",
    small: || all_of(all_lists(2..=2, 1..=9).map(|size| Bar(size[0], size[1]))),
    random: |rng| {
        let (short, longest) = rng.choose(&[(1, 60), (2, 50), (3, 30), (4, 18), (5, 13)]);
        let long = rng.number(10..=longest);
        any(if rng.one_in(2) { Bar(short, long) } else { Bar(long, short) })
    },
    traps: &named_inputs(&TRAPS),
    large,
};
