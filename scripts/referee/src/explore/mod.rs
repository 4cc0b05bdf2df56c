//! A stranger's game: its table, its picture and its law.
//!
//! `survey` asks a rule program for moves until it can fill a `Table`, and `problem_table` fills one
//! for a problem of ours. `layout` and `picture` show a table, `law` looks for formulas that fit
//! it, and `induction` tries those on positions past it.

mod graph;
pub mod induction;
pub mod layout;
mod lookahead;
mod pace;
pub mod picture;
pub mod problem_table;
pub mod protocol;
pub mod rules;
mod sums;
pub mod survey;
pub mod table;
pub(crate) mod table_layout;
mod values;

pub use crate::released::explore::*;
