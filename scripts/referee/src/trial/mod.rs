//! Building, running, judging and shrinking someone's program.

mod build;
mod guard;
mod java;
mod language;
pub(crate) mod process;
mod program;
pub(crate) mod shrink;
mod stack;

pub use language::Language;
pub use process::{Ending, Run};
pub use program::{Origin, Program};
