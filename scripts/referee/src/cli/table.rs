//! `table`: the outcomes or Grundy values of a game with one or two parameters.

use std::collections::HashMap;

use referee::case::AnyCase;
use referee::search::{Goal, Outcome, Search, Value};
use referee::text::{join, Tokens};

use crate::arguments::{find_problem, Arguments};
use crate::{Fallible, Subcommand, Verdict};

pub static TABLE: Subcommand = Subcommand {
    name: "table",
    usage: "table ID [--size N] [--grundy | --outcomes] [--set A,B,...]",
    help: "Prints a game's table from its rules alone, to look for the pattern.

  p1290, euclid                  the two numbers
  p2148, e&d, ferguson           the two piles of one pair
  p2252, wythoff                 the two piles
  p6487, fibonacci               the heap, and the most that may be taken
  p2197, nim; p4279, misere      two piles
  p2594, ruler                   the place of the only tail in a row
  dp_k, acwing893, subtraction   the heap; also the period, once a repeated window proves it

  --size N       the largest parameter (default 16, or 40 for subtraction)
  --grundy       Grundy values (the default for E&D, Nim, the ruler and subtraction games)
  --outcomes     L where the player to move loses, and a dot elsewhere
  --set A,B,...  the amounts of a subtraction game (default 1,3,4)",
    options: (&["--size", "--set"], &["--grundy", "--outcomes"]),
    run: table,
};

const MOST_HEAPS_FOR_A_PERIOD: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Two parameters, each from this number up, that are the position itself.
    Grid(u64),
    /// The heap, and the most that may be taken.
    CappedHeap,
    Ruler,
    Subtraction,
}

/// The names of a table, an input that sets up its rules, its shape, and whether it shows values.
/// The first name is the problem whose rules it follows.
const TABLES: [(&[&str], &str, Shape, bool); 9] = [
    (&["p1290", "euclid"], "1 1", Shape::Grid(1), false),
    (&["p2148", "e&d"], "2 1 1", Shape::Grid(1), true),
    (&["ferguson"], "1 1", Shape::Grid(1), false),
    (&["p2252", "wythoff"], "0 0", Shape::Grid(0), false),
    (&["p6487", "fibonacci"], "1", Shape::CappedHeap, false),
    (&["p2197", "nim", "p1247"], "0", Shape::Grid(0), true),
    (&["p4279", "misere"], "0", Shape::Grid(0), false),
    (&["p2594", "ruler"], "1 1 T", Shape::Ruler, true),
    (&["dp_k", "acwing893", "subtraction"], "0 0", Shape::Subtraction, true),
];

struct Table {
    game: AnyCase,
    search: Search,
    grundy: bool,
}

impl Table {
    fn value(&mut self, position: &[u64]) -> Fallible<Value> {
        self.search
            .value(&*self.game, position)
            .map_err(|_| "the table is too large to search; try a smaller --size".into())
    }

    fn row(&mut self, positions: impl Iterator<Item = Vec<u64>>) -> Fallible<Vec<String>> {
        let cell = |position: Vec<u64>| {
            Ok(match self.value(&position)? {
                value if self.grundy => value.grundy.to_string(),
                value => if value.outcome == Outcome::Lost { "L" } else { "." }.into(),
            })
        };
        positions.map(cell).collect()
    }

    /// Each value depends on the `window` before it, so a window that repeats proves a period.
    fn period(&mut self, window: usize) -> Fallible<String> {
        let mut values = Vec::new();
        for heaps in [1 << 10, 1 << 14, MOST_HEAPS_FOR_A_PERIOD] {
            while values.len() < heaps {
                values.push(self.value(&[values.len() as u64])?.grundy as u16);
            }
            let mut seen = HashMap::new();
            let repeat = values
                .windows(window)
                .enumerate()
                .find_map(|(at, run)| Some((seen.insert(run, at)?, at)));
            if let Some((first, again)) = repeat {
                return Ok(format!(
                    "period {} from heap {first} on: the Grundy values of heaps {first} to {} return at {again},\n\
                     and no move takes more than {window}, so all later ones do too",
                    again - first,
                    first + window - 1
                ));
            }
        }
        Ok(format!("no period is proved within {MOST_HEAPS_FOR_A_PERIOD} heaps"))
    }
}

