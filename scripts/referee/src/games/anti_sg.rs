//! Tokens on a graph, where the player to move wins once every token stands on a Grundy value of 0.

use super::loj10243::Board;
use super::p4279::misere_answer;
use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "First", lost: "Second" };

struct Anti {
    board: Board,
    /// The rules themselves speak of each vertex's Grundy value.
    grundy: Vec<usize>,
    ends_early: bool,
}

fn anti(board: Board) -> Anti {
    Anti {
        grundy: board.graph.fold_back(rule::grundy).expect("there is no cycle"),
        board,
        ends_early: true,
    }
}

impl Game for Anti {
    fn start(&self) -> Position {
        self.board.start()
    }

    fn moves(&self, tokens: &[u64], out: &mut Moves) -> Searched<()> {
        let over =
            self.ends_early && tokens.iter().all(|&vertex| self.grundy[vertex as usize - 1] == 0);
        if over {
            Ok(())
        } else {
            self.board.moves(tokens, out)
        }
    }

    fn goal(&self) -> Goal {
        Goal::Misere
    }

    fn show(&self, tokens: &[u64]) -> String {
        self.board.show(tokens)
    }
}

impl Case for Anti {
    fn input(&self) -> String {
        self.board.input()
    }

    fn fits_judge(&self) -> bool {
        self.board.fits_judge()
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn theorem(&self) -> Option<Answer> {
        Some(misere_answer(&SAY, &self.board.values(rule::grundy)))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let sum = xor(self.board.values(rule::grundy));
        let mut mistakes =
            SAY.mistakes(&[("plain xor", sum != 0), ("the opposite of plain xor", sum == 0)]);
        mistakes.push((
            "plays on until no move is left",
            answer_to(&Anti { ends_early: false, ..anti(self.board.clone()) }),
        ));
        mistakes
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        self.board.moved(name).map(anti).map(any)
    }
}

pub static PROBLEM: Problem = Problem {
    id: "anti_sg",
    title: "Anti-SG: the Sprague-Grundy-Jia theorem",
    format: Format::Single,
    shared_rules: false,
    read: |tokens| Board::read(tokens).map(anti).map(any),
    bound: "acyclic graphs on up to 4 vertices, up to 3 tokens",
    small: || all_of(Board::small().into_iter().map(anti)),
    random: |rng| any(anti(Board::random(rng))),
    traps: &[
        ("over_with_moves_left", "3 2 1\n1 2\n2 3\n1\n"),
        ("all_ones_odd", "3 2 3\n1 3\n2 3\n1 2 2\n"),
        ("two_big_values", "3 3 2\n1 2\n1 3\n2 3\n1 1\n"),
    ],
    large: |scale, rng, tests| {
        Board::large(scale, rng)
            .into_iter()
            .for_each(|(name, board)| tests.add_by_theorem(&name, anti(board)))
    },
};
