//! `cases`: writes a practice set, for online-judge-tools or for a judge's upload.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use crate::order::sort_on;
use crate::problem::Scale;
use crate::trial::built_in::BuiltIn;
use crate::trial::numbering::{entry, numbers};
use crate::trial::source::{Input, Source};

use super::arguments::Arguments;
use super::subject::Subject;
use super::upload::{warn_of_caps, Upload};
use super::{Fallible, Subcommand, Verdict};

pub(crate) static CASES: Subcommand = Subcommand {
    name: "cases",
    usage: "cases ID DIR [--seed N] [--tenfold] [--numbered | --for JUDGE] [--force]",
    help:
        "Writes a practice set to DIR: small, random, trap and worst cases, as NAME.in and NAME.out.
Run it with `oj test -d DIR -c COMMAND`. The same seed gives the same bytes.

  --seed N     for the random choices (default 1)
  --tenfold    make the worst cases ten times the judge's size, within our solution's limits
  --numbered   name them 01, 02, ... from small to large, and list what each one is in config.yml
  --for JUDGE  luogu or hydro: a numbered set within that judge's caps, with its limits, subtasks
               that score all or nothing, and a checker.cpp where several answers are right;
               --time-limit SECONDS and --memory-limit MB replace the problem's limits
  --force      replace files of the same names; without it, nothing is written if one exists",
    options: (
        &["--seed", "--for", "--time-limit", "--memory-limit"],
        &["--tenfold", "--numbered", "--force"],
    ),
    run: cases,
};

/// The one file that an upload may have beside its tests. So the list is that file's comments.
const LIST_FILE: &str = "config.yml";

/// Writes a file, and its folder if need be.
fn write(path: &Path, text: &str) -> Fallible<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::write(path, text));
    written.map_err(|error| format!("cannot write {}: {error}", path.display()))
}

/// Writes `stem.in`, and `stem.out` if the answer is known.
pub(crate) fn write_pair(stem: &Path, input: &impl Input) -> Fallible<()> {
    // The stem may hold a dot of its own.
    let path = |ending: &str| OsString::from_iter([stem.as_os_str(), ending.as_ref()]);
    write(path(".in").as_ref(), &input.text())?;
    input.expected().map_or(Ok(()), |expected| write(path(".out").as_ref(), &expected))
}

/// A set that is ready to be written.
pub(super) struct Export<I> {
    /// Each input, with the stem of its two files.
    pub pairs: Vec<(String, I)>,
    /// The name and the text of each other file.
    pub files: Vec<(&'static str, String)>,
    /// The lines that say what it holds.
    pub list: Vec<String>,
}

/// Lines as the comments of a YAML file.
pub(super) fn comments(lines: &[String]) -> String {
    lines.iter().map(|line| format!("# {}\n", line.replace(char::is_control, " "))).collect()
}

impl<I: Input> Export<I> {
    fn named(inputs: Vec<I>) -> Export<I> {
        let pairs = inputs.into_iter().map(|input| (input.name().into(), input)).collect();
        Export { pairs, files: Vec::new(), list: Vec::new() }
    }

    fn numbered(source: &impl Source<Input = I>, inputs: Vec<I>) -> Export<I> {
        let pairs = Vec::from_iter(numbers(inputs.len()).zip(inputs));
        let line =
            |(stem, input): &(String, I)| entry(stem, input.name(), source.purpose_of(input));
        let list = Vec::from_iter(pairs.iter().map(line));
        // `{}` makes it a valid file of no settings.
        Export { pairs, files: vec![(LIST_FILE, comments(&list) + "{}\n")], list }
    }

    fn names(&self) -> Vec<String> {
        let pair = |(stem, _): &(String, I)| ["in", "out"].map(|end| format!("{stem}.{end}"));
        let others = self.files.iter().map(|&(name, _)| name.into());
        self.pairs.iter().flat_map(pair).chain(others).collect()
    }

    fn refuse_to_replace(&self, folder: &Path) -> Fallible<()> {
        let mut paths = self.names().into_iter().map(|name| folder.join(name));
        paths.find(|path| path.symlink_metadata().is_ok()).map_or(Ok(()), |path| {
            Err(format!("{} exists, so nothing was written; --force replaces it", path.display()))
        })
    }

    /// A judge would take the inputs that an earlier and longer set has left for tests too.
    fn warn_of_other_files(&self, folder: &Path) {
        let (own, entries) = (self.names(), folder.read_dir().into_iter().flatten().flatten());
        let others = entries.filter(|entry| !own.iter().any(|name| entry.file_name() == **name));
        if let Some(first) = others.map(|entry| entry.path()).min() {
            eprintln!(
                "warning: leave out the files that are not of this set, such as {}",
                first.display()
            );
        }
    }

    fn write_to(&self, folder: &Path) -> Fallible<()> {
        self.pairs.iter().try_for_each(|(stem, input)| write_pair(&folder.join(stem), input))?;
        self.files.iter().try_for_each(|(name, text)| write(&folder.join(name), text))
    }
}

fn cases(mut arguments: Arguments) -> Fallible<Verdict> {
    match Subject::take(&mut arguments, true)? {
        Subject::Problem(problem) => cases_of(&mut BuiltIn(problem), arguments),
        Subject::File(mut file) => cases_of(&mut *file, arguments),
    }
}

fn cases_of(source: &mut impl Source, mut arguments: Arguments) -> Fallible<Verdict> {
    let (folder, seed) = (arguments.path("a folder")?, arguments.seed()?);
    arguments.finish()?;
    let has = |flag: &str| arguments.raw(flag).is_some();
    let scale = if has("--tenfold") { Scale::Tenfold } else { Scale::Judge };
    let upload = Upload::asked(source, &arguments)?;
    let mut inputs = source.practice_set(seed, scale)?;
    if upload.is_some() || has("--numbered") {
        sort_on(&mut inputs, |input| input.text().len());
    }
    let export = match upload {
        Some(upload) => upload.export(source, inputs)?,
        None if has("--numbered") => {
            warn_of_caps(source, &inputs);
            Export::numbered(source, inputs)
        }
        None => Export::named(inputs),
    };
    if !has("--force") {
        export.refuse_to_replace(&folder)?;
    }
    export.write_to(&folder)?;
    export.list.iter().for_each(|line| say!("{line}"));
    say!("wrote {} pairs of .in and .out to {}", export.pairs.len(), folder.display());
    if has("--for") {
        export.warn_of_other_files(&folder);
    } else if source.checker().is_some() {
        eprintln!(
            "warning: several answers are right, so a plain comparison fails right programs; \
             judge with `referee check {}`, or take the checker that --for writes",
            source.id()
        );
    }
    Ok(Verdict::Passed)
}
