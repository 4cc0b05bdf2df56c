//! What the file of nearly every game needs.

pub(crate) use crate::case::*;
pub(crate) use crate::definition::Definition;
pub(crate) use crate::explore::table_layout::{Shown, TableLayout, TableSetting};
pub(crate) use crate::facts::Allowance::{Assumed, Stated};
pub(crate) use crate::facts::{phrase, Comparison, Facts, Judge, Refusal, Trap};
pub(crate) use crate::graph::{rule, Graph};
pub(crate) use crate::limit::Limit;
pub(crate) use crate::lists::*;
pub(crate) use crate::problem::{Format, Scale, Tests};
pub(crate) use crate::random::Rng;
pub(crate) use crate::rules::steps::{positions_within, squared, subsets_of};
pub(crate) use crate::search::{
    Game, Goal, Moves, Outcome, Position, Rules, Search, Searched, TooLarge,
};
pub(crate) use crate::text::{counted, grid, join, lines, spell, word_lines, Parsed, Tokens};
