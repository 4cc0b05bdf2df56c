//! Every problem, in an order to learn them in.

use crate::problem::Problem;

/// Hands the list of problems, by technique, to another macro.
#[macro_export]
macro_rules! with_games {
    ($receiver:ident) => {
        $receiver! {
            "Won and lost positions": dp_k ferguson p1288 p1290;
            "Nim and its relatives": p2197 p1247 cses1099 p3480;
            "Strategy stealing": chomp arc137c;
            "Patterns in the table": p2252 p6487 agc002e;
            "Grundy values and sums": acwing893 loj10243 p2148 p3185 p2594;
            "Misere play": p4279 anti_sg;
            "Search, draws and scores": sp2631 abc209e p4363 cf38f;
            "Hackenbush": agc017d hackenbush;
            "Matchings": p4055 hamilg;
            "Grundy values in disguise": cf1149e agc043c;
        }
    };
}

macro_rules! declare {
    ($($technique:literal: $($id:ident)*;)*) => {
        pub static BY_TECHNIQUE: &[(&str, &[&Problem])] = &[$(($technique, &[$(&$id::PROBLEM),*])),*];
    };
}

with_games!(declare);

mod abc209e;
mod acwing893;
mod agc002e;
mod agc017d;
mod agc043c;
mod anti_sg;
mod arc137c;
mod cf1149e;
mod cf38f;
mod chomp;
mod cses1099;
mod dp_k;
mod ferguson;
mod hackenbush;
mod hamilg;
mod loj10243;
mod p1247;
mod p1288;
mod p1290;
mod p2148;
mod p2197;
mod p2252;
mod p2594;
mod p3185;
mod p3480;
mod p4055;
mod p4279;
mod p4363;
mod p6487;
mod sp2631;

pub fn all() -> impl Iterator<Item = &'static Problem> {
    BY_TECHNIQUE.iter().flat_map(|(_, problems)| problems.iter().copied())
}

pub fn find(id: &str) -> Option<&'static Problem> {
    all().find(|problem| problem.id == id)
}

/// What the file of nearly every game needs.
mod prelude {
    pub use crate::case::*;
    pub use crate::graph::{rule, Graph};
    pub use crate::lists::*;
    pub use crate::problem::{Format, Problem, Scale, Tests};
    pub use crate::random::Rng;
    pub use crate::search::{Game, Goal, Moves, Outcome, Position, Search, Searched, TooLarge};
    pub use crate::text::{counted, grid, join, lines, spell, word_lines, Parsed, Tokens};
}
