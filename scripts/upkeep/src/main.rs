//! `cargo upkeep`: the commands that keep the repository in step with the referee's registry.

mod generated;
mod json;
mod new;
mod tables;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const USAGE: &str = "Usage: cargo upkeep COMMAND

  new ID TECHNIQUE   Starts a problem: its solution, its rules, and its place in the list.
  sync               Rewrites the lists and tables that are generated from the problems' facts.
  check              Fails if `sync` would change anything.
  facts              Prints the problems' facts as JSON.";

/// The error is a sentence for the user.
type Fallible<T> = Result<T, String>;

/// The clone that holds the current folder.
struct Repository(PathBuf);

impl Repository {
    fn find() -> Fallible<Repository> {
        let here = std::env::current_dir().map_err(|error| error.to_string())?;
        let root = here.ancestors().find(|folder| folder.join(new::GAME_LIST).is_file());
        Ok(Repository(root.ok_or("run this inside a clone of oj-games")?.into()))
    }

    fn read(&self, file: impl AsRef<Path>) -> Fallible<String> {
        let text = std::fs::read_to_string(self.0.join(&file));
        let text =
            text.map_err(|error| format!("cannot read {}: {error}", file.as_ref().display()))?;
        Ok(text.replace("\r\n", "\n"))
    }

    fn write(&self, file: impl AsRef<Path>, text: &str) -> Fallible<()> {
        std::fs::write(self.0.join(&file), text)
            .map_err(|error| format!("cannot write {}: {error}", file.as_ref().display()))
    }
}

/// Gives what to print.
fn run(arguments: &[&str]) -> Fallible<String> {
    match arguments {
        ["new", id, technique] => new::start(&Repository::find()?, id, technique),
        ["new", ..] => Err(format!("expected `new ID TECHNIQUE`\n\n{}", new::techniques())),
        ["sync"] => generated::sync(&Repository::find()?),
        ["check"] => generated::check(&Repository::find()?),
        ["facts"] => Ok(json::facts()),
        ["--help" | "-h" | "help"] => Ok(format!("{USAGE}\n\n{}", new::techniques())),
        _ => Err(format!("expected one of these commands\n\n{USAGE}")),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    let printed = run(&Vec::from_iter(arguments.iter().map(String::as_str))).and_then(|text| {
        writeln!(std::io::stdout(), "{text}")
            .map_err(|error| format!("cannot write the output: {error}"))
    });
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("error: {reason}");
            ExitCode::from(2)
        }
    }
}
