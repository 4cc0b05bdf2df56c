//! Names that a release made public and that the crate itself has no use for, as thin wrappers.
//!
//! The modules that had them re-export them, and nothing else imports them.

pub(crate) mod explore;
pub(crate) mod facts;
pub(crate) mod practice;
pub(crate) mod shared_rules;
pub(crate) mod trial;

/// Runs a command on one input, within limits on its time and its output.
pub mod run {
    pub use crate::trial::process::{run, Ending, Run};
}

/// Makes a failing input smaller while it still fails.
pub mod shrink {
    pub use crate::trial::shrink::{fewest_cases, simplest_case};
}
