//! Take the cells of a board in turn, from the top left, for points.

use super::prelude::*;

/// A position is how many cells of each row are taken.
struct Board {
    columns: usize,
    /// Row by row, for the first player and for the second.
    scores: [Vec<u64>; 2],
}

impl Board {
    fn rows(&self) -> usize {
        self.scores[0].len() / self.columns
    }

    fn random(rng: &mut Rng, rows: usize, columns: usize, most: [u64; 2]) -> Board {
        Board {
            columns,
            scores: most.map(|most| rng.list(rows * columns..=rows * columns, 0..=most)),
        }
    }

    fn open_cells<'a>(&'a self, taken: &'a [u64]) -> impl Iterator<Item = (usize, usize)> + 'a {
        let above = [self.columns as u64].into_iter().chain(taken.iter().copied());
        taken
            .iter()
            .zip(above)
            .enumerate()
            .filter(|(_, (&length, above))| length < *above)
            .map(|(row, (&length, _))| (row, length as usize))
    }

    /// The lead when each player takes the open cell that looks best by `appeal`.
    fn greedy(&self, appeal: impl Fn(usize, usize) -> u64) -> String {
        let (mut taken, mut lead) = (vec![0; self.rows()], 0);
        for player in (0..self.scores[0].len()).map(|turn| turn % 2) {
            let cells = self.open_cells(&taken).map(|(row, column)| row * self.columns + column);
            let cell = cells.max_by_key(|&cell| appeal(player, cell)).unwrap_or(0);
            taken[cell / self.columns] += 1;
            lead += self.scores[player][cell] as i64 * [1, -1][player];
        }
        lead.to_string()
    }
}

fn answer(lead: i64) -> Answer {
    Answer::new(lead).with_one_of(["take 1 1".into()])
}

impl Game for Board {
    fn rules(&self) -> Rules {
        Rules::set_by(self, self.input())
    }

    fn start(&self) -> Position {
        vec![0; self.rows()]
    }

    fn moves(&self, taken: &[u64], out: &mut Moves) -> Searched<()> {
        let scores = &self.scores[taken.iter().sum::<u64>() as usize % 2];
        self.open_cells(taken).try_for_each(|(row, column)| {
            let points = scores[row * self.columns + column] as i64;
            out.add_scoring(&with(taken, row, taken[row] + 1), points, || {
                format!("take {} {}", row + 1, column + 1)
            })
        })
    }

    fn goal(&self) -> Goal {
        Goal::Lead
    }

    fn show(&self, taken: &[u64]) -> String {
        let cell = |row: usize, column: usize| match (
            row * self.columns + column,
            column < taken[row] as usize,
        ) {
            (_, true) => "x".into(),
            (at, false) => format!("{}/{}", self.scores[0][at], self.scores[1][at]),
        };
        let lines = (0..taken.len())
            .map(|row| join((0..self.columns).map(|column| format!("{:>7}", cell(row, column)))));
        lines.collect::<Vec<String>>().join("\n")
    }
}

impl Case for Board {
    fn input(&self) -> String {
        let rows = self.scores.iter().flat_map(|scores| scores.chunks(self.columns));
        format!("{} {}\n{}", self.rows(), self.columns, lines(rows))
    }

    fn fits_judge(&self) -> bool {
        self.rows().max(self.columns) <= 10
            && self.scores.iter().flatten().all(|&score| score <= 100_000)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        let value = search.value(self, &self.start())?;
        let only_move = names(search.choices(self, &self.start())?);
        Ok(Answer::new(value.own_points - value.other_points).with_one_of(only_move))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        vec![
            ("takes the best cell in sight", self.greedy(|player, cell| self.scores[player][cell])),
            (
                "takes the greatest a + b in sight",
                self.greedy(|_, cell| self.scores[0][cell] + self.scores[1][cell]),
            ),
            ("a lead is never negative", answer_to(self).replace('-', "")),
        ]
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    if scale == Scale::Judge {
        let board = Board::random(rng, 10, 10, [100_000; 2]);
        let searched =
            board.search(&mut Search::default()).expect("the judge's board can be searched");
        tests.add("random", board, searched);
    }
    let sizes: [&[(usize, usize)]; 4] =
        [&[(3, 4), (5, 1)], &[(10, 10)], &[(12, 12)], &[(13, 12), (4470, 2), (1, 9_999_999)]];
    // When a + b is the same everywhere, the lead is that for each first player's cell, less every b.
    for &(rows, columns) in scale.pick(sizes) {
        let sum = if rows == 1 { 9 } else { scale.pick([9, 100_000, 100_000, 1_000_000_000]) };
        for (name, least) in
            [("behind", sum / 4 * 3), ("ahead", 0)].into_iter().take(if rows == 1 { 1 } else { 2 })
        {
            let second = rng.list(rows * columns..=rows * columns, least..=least + sum / 4);
            let lead =
                (sum * second.len().div_ceil(2) as u64) as i64 - second.iter().sum::<u64>() as i64;
            let scores = [second.iter().map(|score| sum - score).collect(), second];
            tests.add(
                &format!("{name}_on_{rows}_by_{columns}"),
                Board { columns, scores },
                answer(lead),
            );
        }
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "negative_lead",
        input: "1 2\n1 9\n9 5\n",
        purpose: "The answer may be negative.",
    },
    Trap {
        name: "greed_opens_a_prize",
        input: "2 3\n0 0 9\n0 0 0\n0 2 0\n1 0 0\n",
        purpose: "The best cell in sight can open a better one to the opponent.",
    },
    Trap {
        name: "one_column",
        input: "3 1\n4\n0\n2\n0\n7\n0\n",
        purpose: "A board may have a single column, where every move is forced.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "Luogu P4363", link: "https://www.luogu.com.cn/problem/P4363" }),
    chinese_title: Some("一双木棋"),
    game: phrase("Filling a board for points", "轮流落子得分"),
    technique: Technique::SEARCH,
    idea: phrase("minimax over ranked staircases", "在轮廓线上做极大极小搜索"),
    moves: &["take ROW COLUMN"],
    move_note: "whoever leads",
    refusals: &[
        Refusal { input: "1000000000000", says: "the number of rows (1 to 9999999)" },
        Refusal { input: "13 13", says: "a size with C(n + m, n) <= 10^7, found 13 x 13" },
        Refusal {
            input: "9999999 9999999",
            says: "a size with C(n + m, n) <= 10^7, found 9999999 x 9999999",
        },
        Refusal { input: "1 1 1000000001", says: "a score (0 to 1000000000)" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "p4363",
    title: "Filling a board for points: minimax",
    format: Format::Single,
    shared_rules: false,
    read: |tokens| {
        let (rows, columns) =
            (tokens.size("the number of rows", 1)?, tokens.size("the number of columns", 1)?);
        let mut table = || tokens.numbers(rows * columns, "a score", ..=1_000_000_000);
        Ok(any(Board { columns, scores: [table()?, table()?] }))
    },
    bound: "boards of up to 4 cells, scores 0 and 1",
    small: || {
        all_of(all_grids(4).flat_map(|(columns, first)| {
            let first: Vec<u64> = first.into_iter().map(u64::from).collect();
            all_lists(first.len()..=first.len(), 0..=1)
                .map(move |second| Board { columns, scores: [first.clone(), second] })
        }))
    },
    random: |rng| {
        let (rows, columns, most) =
            (rng.size(2..=6), rng.size(2..=6), [(); 2].map(|()| rng.choose(&[3, 20, 100_000])));
        any(Board::random(rng, rows, columns, most))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
