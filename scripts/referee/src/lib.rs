//! A referee that knows only the rules.
//!
//! `search` plays any game from its list of moves. Each file in `games` gives one problem's
//! facts, moves, input and output format, and cases. Nothing here is shared with the solutions.

pub mod case;
pub mod explore;
pub mod facts;
pub mod games;
pub mod graph;
pub mod lists;
mod per_problem;
mod prelude;
pub mod problem;
pub mod random;
mod rules;
pub mod run;
pub mod search;
pub mod shrink;
pub mod text;
pub mod trial;
