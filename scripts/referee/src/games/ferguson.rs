//! Two boxes: empty one, and share the other between both.

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "First", lost: "Second" };

enum Question {
    /// As a game, the table opens with a move to any of its positions: the winning ones are listed.
    Table(u64),
    Boxes(u64, u64),
}
use Question::{Boxes, Table};

fn table_positions(bound: u64) -> impl Iterator<Item = (u64, u64)> {
    (3..bound).flat_map(|sum| (1..=sum / 2).map(move |m| (m, sum - m)))
}

fn table_text(lost: impl Iterator<Item = (u64, u64)>) -> String {
    lines(lost.map(<[u64; 2]>::from))
}

fn both_odd(&(m, n): &(u64, u64)) -> bool {
    m % 2 == 1 && n % 2 == 1
}

/// Every way to throw away one of two piles and split the other.
pub fn splits(m: u64, n: u64) -> impl Iterator<Item = (u64, u64)> {
    let kept = [m].into_iter().chain((n != m).then_some(n));
    kept.flat_map(|pile| (1..pile).map(move |part| (part, pile - part)))
}

pub fn is_split(m: u64, n: u64, (a, b): (u64, u64)) -> bool {
    a.min(b) > 0 && a.checked_add(b).is_some_and(|sum| sum == m || sum == n)
}

impl Game for Question {
    fn start(&self) -> Position {
        match *self {
            Table(bound) => vec![bound],
            Boxes(m, n) => vec![m, n],
        }
    }

    fn moves(&self, position: &[u64], out: &mut Moves) -> Searched<()> {
        let leave = |(a, b)| out.add(&[a, b], || format!("leave {a} {b}"));
        match *position {
            [m, n] => splits(m, n).try_for_each(leave),
            _ => table_positions(position[0]).try_for_each(leave),
        }
    }
}

impl Case for Question {
    fn input(&self) -> String {
        join(self.start()) + "\n"
    }

    fn fits_judge(&self) -> bool {
        !matches!(self, Table(0..=2 | 2001..))
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        let Table(_) = self else { return SAY.search(self, search) };
        let lost = search.winning(self, &self.start())?;
        Ok(Answer::new(table_text(lost.iter().map(|choice| (choice.next[0], choice.next[1])))))
    }

    fn theorem(&self) -> Option<Answer> {
        Some(match *self {
            Table(bound) => Answer::new(table_text(table_positions(bound).filter(both_odd))),
            Boxes(m, n) => SAY.known(!both_odd(&(m, n))),
        })
    }

    fn asks_for_play(&self) -> bool {
        matches!(self, Boxes(..))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        match *self {
            Table(bound) => {
                vec![
                    ("includes the sum K", table_text(table_positions(bound + 1).filter(both_odd))),
                    (
                        "leaves out m = n",
                        table_text(
                            table_positions(bound).filter(|pair| both_odd(pair) && pair.0 < pair.1),
                        ),
                    ),
                ]
            }
            Boxes(m, n) => SAY.mistakes(&[("an even total is lost", (m ^ n) % 2 == 1)]),
        }
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        let (&Boxes(m, n), [a, b]) = (self, parse_move(name, "leave _ _")?) else { return None };
        is_split(m, n, (a, b)).then(|| any(Boxes(a, b)))
    }
}

fn large(scale: Scale, _: &mut Rng, tests: &mut Tests) {
    // Ten times the positions. The table for K = 20,000 fills 550 MB, so it has a test of its own.
    if scale != Scale::Limit {
        tests.add_by_theorem("table", Table(scale.pick([31, 2000, 6325, 0])));
    }
    let odd = scale.pick([21, 999_999_999, 9_999_999_999, u64::MAX]);
    tests.add_by_theorem("both_odd", Boxes(odd, odd - 2));
    tests.add_by_theorem("one_even", Boxes(odd, odd - 1));
}

pub static PROBLEM: Problem = Problem {
    id: "ferguson",
    title: "Ferguson's game and its table",
    format: Format::Single,
    shared_rules: true,
    read: |tokens| {
        let first = if tokens.at_end() { 20 } else { tokens.number("K or a position", ..)? };
        if tokens.at_end() {
            return tokens.require(first <= 20_000, "K <= 20000").map(|()| any(Table(first)));
        }
        tokens.require(first > 0, "a box that is not empty")?;
        Ok(any(Boxes(first, tokens.number("a number of chips", 1..)?)))
    },
    bound: "boxes up to 20, and the tables up to K = 60",
    small: || {
        all_of(
            all_lists(2..=2, 1..=20).map(|pair| Boxes(pair[0], pair[1])).chain((0..=60).map(Table)),
        )
    },
    random: |rng| match rng.one_in(4) {
        true => any(Table(rng.number(61..=120))),
        false => any(Boxes(rng.number(1..=150), rng.number(21..=150))),
    },
    traps: &[
        ("no_move", "1 1\n"),
        ("both_even", "6 10\n"),
        ("empty_table", "4\n"),
        ("even_bound", "20\n"),
    ],
    large,
};
