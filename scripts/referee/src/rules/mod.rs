//! The games that several problems share.

pub mod bush;
pub mod chomp;
pub mod dags;
pub mod matching;
pub mod nim;
pub mod octal;
pub mod splits;
pub mod subtraction;
pub mod tokens;
pub mod walk;

use crate::prelude;
