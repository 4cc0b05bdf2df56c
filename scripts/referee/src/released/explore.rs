//! Modules that `explore` had.

/// Finds the laws of a table.
pub mod law {
    pub use crate::law::{Finding, Law, Laws, Question};
}
