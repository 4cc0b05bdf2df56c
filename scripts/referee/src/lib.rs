//! A referee that knows only the rules.
//!
//! `search` plays any game from its list of moves. Each file in `games` gives one problem's
//! moves, its input and output format, and its cases. Nothing here is shared with the solutions.

pub mod case;
pub mod explore;
pub mod games;
pub mod graph;
pub mod lists;
pub mod problem;
pub mod random;
pub mod run;
pub mod search;
pub mod shrink;
pub mod text;
pub mod trial;
