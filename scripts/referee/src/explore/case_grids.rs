//! The cases of a rule file that are a few numbers: a row, a grid, or a grid for each of the first.

use std::collections::BTreeMap;

use super::layout::{columns, CELLS_IN_A_ROW};
use super::table::{Cell, Extent, Kind, Table};
use crate::order::{distinct, sort_on};
use crate::rule_file::header::{Answers, Worth};
use crate::rule_file::instance::Instance;
use crate::rule_file::shape::{Entries, Shape};
use crate::rule_file::solving::{Effort, Ruling};
use crate::rule_file::RuleFile;
use crate::search::Outcome;

pub(crate) const MOST_AXES: usize = 3;
/// How many values each number takes unasked, by the count of numbers: in print, and in a picture.
pub(crate) const SIDES_SHOWN: [u64; MOST_AXES] = [84, 20, 12];
pub(crate) const SIDES_DRAWN: [u64; MOST_AXES] = [600, 60, 20];
/// Of three numbers, the outer one takes fewer in print, since each gets a whole grid.
const GRIDS_SHOWN: usize = 5;
const EFFORT: Effort = Effort { rounds: 400, ..Effort::brief(2_000_000, 60_000_000) };

/// The rulings on all the cases whose numbers are near their least.
pub(crate) struct CaseGrid {
    /// The places of the items, outermost first.
    axes: Vec<usize>,
    /// By their numbers in the order of the axes.
    rulings: BTreeMap<Vec<i64>, Ruling>,
}

/// The cases in which each number is among the `side` nearest to 0 that it ever takes, and at most
/// `size`. A side of a range that depends on another number starts where its first case does.
fn cases_within(shape: &Shape, side: u64, size: Option<i64>) -> Vec<Instance> {
    let mut cases = vec![Vec::new()];
    for item in &shape.items {
        let Entries::Numbers(span) = &item.entries else { return Vec::new() };
        let ranges = || {
            cases
                .iter()
                .map(|fields: &Vec<Vec<i64>>| span.at(fields))
                .filter(|(low, high)| low <= high)
        };
        let highest =
            ranges().map(|(_, high)| high).max().unwrap_or(0).min(size.unwrap_or(i64::MAX));
        let centred = (highest.min(side as i64 / 2) - side as i64 + 1).min(0);
        let first = ranges().map(|(low, _)| low).min().unwrap_or(0).max(centred);
        let values = (first..=highest).take(side as usize);
        let longer = cases.iter().flat_map(|fields| {
            let admitted = values.clone().filter(|&value| item.admits(&[value], fields));
            admitted.map(|value| [&fields[..], &[vec![value]]].concat())
        });
        cases = longer.collect();
    }
    cases.into_iter().map(|fields| Instance { fields }).collect()
}

/// Whether play never changes a number: some place in every next state holds it.
fn is_parameter(file: &RuleFile, cases: &[Instance], place: usize) -> bool {
    let mut places: Option<Vec<usize>> = None;
    for case in cases.iter().rev().step_by(cases.len().div_ceil(200)) {
        let number = case.fields[place][0].to_string();
        for state in file.states_after(case) {
            let words = Vec::from_iter(state.split_whitespace());
            let places = places.get_or_insert_with(|| (0..words.len()).collect());
            places.retain(|&at| words.get(at) == Some(&&*number));
        }
    }
    places.is_some_and(|places| !places.is_empty())
}

fn mark(ruling: Ruling, answers: &Answers) -> String {
    match ruling {
        Ruling::Illegal => String::new(),
        Ruling::TooLarge => "?".into(),
        Ruling::Solved(solved) => match solved.worth {
            Worth::Outcome(outcome) => ["L", "D", "."][outcome as usize].into(),
            lead => answers.say(lead).unwrap_or_default(),
        },
    }
}

impl CaseGrid {
    /// The error is a whole message on the rules.
    pub(crate) fn of(
        file: &mut RuleFile,
        side: u64,
        size: Option<i64>,
    ) -> Result<CaseGrid, String> {
        let mut cases = cases_within(&file.header.shape, side, size);
        sort_on(&mut cases, |case| case.fields.iter().map(|field| field[0].unsigned_abs()).max());
        let rulings = file.solve(&cases, Effort { may_be_slow: false, ..EFFORT })?;
        let mut axes = Vec::from_iter(0..file.header.shape.items.len());
        sort_on(&mut axes, |&place| cases.is_empty() || !is_parameter(file, &cases, place));
        let key = |case: &Instance| axes.iter().map(|&place| case.fields[place][0]).collect();
        Ok(CaseGrid { rulings: cases.iter().map(key).zip(rulings).collect(), axes })
    }

