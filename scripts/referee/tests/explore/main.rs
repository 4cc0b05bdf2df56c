//! `explore`, `table`, `play` and rule files: the engine with rules in this process, and end to end.

mod command;
#[path = "../cli/desk.rs"]
#[allow(dead_code)] // The other commands' tests use the rest.
mod desk;
mod false_laws;
mod games;
mod laws;
mod picture;
mod play;
mod rule_files;
mod shipped;
mod table;
mod values;
mod written;
