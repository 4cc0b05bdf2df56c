//! What the file of nearly every game needs.

pub use crate::case::*;
pub use crate::facts::Allowance::{Assumed, Stated};
pub use crate::facts::*;
pub use crate::graph::{rule, Graph};
pub use crate::lists::*;
pub use crate::problem::{Format, Problem, Scale, Tests};
pub use crate::random::Rng;
pub use crate::search::{Game, Goal, Moves, Outcome, Position, Rules, Search, Searched, TooLarge};
pub use crate::text::{counted, grid, join, lines, spell, word_lines, Parsed, Tokens};
