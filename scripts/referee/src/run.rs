//! Runs a command on one input, within limits on its time and its output.

pub use crate::trial::process::{run, Ending, Run};
