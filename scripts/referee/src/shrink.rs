//! Makes a failing input smaller while it still fails.

pub use crate::trial::shrink::{fewest_cases, simplest_case};
