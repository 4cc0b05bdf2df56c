//! `explore`: the table, the picture and the law of a game that a program gives the rules of.

use std::path::Path;

use super::arguments::Arguments;
use super::explore_file::explore_file;
use super::subject::{RuleSource, HEADER_OPTIONS};
use super::{print, progress, read_text, Fallible, Subcommand, Verdict};
use crate::explore::filling::{fill, Filled, Outlay, MOST_IN_A_TABLE};
use crate::explore::table::{Extent, Kind, Table, LARGEST_NUMBER, MOST_NUMBERS};
use crate::explore::tabulated::Tabulated;
use crate::explore::{layout, picture};
use crate::law::induction::try_past_the_table;
use crate::law::Laws;
use crate::rule_program::numbers::read_positions;
use crate::rule_program::protocol::Dialect;
use crate::rule_program::respondent::Workers;
use crate::rule_program::RuleProgram;
use crate::search::{Goal, Outcome, Position};
use crate::text::join;

pub(crate) static EXPLORE: Subcommand = Subcommand {
    name: "explore",
    usage: "explore [OPTIONS] (SOURCE | -- COMMAND...)",
    help: "Takes the rules of a new game as a small program, and looks for the game's law.
SOURCE is a rule file: it reads states, prints the moves of each, and gives the judge's format in
its comments. The command `template` prints one to start from. It is built as `stress` builds.

  --write FILE        write a whole solution from the law: C++17, or Rust if FILE ends in .rs
  --force             let --write replace a file
  --size N            the largest of each number that is shown, for cases of up to three numbers
  --misere            whoever makes the last move loses
  --at FILE           tell the answers to these cases
  --picture FILE.svg  draw the table, for cases of up to three numbers
  --input TEXT, --answers TEXT, --cases N   in place of those lines of a header

A program with no header plays on positions of a few numbers, and gets its Grundy values. For
Kayles, 3 gives `0 + 2, 1 + 1, 0 + 1`. Then --at takes positions, with numbers up to 10^18, and:

  --numbers K         how many numbers a position has (default 1)
  --from N            the least of each number in the table (default 0)
  --size N            the largest (default 1000, 80, 20 for K = 1, 2, 3; less if moves are many)",
    options: (
        &["--numbers", "--from", "--size", "--at", "--picture", "--write"],
        &["--misere", "--force"],
    ),
    run: explore,
};

/// The most positions that are printed unasked, by the count of numbers, and when --size asks.
const SHOWN_UNASKED: [u64; 3] = [84, 289, 81];
const MOST_SHOWN: u64 = 301 * 301;
/// Under a row or a grid of values, whose zeros show them all.
const MOST_LOST_LISTED: usize = 20;

fn read_extent(arguments: &Arguments) -> Fallible<Extent> {
    let numbers =
        arguments.value("--numbers", &format!("a number from 1 to {MOST_NUMBERS}"), |text| {
            text.parse().ok().filter(|numbers| (1..=MOST_NUMBERS).contains(numbers))
        })?;
    let number = |name: &str| {
        let parse = |text: &str| text.parse().ok().filter(|&number| number <= LARGEST_NUMBER);
        arguments.value(name, "a number from 0 to 10^18", parse)
    };
    let (from, size) = (number("--from")?.unwrap_or(0), number("--size")?);
    let usual = Extent::usual(numbers.unwrap_or(1), from).up_to(LARGEST_NUMBER);
    let extent = Extent { size: size.unwrap_or(usual.size), ..usual };
    if extent.size < from {
        return Err(arguments.misuse("--size must be at least --from"));
    } else if extent.count() > MOST_IN_A_TABLE {
        return Err(format!(
            "a table holds at most {MOST_IN_A_TABLE} positions; give a smaller --size"
        ));
    }
    Ok(extent)
}

fn read_questions(file: &Path, numbers: usize) -> Fallible<Vec<Position>> {
    read_positions(&read_text(file)?, numbers)
        .map_err(|reason| format!("{}: {reason}", file.display()))
}

/// Refuses a picture that would overwrite a source by a slip, or fail only after all the work.
pub(super) fn picture_file(arguments: &Arguments) -> Fallible<Option<&Path>> {
    let Some(file) = arguments.raw("--picture").map(Path::new) else { return Ok(None) };
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
    if !file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg")) {
        Err(format!("--picture takes a name that ends in .svg, not {}", file.display()))
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        Err(format!("cannot write {}: its folder does not exist", file.display()))
    } else {
        Ok(Some(file))
    }
}

pub(super) fn write_picture(file: &Path, svg: &str) -> Fallible<()> {
    std::fs::write(file, svg)
        .map_err(|error| format!("cannot write {}: {error}", file.display()))?;
    say!("drew the table in {}", file.display());
    Ok(())
}

