//! The table of one of our problems, from the search of its rules.

use std::collections::{BTreeMap, HashMap};

use super::table::{Cell, Extent, Kind, Table};
use super::table_layout::{TableLayout, TableSetting};
use crate::case::AnyCase;
use crate::problem::Problem;
use crate::search::{Search, Searched, TooLarge};
use crate::text::Tokens;

pub const MOST_HEAPS_FOR_A_PERIOD: usize = 1 << 18;

/// What one position of a table may cost that only the law will see.
const BUDGET_FOR_A_LAW: usize = 30_000_000;

pub struct ProblemTable<'a> {
    pub problem: &'a Problem,
    pub layout: &'a TableLayout,
    /// What a move may take, if it is a subtraction game.
    pub amounts: Vec<u64>,
}

/// The values from heap `first` on return at heap `again`, for as long as the largest amount.
#[derive(Clone, Copy)]
pub struct Repeat {
    pub first: usize,
    pub again: usize,
}

impl ProblemTable<'_> {
    pub fn extent(&self, size: u64) -> Extent {
        Extent { numbers: self.layout.parameters.len(), from: self.layout.least, size }
    }

    /// A case whose rules hold for the whole table.
    pub fn game(&self, size: u64) -> Searched<AnyCase> {
        let input = (self.layout.rules)(&TableSetting::new(size, self.amounts.clone()));
        (self.problem.read)(&mut Tokens::new(&input)).or(Err(TooLarge))
    }

    pub fn fill(&self, size: u64, kind: Kind, search: &mut Search) -> Searched<Table> {
        let (game, extent) = (self.game(size)?, self.extent(size));
        let setting = TableSetting::new(size, self.amounts.clone());
        let mut cells = BTreeMap::new();
        for parameters in extent.positions() {
            if let Some(position) = (self.layout.position)(&parameters, &setting) {
                let value = search.value(&*game, &position)?;
                cells.insert(parameters, Cell { outcome: value.outcome, grundy: value.grundy });
            }
        }
        Ok(Table { extent, kind, cells })
    }

    /// A table to look for the law in: as large as usual, or as large as is quick to search.
    pub fn for_a_law(&self, shown: Table, repeat: Option<Repeat>) -> Table {
        let usual = Extent::usual(shown.extent.numbers, shown.extent.from).size;
        let mut sizes = vec![self.layout.default_size, usual / 4, usual / 2, usual];
        sizes.extend(repeat.map(|repeat| 8 * repeat.again as u64));
        let (mut largest, mut search) = (shown, Search::with_budget(BUDGET_FOR_A_LAW));
        for size in sizes {
            if size > largest.extent.size {
                let Ok(table) = self.fill(size, largest.kind, &mut search) else { break };
                largest = table;
            }
        }
        largest
    }

    /// In a subtraction game each value depends on a window of those before it, as long as the
    /// largest amount. So a window that repeats proves a period.
    pub fn repeat(&self) -> Searched<Option<Repeat>> {
        let (game, mut search) = (self.game(1)?, Search::default());
        let mut values = Vec::new();
        for heaps in [1 << 10, 1 << 14, MOST_HEAPS_FOR_A_PERIOD] {
            while values.len() < heaps {
                values.push(search.value(&*game, &[values.len() as u64])?.grundy as u16);
            }
            let mut seen = HashMap::new();
            for (again, window) in values.windows(self.window()).enumerate() {
                if let Some(first) = seen.insert(window, again) {
                    return Ok(Some(Repeat { first, again }));
                }
            }
        }
        Ok(None)
    }

    pub fn window(&self) -> usize {
        self.amounts.iter().copied().fold(1, u64::max) as usize
    }
}
