//! Building, running, judging and shrinking someone's program.

mod answers;
mod build;
mod guard;
mod java;
mod judge;
mod language;
mod output;
pub mod practice;
pub(crate) mod process;
mod program;
pub(crate) mod shrink;
mod stack;
mod stress;

pub use answers::{best_play, is_garbled, solve_each, vet_expected};
pub use judge::{Failure, Fault, Judge};
pub use language::Language;
pub use output::{judge_output, Remark};
pub use process::{Ending, Run};
pub use program::{Origin, Program};
pub use stress::{stress, Progress};
