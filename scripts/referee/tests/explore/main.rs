//! `explore`, `table` and `play`: the engine with rules in this process, and the commands end to end.

mod command;
#[path = "../cli/desk.rs"]
#[allow(dead_code)] // The other commands' tests use the rest.
mod desk;
mod false_laws;
mod games;
mod laws;
mod picture;
mod play;
mod table;
mod values;
