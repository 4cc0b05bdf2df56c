//! Nim: take any number of stones from one pile.

use super::prelude::*;

pub fn nim_moves(piles: &[u64], out: &mut Moves) -> Searched<()> {
    pile_moves(piles, out, |index| 0..piles[index])
}

/// The theorem on misere Nim, for piles or for Grundy values. With all at 0, there is no move.
pub fn misere_answer(say: &Verdicts, values: &[u64]) -> Answer {
    let sum = xor(values.iter().copied());
    match values.iter().max() {
        None | Some(0) => Answer::new(say.won),
        Some(1) => say.known(sum == 0),
        _ => say.known(sum != 0),
    }
}
