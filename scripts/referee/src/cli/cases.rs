//! `cases`: writes a practice set, for online-judge-tools or for a judge's upload.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use crate::problem::Scale;
use crate::trial::built_in::BuiltIn;
use crate::trial::numbering::{entry, numbers};
use crate::trial::source::{Input, Source};

use super::arguments::Arguments;
use super::subject::Subject;
use super::{Fallible, Subcommand, Verdict};

pub(crate) static CASES: Subcommand = Subcommand {
    name: "cases",
    usage: "cases ID DIR [--seed N] [--tenfold] [--numbered] [--force]",
    help:
        "Writes a practice set to DIR: small, random, trap and worst cases, as NAME.in and NAME.out.
Run it with `oj test -d DIR -c COMMAND`. The same seed gives the same bytes.

  --seed N    for the random choices (default 1)
  --tenfold   make the worst cases ten times the judge's size, within our solution's limits
  --numbered  name them 01, 02, ... from small to large, as Luogu's and Hydro's uploads need,
              and list what each one is in config.yml
  --force     replace files of the same names; without it, nothing is written if one exists",
    options: (&["--seed"], &["--tenfold", "--numbered", "--force"]),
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

fn refuse_to_replace(folder: &Path, stems: &[String], with_list: bool) -> Fallible<()> {
    let pairs = stems.iter().flat_map(|stem| ["in", "out"].map(|end| format!("{stem}.{end}")));
    let mut paths = pairs.chain(with_list.then(|| LIST_FILE.into())).map(|name| folder.join(name));
    paths.find(|path| path.symlink_metadata().is_ok()).map_or(Ok(()), |path| {
        Err(format!("{} exists, so nothing was written; --force replaces it", path.display()))
    })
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
    let mut inputs = source.practice_set(seed, scale)?;
    let stems: Vec<String> = if has("--numbered") {
        inputs.sort_by_cached_key(|input| input.text().len());
        numbers(inputs.len()).collect()
    } else {
        inputs.iter().map(|input| input.name().into()).collect()
    };
    if !has("--force") {
        refuse_to_replace(&folder, &stems, has("--numbered"))?;
    }
    let mut list = Vec::new();
    for (stem, input) in stems.iter().zip(&inputs) {
        write_pair(&folder.join(stem), input)?;
        list.push(entry(stem, input.name(), source.purpose_of(input)));
    }
    if has("--numbered") {
        // `{}` makes it a valid file of no settings.
        write(&folder.join(LIST_FILE), &format!("# {}\n{{}}\n", list.join("\n# ")))?;
        say!("{}", list.join("\n"));
    }
    say!("wrote {} pairs of .in and .out to {}", inputs.len(), folder.display());
    Ok(Verdict::Passed)
}
