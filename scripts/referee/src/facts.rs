//! What is known about a problem beside its rules. The manual's tables, the benchmark and the
//! tests all read it from here.

use crate::explore::table_layout::TableLayout;
pub use crate::released::facts::*;
pub use crate::technique::{phrase, Phrase, Technique};

/// A problem's file gives what differs from `Facts::DEFAULT`.
#[non_exhaustive]
pub struct Facts {
    /// `None` for a problem whose format is ours.
    pub judge: Option<Judge>,
    /// What someone must know before trying to submit, in a few words. Most problems have none.
    pub caveat: Option<Phrase>,
    /// The title on a Chinese judge, if the problem has one.
    pub chinese_title: Option<&'static str>,
    /// The game's short name.
    pub game: Phrase,
    /// It comes from the problem's place in `with_games!`.
    pub technique: Technique,
    /// The solution's insight, in a few words.
    pub idea: Phrase,
    pub seconds: Allowance,
    pub megabytes: Allowance,
    pub comparison: Comparison,
    /// The most that `Case::share_of_total` may add up to over the cases of one input.
    pub most_total: u64,
    /// The forms of the `# move:` line of `--explain`.
    pub moves: &'static [&'static str],
    /// When a move is named, or why none is, if that is not the usual rule.
    pub move_note: &'static str,
    /// Whether the input holds words, so that the benchmark's `scanf` must read words too.
    pub reads_words: bool,
    /// The most time that the solution may take, as a multiple of the `scanf` bound.
    pub most_scanf_ratio: f64,
    /// Whether a build without optimisation must meet the time limit.
    pub in_time_unoptimised: bool,
    pub refusals: &'static [Refusal],
    pub traps: &'static [Trap],
    pub table: Option<TableLayout>,
}

impl Facts {
    pub const DEFAULT: Facts = Facts {
        judge: None,
        caveat: None,
        chinese_title: None,
        game: Phrase::MISSING,
        technique: Technique(Phrase::MISSING),
        idea: Phrase::MISSING,
        seconds: Allowance::Assumed(1),
        megabytes: Allowance::Assumed(125),
        comparison: Comparison::Lines,
        most_total: u64::MAX,
        moves: &[],
        move_note: "",
        reads_words: false,
        most_scanf_ratio: 1.0,
        in_time_unoptimised: true,
        refusals: &[],
        traps: &[],
        table: None,
    };

    /// What the trap of this name is for.
    pub fn purpose_of(&self, trap: &str) -> Option<&'static str> {
        self.traps.iter().find(|known| known.name == trap).map(|known| known.purpose)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judge {
    /// The site, and the problem's number there.
    pub name: &'static str,
    pub link: &'static str,
}

/// A limit on time or memory: the statement's, or our guess where no copy of it gives one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Allowance {
    Stated(u32),
    Assumed(u32),
}

impl Allowance {
    pub fn amount(self) -> u32 {
        let (Allowance::Stated(amount) | Allowance::Assumed(amount)) = self;
        amount
    }

    pub fn is_assumed(self) -> bool {
        matches!(self, Allowance::Assumed(_))
    }
}

/// How a judge compares an output with the expected one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Comparison {
    /// As Luogu does: by lines, without the blanks at their ends or empty lines at the end.
    Lines,
    /// As Codeforces, AtCoder and CSES do: by words, whatever stands between them.
    Tokens,
}

/// An input of one line that our solution must refuse.
#[non_exhaustive]
pub struct Refusal {
    pub input: &'static str,
    /// The part of the error that matters.
    pub says: &'static str,
}

/// A case that the judge could set, and that wrong solutions tend to fail.
#[non_exhaustive]
pub struct Trap {
    pub name: &'static str,
    /// One case, without any leading number of cases.
    pub input: &'static str,
    /// A sentence for the student whose program fails here.
    pub purpose: &'static str,
}
