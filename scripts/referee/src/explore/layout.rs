//! A table as text: a row for one number, a grid for two, and a list for more.

use std::collections::BTreeMap;

use super::table::{largest, tuple, Cell, Extent, Kind, Table};
use crate::lists::sorted;
use crate::order::sort_on;
use crate::search::Outcome;
use crate::text::join;

pub(super) const CELLS_IN_A_ROW: usize = 21;
const LINE_WIDTH: usize = 96;

/// A list with commas, after an opening, in lines that fit a page.
pub fn wrap(opening: &str, items: impl Iterator<Item = String>, indent: &str) -> String {
    let (mut text, mut width) = (opening.to_string(), opening.len());
    for (place, item) in items.enumerate() {
        if place > 0 && width + item.len() + 2 > LINE_WIDTH {
            text += ",\n";
            text += indent;
            width = indent.len();
        } else if place > 0 {
            text += ", ";
            width += 2;
        }
        text += &item;
        width += item.len();
    }
    text
}

/// What the marks of a table mean.
pub fn key(kind: Kind) -> &'static str {
    match kind {
        Kind::Grundy => "Grundy values",
        Kind::Outcomes => "L: the player to move loses",
        Kind::Cyclic => "L: the player to move loses; D: best play never ends",
    }
}

fn mark(cell: Cell, kind: Kind) -> String {
    match cell.outcome {
        _ if kind == Kind::Grundy => cell.grundy.to_string(),
        Outcome::Lost => "L".into(),
        Outcome::Drawn => "D".into(),
        Outcome::Won => ".".into(),
    }
}

/// Labelled rows under a row of numbers, in aligned columns.
pub(super) fn columns(heading: &[impl ToString], rows: &[(String, Vec<String>)]) -> String {
    let heading = (String::new(), heading.iter().map(ToString::to_string).collect());
    let all = || [&heading].into_iter().chain(rows);
    let label_width = all().map(|(label, _)| label.len()).fold(0, usize::max);
    let width = all().flat_map(|(_, cells)| cells).map(String::len).fold(0, usize::max);
    let line = |(label, cells): &(String, Vec<String>)| {
        let cells = join(cells.iter().map(|cell| format!("{cell:>width$}")));
        format!("{label:>label_width$} | {cells}").trim_end().to_string() + "\n"
    };
    all().map(line).collect()
}

/// The first positions of a corner that have an outcome, as a list under its name.
pub fn positions_that_are(outcome: Outcome, table: &Table, corner: Extent, most: usize) -> String {
    let cells = table.within(corner).filter(|(_, cell)| cell.outcome == outcome);
    let mut positions = Vec::from_iter(cells.map(|(position, _)| tuple(position)));
    if positions.is_empty() {
        positions.push("none".into());
    } else if positions.len() > most {
        let last = format!(
            "... ({} in all; the last is {})",
            positions.len(),
            positions[positions.len() - 1]
        );
        positions.splice(most.., [last]);
    }
    wrap(&format!("{}: ", word(outcome)), positions.into_iter(), "  ") + "\n"
}

pub fn word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Lost => "lost",
        Outcome::Drawn => "drawn",
        Outcome::Won => "won",
    }
}

/// The positions of a corner under each Grundy value above 0.
pub(crate) fn by_value(table: &Table, corner: Extent) -> String {
    let mut by_value: BTreeMap<u32, Vec<String>> = BTreeMap::new();
    for (position, cell) in table.within(corner).filter(|(_, cell)| cell.grundy > 0) {
        by_value.entry(cell.grundy).or_default().push(tuple(position));
    }
    let list = |(value, positions): (u32, Vec<String>)| {
        wrap(&format!("value {value}: "), positions.into_iter(), "  ") + "\n"
    };
    by_value.into_iter().map(list).collect()
}

fn lists(table: &Table, corner: Extent) -> String {
    let lost = positions_that_are(Outcome::Lost, table, corner, usize::MAX);
    match table.kind {
        Kind::Cyclic => lost + &positions_that_are(Outcome::Drawn, table, corner, usize::MAX),
        Kind::Grundy => lost + &by_value(table, corner),
        Kind::Outcomes => lost,
    }
}

/// The positions with an outcome, smallest first, and each set of numbers once if `is_symmetric`.
fn smallest_that_are(outcome: Outcome, table: &Table, is_symmetric: bool) -> String {
    const MOST_BYTES: usize = 16 * LINE_WIDTH;
    let cells = table.within(table.extent).filter(|(_, cell)| cell.outcome == outcome);
    let mut positions = Vec::from_iter(cells.map(|(position, _)| position));
    positions.retain(|position| !is_symmetric || position.is_sorted());
    sort_on(&mut positions, |position| largest(position));
    let (count, most) = (positions.len(), MOST_BYTES / (3 * table.extent.numbers + 2));
    let rest = match count {
        0 => Some("none".into()),
        _ => (count > most).then(|| format!("... ({count} in all)")),
    };
    let shown = positions.into_iter().take(most).map(|position| tuple(position));
    wrap(&format!("{}: ", word(outcome)), shown.chain(rest), "  ") + "\n"
}

/// What is worth reading of a table of three or more numbers that is too large to list.
pub(crate) fn digest(table: &Table) -> String {
    let is_symmetric = table.within(table.extent).all(|(position, cell)| {
        table
            .cells
            .get(&sorted(position.clone()))
            .is_some_and(|other| other.outcome == cell.outcome)
    });
    let order = if is_symmetric {
        "; the order of the numbers makes no difference, so they rise"
    } else {
        ""
    };
    let mut text = format!(
        "in the whole table, smallest first{order}\n{}",
        smallest_that_are(Outcome::Lost, table, is_symmetric)
    );
    if table.kind == Kind::Cyclic {
        text += &smallest_that_are(Outcome::Drawn, table, is_symmetric);
    }
    text
}

/// A corner of a table.
pub fn show(table: &Table, corner: Extent) -> String {
    let heading: Vec<u64> = (corner.from..=corner.size).collect();
    let mark_at = |position: &[u64]| {
        table.cells.get(position).map_or(String::new(), |&cell| mark(cell, table.kind))
    };
    match corner.numbers {
        1 => {
            let row = |part: &[u64]| {
                columns(part, &[(String::new(), part.iter().map(|&n| mark_at(&[n])).collect())])
            };
            heading.chunks(CELLS_IN_A_ROW).map(row).collect()
        }
        2 => {
            let row =
                |&a: &u64| (a.to_string(), heading.iter().map(|&b| mark_at(&[a, b])).collect());
            columns(&heading, &Vec::from_iter(heading.iter().map(row)))
        }
        _ => lists(table, corner),
    }
}
