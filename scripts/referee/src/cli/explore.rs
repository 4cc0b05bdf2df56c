//! `explore`: the table, the picture and the law of a game that a program gives the rules of.

use std::ffi::OsStr;
use std::path::Path;

use crate::explore::induction::try_past_the_table;
use crate::explore::survey::{survey, Request, MOST_IN_A_TABLE};
use crate::explore::table::{Extent, Kind, Table, LARGEST_NUMBER, MOST_NUMBERS};
use crate::explore::{layout, picture, protocol};
use crate::law::Laws;
use crate::search::{Outcome, Position};
use crate::text::join;
use crate::trial::{Origin, Program};

use super::arguments::Arguments;
use super::{print, progress, read_text, Fallible, Subcommand, Verdict};

pub(crate) static EXPLORE: Subcommand = Subcommand {
    name: "explore",
    usage: "explore [--numbers K] [--from N] [--size N] [--misere] [--at FILE] [--picture FILE.svg] (SOURCE | -- COMMAND...)",
    help: "Takes the rules of a new game as a small program, and looks for the game's law.
The program reads positions, one a line, to the end of its input. For each it prints one line: the
positions that one move leads to, with commas between them, or nothing if there is no move. A +
joins the parts of a move that splits the game. For Kayles, 3 gives `0 + 2, 1 + 1, 0 + 1`.
SOURCE is built as `stress` builds it. There are examples in docs/rules/.

  --numbers K         how many numbers a position has (default 1)
  --from N            the least of each number in the table (default 0)
  --size N            the largest (default 1000, 80, 20 for K = 1, 2, 3; less if moves are many)
  --misere            whoever makes the last move loses
  --at FILE           tell the outcomes of these positions, one a line, with numbers up to 10^18
  --picture FILE.svg  draw the table",
    options: (&["--numbers", "--from", "--size", "--at", "--picture"], &["--misere"]),
    run: explore,
};

const STACK_MEGABYTES: u64 = 256;

/// The most positions that are printed unasked, by the count of numbers, and when --size asks.
const SHOWN_UNASKED: [u64; 3] = [84, 289, 81];
const MOST_SHOWN: u64 = 301 * 301;
/// Under a row or a grid of values, whose zeros show them all.
const MOST_LOST_LISTED: usize = 20;

fn read_request(arguments: &Arguments) -> Fallible<Request> {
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
    Ok(Request { extent, may_shrink: size.is_none(), misere: arguments.raw("--misere").is_some() })
}

fn read_questions(file: &Path, numbers: usize) -> Fallible<Vec<Position>> {
    protocol::read_positions(&read_text(file)?, numbers)
        .map_err(|reason| format!("{}: {reason}", file.display()))
}

/// Refuses a picture that would overwrite a source by a slip, or fail only after all the work.
fn check_picture_name(file: &Path) -> Fallible<()> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
    if !file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg")) {
        Err(format!("--picture takes a name that ends in .svg, not {}", file.display()))
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        Err(format!("cannot write {}: its folder does not exist", file.display()))
    } else {
        Ok(())
    }
}

fn title(origin: &Origin, misere: bool) -> String {
    let name = match origin {
        Origin::Source(source) => source.display().to_string(),
        Origin::Command(words) => words.join(OsStr::new(" ")).to_string_lossy().into_owned(),
    };
    name + if misere { ", in misere play" } else { "" }
}

/// Prints the largest corner of the table that has at most so many positions.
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
    print(&layout::show(table, corner));
    if table.kind == Kind::Grundy && extent.numbers <= 2 {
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

fn explore(mut arguments: Arguments) -> Fallible<Verdict> {
    let origin = arguments.program()?;
    arguments.finish()?;
    let request = read_request(&arguments)?;
    let numbers = request.extent.numbers;
    let questions = arguments.raw("--at").map(|file| read_questions(Path::new(file), numbers));
    let questions = questions.transpose()?.unwrap_or_default();
    let picture_file = arguments.raw("--picture").map(Path::new);
    picture_file.map(check_picture_name).transpose()?;

    progress::show("building the rule program");
    let mut program = Program::prepare(&origin, STACK_MEGABYTES)?;
    let table = survey(&mut program, request, &progress::show)?;
    let is_asked_for = !request.may_shrink && picture_file.is_none();
    let fits = is_asked_for && table.extent.count() <= MOST_SHOWN;
    let unasked = SHOWN_UNASKED[numbers.min(3) - 1].max(1 << numbers);
    print_table(&table, if fits { MOST_SHOWN } else { unasked });
    if let Some(file) = picture_file {
        std::fs::write(file, picture::draw(&table, &title(&origin, request.misere)))
            .map_err(|error| format!("cannot write {}: {error}", file.display()))?;
        say!("drew the table in {}", file.display());
    }

    let mut laws = Laws::of(&table, &progress::show);
    progress::show("trying the laws on the moves of larger positions");
    try_past_the_table(&mut program, &table, request.misere, &mut laws);
    print(&laws.report(table.extent.variables(), table.extent.from));
    print(&String::from_iter(questions.iter().map(|position| answer(position, &table, &laws))));
    Ok(Verdict::Passed)
}
