//! `cargo referee`: the referee's command line.

/// Prints a line. A reader that has left, as `head` does, changes no exit code.
macro_rules! say {
    ($($arguments:tt)*) => { $crate::cli::print(&(format!($($arguments)*) + "\n")) };
}

mod arguments;
mod cases;
mod check;
mod check_file;
mod class;
mod destination;
mod explore;
mod explore_file;
mod play;
mod progress;
mod stress;
mod subject;
mod table;
mod template;
mod trial;
mod upload;

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::games::{self, BY_TECHNIQUE};
use crate::text::decode;
use arguments::{invocation, unknown, Arguments};

/// How a command ends, unless it cannot run; then the error is the reason, and the exit code is 2.
pub(crate) enum Verdict {
    Passed,
    Failed,
}

pub(crate) type Fallible<T> = Result<T, String>;

pub(crate) struct Subcommand {
    name: &'static str,
    usage: &'static str,
    /// A line for the overview, and then the details.
    help: &'static str,
    /// The options that take a value, and those that take none.
    options: (&'static [&'static str], &'static [&'static str]),
    run: fn(Arguments) -> Fallible<Verdict>,
}

impl Subcommand {
    /// Whether it takes a rule file, and so the options that stand for a header.
    fn takes_rules(&self) -> bool {
        !["list", "table", "template"].contains(&self.name)
    }
}

static LIST: Subcommand = Subcommand {
    name: "list",
    usage: "list",
    help: "Lists the problems by technique, in an order to learn them in.",
    options: (&[], &[]),
    run: |arguments| {
        arguments.finish()?;
        let width = games::all().map(|problem| problem.id.len() + 1).fold(0, usize::max);
        for (technique, problems) in BY_TECHNIQUE {
            say!("{technique}");
            for problem in *problems {
                let caveat = problem.facts().caveat.map(|caveat| format!(" ({})", caveat.english));
                say!("  {:width$}{}{}", problem.id, problem.title, caveat.unwrap_or_default());
            }
        }
        Ok(Verdict::Passed)
    },
};

static SUBCOMMANDS: [&Subcommand; 9] = [
    &LIST,
    &stress::STRESS,
    &cases::CASES,
    &check::CHECK,
    &check::SOLVE,
    &explore::EXPLORE,
    &table::TABLE,
    &play::PLAY,
    &template::TEMPLATE,
];

fn print(text: &str) {
    progress::clear();
    let mut stdout = std::io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the output: {error}");
            std::process::exit(2);
        }
        _ => {}
    }
}

fn read_text(path: &Path) -> Fallible<String> {
    std::fs::read(path)
        .map(|bytes| decode(&bytes))
        .map_err(|error| format!("cannot read {}: {error}", path.display()))
}

fn overview() -> String {
    let entry = |command: &&Subcommand| {
        format!("  {}\n      {}\n", command.usage, command.help.lines().next().unwrap_or(""))
    };
    let referee = invocation();
    format!("A referee that knows only the rules of each game.\n\nUsage: {referee} COMMAND\n\n{}\n\
         `{referee} COMMAND --help` tells more.\n\
         Exit codes: 0 on success, 1 for a failing case or a rejected answer, 2 if the command cannot run.",
        SUBCOMMANDS.iter().map(entry).collect::<String>()
    )
}

fn dispatch() -> Fallible<Verdict> {
    let mut words = std::env::args_os().skip(1);
    let name = words.next().ok_or_else(|| format!("expected a command\n\n{}", overview()))?;
    let name = name.to_string_lossy();
    if ["--help", "-h", "help"].contains(&&*name) {
        say!("{}", overview());
        return Ok(Verdict::Passed);
    }
    let command = SUBCOMMANDS.iter().find(|command| command.name == name);
    let command = command.ok_or_else(|| {
        unknown("command", &name, SUBCOMMANDS.iter().map(|c| (c.name, "")), "--help")
    })?;
    let words: Vec<_> = words.collect();
    if words.iter().take_while(|word| *word != "--").any(|word| word == "--help" || word == "-h") {
        say!("Usage: {} {}\n\n{}", invocation(), command.usage, command.help);
        if command.name == table::TABLE.name {
            print(&table::list());
        } else if command.takes_rules() && command.name != explore::EXPLORE.name {
            say!("\n{}", subject::HELP);
        }
        return Ok(Verdict::Passed);
    }
    (command.run)(Arguments::parse(command, words)?)
}

/// Runs the command that the process's arguments name, and gives its exit code.
pub fn command_line() -> ExitCode {
    match dispatch() {
        Ok(Verdict::Passed) => ExitCode::SUCCESS,
        Ok(Verdict::Failed) => ExitCode::from(1),
        Err(reason) => {
            progress::clear();
            eprintln!("error: {reason}");
            ExitCode::from(2)
        }
    }
}
