//! Flip a connected set of coins, whose bottom right corner goes from tails to heads.

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "-_-", lost: "=_=" };

/// A position is the number of rows, the number of columns, and a bit for each tail.
#[derive(Clone)]
struct Board {
    columns: usize,
    tails: Vec<bool>,
}

impl Board {
    fn rows(&self) -> usize {
        self.tails.len() / self.columns
    }

    fn is_line(&self) -> bool {
        self.columns == 1 || self.rows() == 1
    }

    fn sides(&self, coin: usize) -> u64 {
        let (row, column) = (coin / self.columns, coin % self.columns);
        let beside = |other: &usize| {
            row.abs_diff(other / self.columns) + column.abs_diff(other % self.columns) == 1
        };
        (0..self.tails.len()).filter(beside).map(|other| 1 << other).sum()
    }

    fn name(&self, set: u64) -> String {
        let coins = (0..64).filter(|coin| set >> coin & 1 == 1);
        match self.is_line() {
            true => format!("flip {} to {}", set.trailing_zeros() + 1, set.ilog2() + 1),
            false => format!(
                "flip {}",
                join(coins.map(|at| format!(
                    "({},{})",
                    at / self.columns + 1,
                    at % self.columns + 1
                )))
            ),
        }
    }

    /// By the theorem, a tail here has Grundy value 2 to this power.
    fn exponent(&self, coin: usize) -> usize {
        match (coin / self.columns, coin % self.columns) {
            (0, along) | (along, 0) => (along + 1).trailing_zeros() as usize,
            (row, column) => row + column,
        }
    }

    fn bits_by(&self, exponent: impl Fn(usize) -> usize) -> Vec<bool> {
        let mut bits = vec![false; self.rows() + self.columns];
        (0..self.tails.len()).for_each(|coin| bits[exponent(coin)] ^= self.tails[coin]);
        bits
    }

    /// Random coins, of which a few are then turned if the board is to be lost.
    fn random(rng: &mut Rng, rows: usize, columns: usize, lost: bool) -> Board {
        let mut board =
            Board { columns, tails: (0..rows * columns).map(|_| rng.one_in(2)).collect() };
        let mut bits = board.bits_by(|coin| board.exponent(coin));
        for coin in (0..rows * columns).filter(|_| lost) {
            let exponent = board.exponent(coin);
            board.tails[coin] ^= std::mem::take(&mut bits[exponent]);
        }
        board
    }
}

impl Game for Board {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        let tails = self.tails.iter().zip(0..64).map(|(&tail, coin)| u64::from(tail) << coin);
        vec![self.rows() as u64, self.columns as u64, tails.sum()]
    }

    fn moves(&self, position: &[u64], out: &mut Moves) -> Searched<()> {
        if self.tails.len() > 64 {
            return Err(TooLarge);
        }
        let sides: Vec<u64> = (0..self.tails.len()).map(|coin| self.sides(coin)).collect();
        out.spend(sides.len().pow(2))?;
        for corner in (0..sides.len()).filter(|coin| position[2] >> coin & 1 == 1) {
            let allowed = (0..corner).filter(|coin| coin % self.columns <= corner % self.columns);
            // Each entry is a connected set, the coins beside it, and those that may still join.
            let mut sets =
                vec![(1 << corner, sides[corner], allowed.map(|coin| 1 << coin).sum::<u64>())];
            while let Some((set, beside, open)) = sets.pop() {
                if let Some(coin) = (beside & open).checked_ilog2() {
                    sets.push((set | 1 << coin, beside | sides[coin as usize], open ^ 1 << coin));
                    sets.push((set, beside, open ^ 1 << coin));
                } else {
                    out.add(&[position[0], position[1], position[2] ^ set], || self.name(set))?;
                }
            }
        }
        Ok(())
    }

    fn show(&self, position: &[u64]) -> String {
        let tails: Vec<bool> =
            (0..self.tails.len()).map(|coin| position[2] >> coin & 1 == 1).collect();
        grid(&tails, self.columns, ['H', 'T']).trim_end().into()
    }
}

impl Case for Board {
    fn input(&self) -> String {
        format!("{} {}\n{}", self.rows(), self.columns, grid(&self.tails, self.columns, ['H', 'T']))
    }

    fn fits_judge(&self) -> bool {
        self.rows().max(self.columns) <= 100
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        match self.is_line() {
            true => SAY.search(self, search),
            false => Ok(Answer::new(SAY.say(search.first_player_wins(self)?))),
        }
    }

