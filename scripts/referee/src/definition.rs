//! What a game's file says of its cases. The list of games makes a `Problem` of it.

use crate::case::AnyCase;
use crate::facts::Trap;
use crate::problem::{Format, Scale, Tests};
use crate::random::Rng;
use crate::text::{Parsed, Tokens};

/// The fields are those of `Problem`, less what the list of games and the facts already tell.
pub(crate) struct Definition {
    pub title: &'static str,
    pub format: Format,
    pub read: fn(&mut Tokens) -> Parsed<AnyCase>,
    pub bound: &'static str,
    pub small: fn() -> Vec<AnyCase>,
    pub random: fn(&mut Rng) -> AnyCase,
    pub large: fn(Scale, &mut Rng, &mut Tests),
}

/// The first `N` traps as `Problem::traps` holds them.
pub(crate) const fn names_and_inputs<const N: usize>(
    traps: &[Trap],
) -> [(&'static str, &'static str); N] {
    let mut pairs = [("", ""); N];
    let mut index = 0;
    while index < N {
        pairs[index] = (traps[index].name, traps[index].input);
        index += 1;
    }
    pairs
}
