//! Every problem, in an order to learn them in.

use crate::definition::names_and_inputs;
use crate::facts::{Facts, Technique};
use crate::prelude;
use crate::problem::Problem;

/// Hands the list of problems, by technique, to another macro. A name here declares the module
/// `games/<name>.rs` too.
#[macro_export]
macro_rules! with_games {
    ($receiver:ident) => {
        $receiver! {
            "Won and lost positions": dp_k ferguson p1288 p1290;
            "Parity, pairing and symmetry": p4136 agc010f;
            "Nim and its relatives": p2197 p1247 cses1099 p3480 p4301;
            "Strategy stealing": chomp arc137c;
            "Patterns in the table": p2252 p6487 poj3922 agc002e;
            "Grundy values and sums": cses1098 acwing893 loj10243 p2148 p3185 p2594;
            "Splitting and octal games": cses2207 p3235 cf1704f octal;
            "Misere play": p4279 anti_sg;
            "Moves in several games at once": p2490 hdu3595;
            "Search, draws and scores": sp2631 abc209e cses1097 p4363 cf38f p2599 p9169;
            "Hackenbush": agc017d hackenbush;
            "Matchings": p4055 p1971 hamilg;
            "Grundy values in disguise": cf1149e agc043c p6665;
            "Nim products": nim_product_64 cf494e;
            "Partisan games": abc229h;
            "Mixed strategies": matrix_game;
        }
    };
}

macro_rules! declare {
    ($($technique:literal: $($id:ident)*;)*) => {
        $($(mod $id;)*)*

        static FACTS: &[(&str, Facts)] = &[$($(
            (stringify!($id), Facts { technique: Technique::headed($technique), ..$id::FACTS }),
        )*)*];

        pub static BY_TECHNIQUE: &[(&str, &[&Problem])] = &[$(($technique, &[$(&Problem {
            id: stringify!($id),
            title: $id::DEFINITION.title,
            format: $id::DEFINITION.format,
            shared_rules: crate::released::shared_rules::shared_rules(stringify!($id)),
            read: $id::DEFINITION.read,
            bound: $id::DEFINITION.bound,
            small: $id::DEFINITION.small,
            random: $id::DEFINITION.random,
            traps: &names_and_inputs::<{ $id::FACTS.traps.len() }>($id::FACTS.traps),
            large: $id::DEFINITION.large,
        }),*])),*];
    };
}

with_games!(declare);

pub fn all() -> impl Iterator<Item = &'static Problem> {
    BY_TECHNIQUE.iter().flat_map(|(_, problems)| problems.iter().copied())
}

pub fn find(id: &str) -> Option<&'static Problem> {
    all().find(|problem| problem.id == id)
}

impl Problem {
    /// The facts in this problem's file. A problem from outside this crate has the default ones.
    pub fn facts(&self) -> &'static Facts {
        let listed = FACTS.iter().find(|(id, _)| *id == self.id);
        listed.map_or(&Facts::DEFAULT, |(_, facts)| facts)
    }
}