    fn theorem(&self) -> Option<Answer> {
        let wins = self.bits_by(|coin| self.exponent(coin)).contains(&true);
        Some(if self.is_line() { SAY.known(wins) } else { Answer::new(SAY.say(wins)) })
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let wins_by = |exponent: &dyn Fn(usize) -> usize| self.bits_by(exponent).contains(&true);
        SAY.mistakes(&[
            (
                "2^(i+j-2) on the border too",
                wins_by(&|coin| coin / self.columns + coin % self.columns),
            ),
            ("shifts in 64 bits", wins_by(&|coin| self.exponent(coin) % 64)),
            ("shifts in 128 bits", wins_by(&|coin| self.exponent(coin) % 128)),
        ])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        let [first, last] = parse_move(name, "flip _ to _").filter(|_| self.is_line())?;
        let mut board = self.clone();
        let flipped = board.tails.get_mut((first as usize).checked_sub(1)?..last as usize)?;
        flipped.iter_mut().for_each(|tail| *tail ^= true);
        (!*flipped.last()?).then(|| any(board))
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let (side, line) = (scale.pick([3, 100, 316, 3162]), scale.pick([9, 100, 1000, 10_000_000]));
    for case in 0..scale.pick([4, 50, 50, 2]) {
        tests.add_by_theorem("full_boards", Board::random(rng, side, side, case % 2 == 0));
    }
    for (rows, columns, lost) in [(1, line, true), (1, line, false), (line.min(100_000), 1, false)]
    {
        tests.add_by_theorem("lines", Board::random(rng, rows, columns, lost));
    }
    // Two tails whose values are 128 bits apart.
    let side = side.min(100);
    let coins = [side * side - 1, (side * side - 1).saturating_sub(64 * (side + 1))];
    let tails = (0..side * side).map(|coin| coins.contains(&coin)).collect();
    tests.add_by_theorem("past_128_bits", Board { columns: side, tails });
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "border_follows_the_ruler",
        input: "1 3\nTHT\n",
        purpose: "In the first row a tail is worth the lowest bit of its place, not a power of 2 by its place.",
    },
    Trap {
        name: "all_heads",
        input: "2 2\nHH\nHH\n",
        purpose: "With no tail there is no move.",
    },
    Trap {
        name: "one_diagonal",
        input: "3 3\nHHH\nHHT\nHTH\n",
        purpose: "Two tails on one diagonal, away from the border, have equal values and cancel.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "Luogu P2594", link: "https://www.luogu.com.cn/problem/P2594" }),
    chinese_title: Some("染色游戏"),
    game: phrase("Turning coins", "翻硬币"),
    technique: Technique::GRUNDY,
    idea: phrase("each tail is a game", "每枚反面的硬币是一个子游戏"),
    moves: &["flip I to J"],
    move_note: "on one row or column only",
    reads_words: true,
    refusals: &[
        Refusal { input: "1 1000000000000", says: "the number of rows (1 to 10000000)" },
        Refusal { input: "1 10000 1001", says: "the number of columns (1 to 1000)" },
        Refusal { input: "1 2 2 HT HTH", says: "a row of 2 letters H or T" },
        Refusal { input: "1 1 2 HX", says: "a row of 2 letters H or T" },
    ],
    traps: &TRAPS,
    table: Some(Table {
        aliases: &["ruler"],
        rules: |setting| format!("1 {} {}", setting.size, "H".repeat(setting.size as usize)),
        parameters: &["n"],
        least: 1,
        position: |place, setting| Some(vec![1, setting.size, 1 << (place[0] - 1).min(63)]),
        legend: "by the place of the only tail in a row",
        shows: Shown::GrundyValues,
        ..Table::DEFAULT
    }),
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "p2594",
    title: "Turning coins, and the ruler game",
    format: Format::Counted(50),
    shared_rules: true,
    read: |tokens| {
        let (columns, tails) = tokens.grid("Hh", "Tt")?;
        Ok(any(Board { columns, tails }))
    },
    bound: "boards of up to 12 coins",
    small: || all_of(all_grids(12).map(|(columns, tails)| Board { columns, tails })),
    random: |rng| {
        let ((rows, columns), lost) =
            (rng.choose(&[(1, 13), (14, 1), (1, 15), (2, 7)]), rng.one_in(2));
        any(Board::random(rng, rows, columns, lost))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
