//! A referee that knows only the rules.
//!
//! `engine` solves any game from its list of moves. Each file in `games` gives one problem's facts,
//! moves, format and cases, and `rule_file` makes a problem of a stranger's game. `trial` tests a
//! program on either, `explore` shows a game's table, and `law` looks for its formula. Nothing here
//! is shared with the solutions.
//!
//! Whatever is public is promised for good, so new things are `pub(crate)`.
#![warn(unreachable_pub)]

pub mod case;
mod cli;
mod definition;
mod engine;
pub mod explore;
pub mod facts;
mod game;
pub mod games;
pub mod graph;
mod law;
mod limit;
pub mod lists;
mod order;
mod per_problem;
mod prelude;
pub mod problem;
pub mod random;
mod released;
mod rule_file;
mod rule_program;
mod rules;
pub mod search;
mod technique;
pub mod text;
pub mod trial;

pub use cli::command_line;
pub use released::{run, shrink};
