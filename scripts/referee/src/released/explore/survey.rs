//! Fills the table of a game that `Rules` give.

use super::rules::{as_a_program, Rules};
pub use crate::explore::filling::MOST_IN_A_TABLE;
use crate::explore::filling::{fill, Filled, Outlay};
use crate::explore::table::{Extent, Table};
use crate::search::Goal;

#[derive(Clone, Copy)]
pub struct Request {
    pub extent: Extent,
    /// Whether a smaller table will do.
    pub may_shrink: bool,
    pub misere: bool,
}

/// The table of a game. `progress` hears how far it is. The error is a whole message.
pub fn survey(
    rules: &mut dyn Rules,
    request: Request,
    progress: &dyn Fn(&str),
) -> Result<Table, String> {
    let Request { extent, may_shrink, misere } = request;
    let goal = if misere { Goal::Misere } else { Goal::Normal };
    let outlay = if may_shrink { Outlay::USUAL } else { Outlay::LARGE };
    match fill(&mut as_a_program(rules, extent.numbers), (extent, goal), outlay, progress)? {
        Filled { shortfall: Some(reason), .. } if !may_shrink => Err(reason),
        Filled { table, .. } => Ok(table),
    }
}
