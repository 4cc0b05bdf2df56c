//! Building, running, judging and shrinking someone's program.

mod answers;
mod build;
pub(crate) mod built_in;
mod guard;
mod java;
mod judge;
mod language;
pub(crate) mod numbering;
pub(crate) mod output;
pub mod practice;
pub(crate) mod process;
mod program;
pub(crate) mod shrink;
pub(crate) mod source;
mod stack;
mod stress;

pub use answers::{best_play, is_garbled, solve_each, vet_expected};
pub(crate) use judge::Trial;
pub use judge::{Failure, Fault};
pub use language::Language;
pub use output::{judge_output, Remark};
pub use process::{Ending, Run};
pub use program::{Origin, Program};
pub use source::Progress;
pub(crate) use stress::first_failure;

pub use crate::released::trial::*;
