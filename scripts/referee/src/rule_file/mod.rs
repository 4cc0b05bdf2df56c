//! A stranger's game as a problem: its header, its program and its cases.

pub(crate) mod bound;
pub(crate) mod header;
pub(crate) mod instance;
mod items;
pub(crate) mod shape;