/// Prints labelled rows under a row of numbers, in aligned columns.
fn print_rows(heading: &[u64], rows: &[(String, Vec<String>)]) {
    let heading = (String::new(), heading.iter().map(u64::to_string).collect());
    let all = || [&heading].into_iter().chain(rows);
    let label_width = all().map(|(label, _)| label.len()).fold(0, usize::max);
    let width = all().flat_map(|(_, cells)| cells).map(String::len).fold(0, usize::max);
    all().for_each(|(label, cells)| {
        say!("{label:>label_width$} | {}", join(cells.iter().map(|cell| format!("{cell:>width$}"))))
    });
}

fn parse_set(text: &str) -> Option<Vec<u64>> {
    let amounts = text
        .split(',')
        .map(|amount| amount.trim().parse().ok().filter(|amount| (1..=1000).contains(amount)));
    amounts.collect::<Option<Vec<u64>>>().filter(|amounts| amounts.len() <= 100)
}

fn table(mut arguments: Arguments) -> Fallible<Verdict> {
    let name = arguments.name()?.to_lowercase();
    arguments.finish()?;
    let Some(&(names, input, shape, grundy)) =
        TABLES.iter().find(|(names, ..)| names.contains(&&*name))
    else {
        let ids = join(TABLES.map(|(names, ..)| names[0]));
        return Err(format!("{} has no table; these have: {ids}", find_problem(&name)?.id));
    };
    let size = arguments.value("--size", "a number from 1 to 300", |text| {
        text.parse().ok().filter(|n| (1..=300).contains(n))
    })?;
    let size: u64 = size.unwrap_or(if shape == Shape::Subtraction { 40 } else { 16 });
    let set =
        arguments.value("--set", "up to 100 amounts from 1 to 1000, such as 1,3,4", parse_set)?;
    if set.is_some() && shape != Shape::Subtraction {
        return Err(arguments.misuse("--set is for subtraction games only"));
    }
    let set = set.unwrap_or(vec![1, 3, 4]);
    let input = match shape {
        Shape::Subtraction => format!("{} 0 {}", set.len(), join(&set)),
        Shape::Ruler => format!("1 {size} {}", "H".repeat(size as usize)),
        _ => input.into(),
    };
    let problem = find_problem(names[0])?;
    let game = (problem.read)(&mut Tokens::new(&input))?;
    let grundy = match (arguments.raw("--grundy").is_some(), arguments.raw("--outcomes").is_some())
    {
        (true, true) => return Err(arguments.misuse("choose one of --grundy and --outcomes")),
        (true, _) if game.goal() == Goal::Misere => {
            return Err("Grundy values are for normal play only".into())
        }
        (asked, outcomes) => asked || grundy && !outcomes,
    };
    let mut table = Table { game, search: Search::default(), grundy };
    let (least, about) = match shape {
        Shape::Grid(least) => (least, "rows and columns are the two numbers".into()),
        Shape::CappedHeap => (1, "a row is a heap, and a column the most that may be taken".into()),
        Shape::Ruler => (1, "by the place of the only tail in a row".into()),
        Shape::Subtraction => (0, format!("by heap, where a move takes one of {}", join(&set))),
    };
    let heading: Vec<u64> = (least..=size).collect();
    let along = || heading.iter().copied();
    let rows: Vec<(String, Vec<String>)> = match shape {
        Shape::Grid(_) => along()
            .map(|a| Ok((a.to_string(), table.row(along().map(|b| vec![a, b]))?)))
            .collect::<Fallible<_>>()?,
        Shape::CappedHeap => along()
            .map(|heap| Ok((heap.to_string(), table.row((1..=heap).map(|cap| vec![heap, cap]))?)))
            .collect::<Fallible<_>>()?,
        Shape::Ruler => vec![(
            String::new(),
            table.row(along().map(|place| vec![1, size, 1 << (place - 1).min(63)]))?,
        )],
        Shape::Subtraction => vec![(String::new(), table.row(along().map(|heap| vec![heap]))?)],
    };
    say!(
        "{}\n{}; {about}",
        problem.title,
        if grundy { "Grundy values" } else { "L: the player to move loses" }
    );
    if let [(_, cells)] = &rows[..] {
        heading
            .chunks(21)
            .zip(cells.chunks(21))
            .for_each(|(heading, cells)| print_rows(heading, &[(String::new(), cells.to_vec())]));
    } else {
        print_rows(&heading, &rows);
    }
    if shape == Shape::Subtraction {
        say!("{}", table.period(set.iter().copied().fold(1, u64::max) as usize)?);
    }
    Ok(Verdict::Passed)
}
