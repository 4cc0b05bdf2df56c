//! Someone's program, ready to be run on input after input.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::build::{build, Built};
use super::language::Language;
use super::process::{Run, Runner};
use super::stack;

/// How the user named a program.
#[derive(Clone, Debug)]
pub enum Origin {
    /// A source file. It is built, and run, in a private folder.
    Source(PathBuf),
    /// A program and its arguments, which are run as they stand in the current folder.
    Command(Vec<OsString>),
}

pub struct Program {
    runner: Runner,
    /// What to call it if it cannot start.
    name: OsString,
    words: Vec<OsString>,
    is_built: bool,
    has_full_stack: bool,
}

/// Refuses a command that is none. The launcher would run a source file as a shell script.
fn as_it_stands(words: &[OsString]) -> Result<Built, String> {
    let program = Path::new(words.first().ok_or("the command is empty")?);
    let is_bare_source = Language::of(program).is_some()
        && std::fs::read(program).is_ok_and(|text| !text.starts_with(b"#!"));
    if is_bare_source {
        return Err(format!("cannot start {program:?}: to have a source file built, leave out --"));
    }
    Ok(Built { words: words.to_vec(), has_stack: false })
}

impl Program {
    /// Builds the program if need be. The error is a whole message for the user.
    pub fn prepare(origin: &Origin, stack_megabytes: u64) -> Result<Program, String> {
        let mut runner = Runner::new().map_err(|error| {
            format!("cannot make a folder in {}: {error}", std::env::temp_dir().display())
        })?;
        let Built { mut words, has_stack } = match origin {
            Origin::Source(source) => build(&mut runner, source, stack_megabytes)?,
            Origin::Command(words) => as_it_stands(words)?,
        };
        let name = words[0].clone();
        let raised = if has_stack { None } else { stack::available(stack_megabytes) };
        if let Some(megabytes) = raised {
            words = stack::launcher(megabytes, words);
        }
        let is_built = matches!(origin, Origin::Source(_));
        // Java gives its threads a stack of its own choosing.
        let is_java = Path::new(&name).file_stem().is_some_and(|stem| stem == "java");
        let has_full_stack = has_stack || raised == Some(stack_megabytes) && !is_java;
        Ok(Program { runner, name, words, is_built, has_full_stack })
    }

    /// Whether its stack is as large as was asked for.
    pub fn has_full_stack(&self) -> bool {
        self.has_full_stack
    }

    /// Runs it once, as a judge does. The error, a whole message, means that it could not start.
    pub fn run(
        &mut self,
        input: &[u8],
        time_limit: Duration,
        output_limit: usize,
    ) -> Result<Run, String> {
        let stdin = self.runner.input_file(input).map_err(|error| {
            format!("cannot write an input to {}: {error}", self.runner.folder().display())
        })?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if self.is_built {
            command.current_dir(self.runner.folder());
        }
        let cannot_start = |reason: String| format!("cannot start {:?}: {reason}", self.name);
        let run = self.runner.run(&mut command, stdin, time_limit, output_limit);
        let run = run.map_err(|error| cannot_start(error.to_string()))?;
        stack::launch_error(&run).map_or(Ok(run), |reason| Err(cannot_start(reason)))
    }
}
