//! A game's table and picture.
//!
//! `filling` makes a `Table` of whatever is `tabulated`: a rule program, or a `problem_table` of
//! ours. `layout` and `picture` show it, and `law` looks for its formulas. `case_grids` and
//! `case_lists` show the cases of a rule file.

pub(crate) mod case_grids;
pub(crate) mod case_lists;
pub(crate) mod filling;
pub mod layout;
mod listing;
pub mod picture;
pub mod problem_table;
pub mod table;
pub(crate) mod table_layout;
pub(crate) mod tabulated;

pub use crate::released::explore::*;
