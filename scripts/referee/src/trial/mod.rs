//! Building, running, judging and shrinking someone's program.

mod answers;
mod build;
pub(crate) mod built_in;
mod compiler;
pub(crate) mod costs;
mod diagnosis;
mod edits;
mod file_io;
mod guard;
mod hunt;
mod java;
mod judge;
mod language;
mod listing;
mod meter;
pub(crate) mod numbering;
pub(crate) mod output;
mod portability;
pub mod practice;
pub(crate) mod process;
mod program;
pub(crate) mod shrink;
pub(crate) mod source;
mod stack;
mod stress;
pub(crate) mod subtasks;
pub(crate) mod upload;

pub use answers::{best_play, is_garbled, solve_each, vet_expected};
pub(crate) use build::Unbuilt;
pub use judge::{Failure, Fault};
pub(crate) use judge::{Terms, Trial};
pub use language::Language;
pub use output::{judge_output, Remark};
pub use process::{Ending, Run};
pub use program::{Origin, Program};
pub use source::Progress;
pub(crate) use stress::{first_failures, shrinking_time, TrialResult};

pub use crate::released::trial::*;