/// Prints the largest corner of the table that has at most so many positions. Of one number, or
/// of three and more, the lost positions that follow are those of the whole table.
fn print_table(table: &Table, most_shown: u64) {
    let extent = table.extent;
    let sizes = (extent.from..=extent.size).map(|size| extent.up_to(size));
    let corner = sizes.take_while(|corner| corner.count() <= most_shown).last().unwrap_or(extent);
    let shown =
        if corner == extent { String::new() } else { format!(", shown to {}", corner.size) };
    let names = extent.variables().join(", ");
    say!("{} positions: {names} from {} to {}{shown}", extent.count(), extent.from, extent.size);
    let axes = if extent.numbers == 2 { "; a is the row, and b the column" } else { "" };
    say!("{}{axes}", layout::key(table.kind));
    if extent.numbers > 2 && corner != extent {
        if table.kind == Kind::Grundy {
            print(&layout::by_value(table, corner));
        }
        return print(&layout::digest(table));
    }
    print(&layout::show(table, corner));
    if extent.numbers == 1 && (table.kind == Kind::Grundy || corner != extent) {
        print(&layout::positions_that_are(Outcome::Lost, table, extent, MOST_LOST_LISTED));
    } else if table.kind == Kind::Grundy && extent.numbers == 2 {
        print(&layout::positions_that_are(Outcome::Lost, table, corner, MOST_LOST_LISTED));
    }
}

fn answer(position: &[u64], table: &Table, laws: &Laws) -> String {
    let (outcome, source) = match (table.cells.get(position), laws.outcome(position)) {
        (Some(cell), _) => (layout::word(cell.outcome), "from the table"),
        (None, Some(outcome)) => (layout::word(outcome), "from the conjecture"),
        (None, None) => ("unknown", "not searched, and no law covers it"),
    };
    format!("at {}: {outcome} ({source})\n", join(position))
}

/// The laws of a table that the moves of larger positions do not contradict.
pub(super) fn tested_laws(game: &mut dyn Tabulated, table: &Table, goal: Goal) -> Laws {
    let mut laws = Laws::of(table, &progress::show);
    progress::show("trying the laws on the moves of larger positions");
    try_past_the_table(game, table, goal == Goal::Misere, &mut laws);
    laws
}

fn explore(mut arguments: Arguments) -> Fallible<Verdict> {
    let origin = arguments.program()?;
    arguments.finish()?;
    let source = RuleSource::read(origin, &arguments)?;
    let has_options = HEADER_OPTIONS.iter().any(|option| arguments.raw(option).is_some());
    match source.lack() {
        _ if has_options => explore_file(&source, &arguments),
        None if arguments.raw("--numbers").is_none() => explore_file(&source, &arguments),
        Some(lack) if source.has_half_a_header() => {
            explore_numbers(&source, &arguments).map_err(|reason| {
                format!("{reason}\nIt was not read as a rule file, since it has {lack}.")
            })
        }
        _ => explore_numbers(&source, &arguments),
    }
}

fn explore_numbers(source: &RuleSource, arguments: &Arguments) -> Fallible<Verdict> {
    if arguments.raw("--write").or(arguments.raw("--force")).is_some() {
        return Err("--write needs a rule file, whose header gives the judge's format; `template` prints one".into());
    }
    let extent = read_extent(arguments)?;
    let (numbers, has_size) = (extent.numbers, arguments.raw("--size").is_some());
    let goal = if arguments.raw("--misere").is_some() { Goal::Misere } else { Goal::Normal };
    let questions = arguments.raw("--at").map(|file| read_questions(Path::new(file), numbers));
    let questions = questions.transpose()?.unwrap_or_default();
    let picture_file = picture_file(arguments)?;

    progress::show("building the rule program");
    let mut program = RuleProgram::new(Workers::new(&source.origin)?, Dialect::Numbers(numbers));
    let outlay = if has_size { Outlay::LARGE } else { Outlay::USUAL };
    let Filled { table, shortfall } = fill(&mut program, (extent, goal), outlay, &progress::show)?;
    if let Some(reason) = shortfall.filter(|_| has_size) {
        say!(
            "note: the table ends at {0}, not {1}, since {reason}\n  \
             A smaller --size, such as {0}, spares the wait.",
            table.extent.size,
            extent.size
        );
    }
    let is_asked_for = has_size && picture_file.is_none();
    let fits = is_asked_for && table.extent.count() <= MOST_SHOWN;
    let unasked = SHOWN_UNASKED[numbers.min(3) - 1].max(1 << numbers);
    print_table(&table, if fits { MOST_SHOWN } else { unasked });
    if let Some(file) = picture_file {
        let title = source.name() + if goal == Goal::Misere { ", in misere play" } else { "" };
        write_picture(file, &picture::draw(&table, &title))?;
    }

    let laws = tested_laws(&mut program, &table, goal);
    print(&laws.report(table.extent.variables(), table.extent.from));
    print(&String::from_iter(questions.iter().map(|position| answer(position, &table, &laws))));
    Ok(Verdict::Passed)
}
