//! Names that `facts` had.

use crate::definition::names_and_inputs;
pub use crate::explore::table_layout::{Shown, TableLayout as Table, TableSetting};
use crate::facts::Trap;
pub use crate::limit::Limit;

/// The traps as `Problem::traps` holds them.
pub const fn named_inputs<const N: usize>(traps: &[Trap; N]) -> [(&'static str, &'static str); N] {
    names_and_inputs(traps)
}