    pub(crate) fn has_an_answer(&self) -> bool {
        self.rulings.values().any(|ruling| ruling.worth().is_some())
    }

    pub(crate) fn names<'a>(&self, shape: &'a Shape) -> Vec<&'a str> {
        self.axes.iter().map(|&place| &*shape.items[place].name).collect()
    }

    /// The values of one axis, among the cases that begin with these numbers.
    fn values(&self, start: &[i64], axis: usize) -> Vec<i64> {
        let cases = self.rulings.keys().filter(|numbers| numbers.starts_with(start));
        distinct(cases.map(|numbers| numbers[axis]))
    }

    fn marks(&self, start: &[i64], values: &[i64], answers: &Answers) -> Vec<String> {
        let ruling = |&value: &i64| self.rulings.get(&[start, &[value]].concat());
        values
            .iter()
            .map(|value| ruling(value).map_or(String::new(), |&ruling| mark(ruling, answers)))
            .collect()
    }

    fn grid(&self, start: &[i64], answers: &Answers) -> String {
        let heading = self.values(start, start.len() + 1);
        let row = |value: i64| {
            (value.to_string(), self.marks(&[start, &[value]].concat(), &heading, answers))
        };
        columns(&heading, &Vec::from_iter(self.values(start, start.len()).into_iter().map(row)))
    }

    /// `is_asked_for` if the user has chosen the size, and so wants to see it all.
    pub(crate) fn show(&self, shape: &Shape, answers: &Answers, is_asked_for: bool) -> String {
        let mut key = match answers {
            Answers::Score { of_second: false } => "the first player's lead".into(),
            Answers::Score { of_second: true } => "the second player's lead".into(),
            Answers::Words { won, lost, drawn } => {
                let drawn =
                    drawn.as_ref().map_or(String::new(), |word| format!("; D: a draw ({word})"));
                format!("L: the first player loses ({lost}); a dot: wins ({won}){drawn}")
            }
        };
        if self.rulings.values().any(|&ruling| ruling == Ruling::TooLarge) {
            key += "; ?: too large to search";
        }
        match self.names(shape)[..] {
            [n] => {
                let row = |part: &[i64]| {
                    columns(part, &[(String::new(), self.marks(&[], part, answers))])
                };
                format!(
                    "{key}\nby {n}\n{}",
                    String::from_iter(self.values(&[], 0).chunks(CELLS_IN_A_ROW).map(row))
                )
            }
            [a, b] => {
                format!("{key}\n{a} is the row, and {b} the column\n{}", self.grid(&[], answers))
            }
            ref names => {
                let outer = self.values(&[], 0).into_iter().take(if is_asked_for {
                    usize::MAX
                } else {
                    GRIDS_SHOWN
                });
                let grids = outer.map(|value| {
                    format!("{} = {value}\n{}", names[0], self.grid(&[value], answers))
                });
                format!(
                    "{key}\n{} is the row, and {} the column\n{}",
                    names[1],
                    names[2],
                    String::from_iter(grids)
                )
            }
        }
    }

    /// As a table to draw. Each axis starts at 0, and so do scores, which stand in for Grundy values.
    /// Gives what each axis, and the scores, really start at.
    pub(crate) fn table(&self, answers: &Answers) -> (Table, Vec<i64>, i64) {
        let starts = Vec::from_iter((0..self.axes.len()).map(|axis| self.values(&[], axis)[0]));
        let score = |worth| {
            answers
                .say(worth)
                .and_then(|text| text.parse::<i64>().ok())
                .filter(|_| answers.is_score())
        };
        let least =
            self.rulings.values().filter_map(|ruling| score(ruling.worth()?)).min().unwrap_or(0);
        let mut cells = BTreeMap::new();
        for (numbers, worth) in
            self.rulings.iter().filter_map(|(at, ruling)| Some((at, ruling.worth()?)))
        {
            let position = Vec::from_iter(
                numbers.iter().zip(&starts).map(|(number, &start)| number.abs_diff(start)),
            );
            let grundy =
                score(worth).map_or(0, |score| score.abs_diff(least).min(u32::MAX.into()) as u32);
            let outcome = if let Worth::Outcome(outcome) = worth { outcome } else { Outcome::Won };
            cells.insert(position, Cell { outcome, grundy });
        }
        let size = cells.keys().flatten().copied().fold(0, u64::max);
        let kind = match answers {
            Answers::Score { .. } => Kind::Grundy,
            Answers::Words { drawn: Some(_), .. } => Kind::Cyclic,
            Answers::Words { drawn: None, .. } => Kind::Outcomes,
        };
        (
            Table { extent: Extent { numbers: starts.len(), from: 0, size }, kind, cells },
            starts,
            least,
        )
    }
}
