//! `table`: the outcomes or Grundy values of a game with one or two parameters.

use std::collections::HashMap;

use referee::case::AnyCase;
use referee::facts::{Shown, TableSetting};
use referee::games;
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
    let tables =
        || games::all().filter_map(|problem| Some((problem, problem.facts().table.as_ref()?)));
    let Some((problem, layout)) =
        tables().find(|(problem, layout)| problem.id == name || layout.aliases.contains(&&*name))
    else {
        let ids = join(tables().map(|(problem, _)| problem.id));
        return Err(format!("{} has no table; these have: {ids}", find_problem(&name)?.id));
    };
    let size = arguments.value("--size", "a number from 1 to 300", |text| {
        text.parse().ok().filter(|n| (1..=300).contains(n))
    })?;
    let size: u64 = size.unwrap_or(layout.default_size);
    let set =
        arguments.value("--set", "up to 100 amounts from 1 to 1000, such as 1,3,4", parse_set)?;
    if set.is_some() && !layout.takes_amounts {
        return Err(arguments.misuse("--set is for subtraction games only"));
    }
    let set = set.unwrap_or(vec![1, 3, 4]);
    let setting = TableSetting::new(size, set.clone());
    let game = (problem.read)(&mut Tokens::new(&(layout.rules)(&setting)))?;
    let grundy = match (arguments.raw("--grundy").is_some(), arguments.raw("--outcomes").is_some())
    {
        (true, true) => return Err(arguments.misuse("choose one of --grundy and --outcomes")),
        (true, _) if game.goal() == Goal::Misere => {
            return Err("Grundy values are for normal play only".into())
        }
        (asked, outcomes) => asked || layout.shows == Shown::GrundyValues && !outcomes,
    };
    let mut table = Table { game, search: Search::default(), grundy };
    let about = match layout.takes_amounts {
        true => format!("{} {}", layout.legend, join(&set)),
        false => layout.legend.into(),
    };
    let heading: Vec<u64> = (layout.least..=size).collect();
    let along = || heading.iter().copied();
    let position = |parameters: &[u64]| (layout.position)(parameters, &setting);
    let rows: Vec<(String, Vec<String>)> = match layout.parameters {
        [_] => vec![(String::new(), table.row(along().filter_map(|n| position(&[n])))?)],
        _ => along()
            .map(|a| Ok((a.to_string(), table.row(along().filter_map(|b| position(&[a, b])))?)))
            .collect::<Fallible<_>>()?,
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
    if layout.takes_amounts {
        say!("{}", table.period(set.iter().copied().fold(1, u64::max) as usize)?);
    }
    Ok(Verdict::Passed)
}
