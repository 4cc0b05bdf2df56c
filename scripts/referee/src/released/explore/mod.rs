//! Modules that `explore` had.

pub mod protocol;
pub mod rules;
pub mod survey;

use std::collections::BTreeMap;

use crate::explore::problem_table::ProblemTable;
use crate::explore::table::{Cell, Kind, Table};
use crate::explore::table_layout::TableSetting;
use crate::search::{Search, Searched};

/// Finds the laws of a table.
pub mod law {
    pub use crate::law::{Finding, Law, Laws, Question};
}

/// Tries a law on positions far past the table.
pub mod induction {
    use super::rules::{as_a_program, Rules};
    use crate::explore::table::Table;
    use crate::law::{induction, Laws};

    /// Withdraws the laws that the moves of a larger position contradict.
    pub fn try_past_the_table(rules: &mut dyn Rules, table: &Table, misere: bool, laws: &mut Laws) {
        let mut program = as_a_program(rules, table.extent.numbers);
        induction::try_past_the_table(&mut program, table, misere, laws);
    }
}

impl ProblemTable<'_> {
    /// The table, with each position a question to `search`.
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
}
