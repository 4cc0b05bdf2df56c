//! The first argument of most commands: a problem's ID, or a rule file.

use std::path::Path;

use super::arguments::{find_problem, Arguments};
use super::{progress, read_text, Fallible};
use crate::problem::Problem;
use crate::rule_file::header::{Header, HeaderLine};
use crate::rule_file::RuleFile;
use crate::text::with_newlines;
use crate::trial::{Language, Origin};

/// Every command that takes a subject takes these, in place of the lines of a header.
pub(super) const HEADER_OPTIONS: [&str; 3] = ["--input", "--answers", "--cases"];

pub(super) const HELP: &str = "\
In place of ID, give a rule file: a program that lists a game's moves, with the judge's format in
its comments. The command `template` prints one to start from. For a program with no such comments,
--input, --answers and --cases say the same; it may then be an executable.";

pub(super) enum Subject {
    Problem(&'static Problem),
    File(Box<RuleFile>),
}

/// A program that gives the rules of a game, before it is built.
pub(super) struct RuleSource {
    pub origin: Origin,
    text: String,
    /// Its `input:`, `answers:` and `cases:`.
    lines: [Option<HeaderLine>; 3],
}

impl RuleSource {
    pub(super) fn read(origin: Origin, arguments: &Arguments) -> Fallible<RuleSource> {
        let (text, name) = match &origin {
            Origin::Source(file) if Language::of(file).is_some() => {
                (with_newlines(&read_text(file)?), file.display().to_string())
            }
            _ => Default::default(),
        };
        let lines = HEADER_OPTIONS.map(|option| match arguments.raw(option) {
            Some(text) => Some(HeaderLine {
                place: option.into(),
                text: text.to_string_lossy().trim().into(),
            }),
            None => HeaderLine::find(option.trim_start_matches('-'), &text, &name),
        });
        Ok(RuleSource { origin, text, lines })
    }

    /// What keeps it from being a rule file, if anything does.
    pub(super) fn lack(&self) -> Option<&'static str> {
        match &self.lines {
            [Some(_), Some(_), _] => None,
            [Some(_), None, _] => Some("an `input:` line, but no `answers:` line"),
            [None, Some(_), _] => Some("an `answers:` line, but no `input:` line"),
            [None, None, _] => Some("no header"),
        }
    }

    pub(super) fn has_half_a_header(&self) -> bool {
        self.lines[0].is_some() != self.lines[1].is_some()
    }

    pub(super) fn header(&self) -> Fallible<Header> {
        match &self.lines {
            [Some(input), Some(answers), cases] => Header::parse(input, answers, cases.as_ref()),
            _ => Err(format!(
                "{} is no rule file: it has {}\n\
                 The rules come first, and need two comments like these, with the keys in lower case \
                 and ASCII colons:\n    # input: n=1..1e5 / a[n]=1..1e9\n    # answers: Alice, Bob",
                self.name(),
                self.lack().unwrap_or_default()
            )),
        }
    }

    pub(super) fn name(&self) -> String {
        match &self.origin {
            Origin::Source(source) => source.display().to_string(),
            Origin::Command(words) => {
                words.join(" ".as_ref() as &std::ffi::OsStr).to_string_lossy().into_owned()
            }
        }
    }

    pub(super) fn build(&self, misere: bool) -> Fallible<RuleFile> {
        let header = self.header()?;
        progress::show("building the rule program");
        RuleFile::new(&self.origin, &self.text, header, misere)
    }
}

impl Subject {
    /// Takes the first argument. With a header in options, a `-- COMMAND` may give the rules instead,
    /// unless the command line needs that for a solution.
    pub(super) fn take(arguments: &mut Arguments, may_take_command: bool) -> Fallible<Subject> {
        let has_options = HEADER_OPTIONS.iter().any(|option| arguments.raw(option).is_some());
        let origin = if has_options && may_take_command && arguments.has_command() {
            arguments.program()?
        } else {
            match arguments.path("a problem's ID, or a rule file")? {
                file if Language::of(&file).is_some() => Origin::Source(file),
                file if has_options => Origin::Command(vec![Path::new(".").join(file).into()]),
                name => return find_problem(&name.to_string_lossy()).map(Subject::Problem),
            }
        };
        Ok(Subject::File(RuleSource::read(origin, arguments)?.build(false)?.into()))
    }
}
