//! One player places a token in a maze; then each moves it to an unvisited free cell.

use super::prelude::*;
use crate::rules::walk::walk_moves;

struct Maze {
    columns: usize,
    free: Vec<bool>,
    /// The free cells, which are the vertices of `graph`.
    cells: Vec<usize>,
    graph: Graph,
}

impl Maze {
    fn new((columns, free): (usize, Vec<bool>)) -> Maze {
        let cells: Vec<usize> = (0..free.len()).filter(|&cell| free[cell]).collect();
        let mut edges = Vec::new();
        for (vertex, &cell) in cells.iter().enumerate() {
            let sides =
                [cell + columns].into_iter().chain(((cell + 1) % columns > 0).then_some(cell + 1));
            edges.extend(sides.filter_map(|side| Some((vertex, cells.binary_search(&side).ok()?))));
        }
        Maze { columns, free, graph: Graph { vertices: cells.len(), edges }, cells }
    }

    fn drawn(rows: usize, columns: usize, mut is_free: impl FnMut(usize, usize) -> bool) -> Maze {
        Maze::new((
            columns,
            (0..rows * columns).map(|cell| is_free(cell / columns, cell % columns)).collect(),
        ))
    }

    fn place(&self, vertex: usize) -> String {
        format!(
            "{} {}",
            self.cells[vertex] / self.columns + 1,
            self.cells[vertex] % self.columns + 1
        )
    }

    fn answer(&self, starts: impl Iterator<Item = usize>) -> Answer {
        let places: Vec<String> = starts.map(|vertex| self.place(vertex)).collect();
        let text =
            if places.is_empty() { "LOSE".into() } else { format!("WIN\n{}", places.join("\n")) };
        Answer::new(text).with_one_of(places.iter().map(|place| format!("start {place}")))
    }

    fn starts_by_matching(&self) -> impl Iterator<Item = usize> {
        self.graph
            .alternating_starts()
            .into_iter()
            .enumerate()
            .filter_map(|(vertex, wins)| wins.then_some(vertex))
    }
}

impl Game for Maze {
    fn rules(&self) -> Rules {
        Rules::set_by(self, self.input())
    }

    fn start(&self) -> Position {
        Vec::new()
    }

    fn moves(&self, position: &[u64], out: &mut Moves) -> Searched<()> {
        walk_moves(&self.graph, position, out, |vertex| self.place(vertex))
    }

    fn show(&self, position: &[u64]) -> String {
        let mut marks: Vec<char> =
            grid(&self.free, self.columns, ['#', '.']).trim_end().chars().collect();
        if let &[at, visited] = position {
            for (vertex, cell) in
                (0..).zip(&self.cells).filter(|(vertex, _)| visited >> vertex & 1 == 1)
            {
                marks[cell + cell / self.columns] = if vertex == at { '@' } else { 'x' };
            }
        }
        marks.into_iter().collect()
    }
}

impl Case for Maze {
    fn input(&self) -> String {
        format!(
            "{} {}\n{}",
            self.free.len() / self.columns,
            self.columns,
            grid(&self.free, self.columns, ['#', '.'])
        )
    }

    fn fits_judge(&self) -> bool {
        self.columns.max(self.free.len() / self.columns) <= 100
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        Ok(self.answer(search.winning(self, &[])?.iter().map(|choice| choice.next[0] as usize)))
    }

    fn theorem(&self) -> Option<Answer> {
        Some(self.answer(self.starts_by_matching()))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let colour = |vertex: &usize| {
            (self.cells[*vertex] / self.columns + self.cells[*vertex] % self.columns) % 2
        };
        let (black, white): (Vec<usize>, Vec<usize>) =
            (0..self.cells.len()).partition(|vertex| colour(vertex) == 0);
        let majority =
            [&black, &white].into_iter().find(|cells| 2 * cells.len() > self.cells.len());
        vec![
            (
                "searches from one colour only",
                self.answer(self.starts_by_matching().filter(|vertex| colour(vertex) == 0)).text,
            ),
            ("the commoner colour wins", self.answer(majority.into_iter().flatten().copied()).text),
        ]
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let side = scale.pick([4, 100, 316, 1000]);
    tests.add_by_theorem("open_even", Maze::drawn(side, side, |_, _| true));
    tests.add_by_theorem("open_odd", Maze::drawn(side - 1, side - 1, |_, _| true));
    let in_snake = |row: usize, column: usize| {
        row % 2 == 0 || column == if row % 4 == 1 { side - 1 } else { 0 }
    };
    tests.add_by_theorem("snake", Maze::drawn(side - 1, side, in_snake));
    tests.add_by_theorem("many_walls", Maze::drawn(side, side, |_, _| !rng.one_in(4)));
    if scale != Scale::Limit {
        tests.add_by_theorem("few_walls", Maze::drawn(side, side, |_, _| !rng.one_in(20)));
    }
    tests.add_by_theorem(
        "corridor",
        Maze::drawn(scale.pick([9, 99, 99_999, 999_999]), 1, |_, _| true),
    );
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "all_blocked",
        input: "2 2\n##\n##\n",
        purpose: "A maze may have no free cell at all.",
    },
    Trap {
        name: "both_colours_win",
        input: "1 4\n.##.\n",
        purpose: "Winning cells can be of both colours, so search from both sides of the matching.",
    },
    Trap {
        name: "odd_square",
        input: "3 3\n...\n...\n...\n",
        purpose:
            "Every cell that some maximum matching misses wins, not only the one that yours misses.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "Luogu P4055", link: "https://www.luogu.com.cn/problem/P4055" }),
    chinese_title: Some("游戏"),
    game: phrase("A token in a maze", "二分图博弈"),
    technique: Technique::MATCHINGS,
    idea: phrase("start where a maximum matching is bare", "从某个最大匹配的未匹配点出发"),
    moves: &["start ROW COLUMN"],
    reads_words: true,
    refusals: &[
        Refusal { input: "1000000000000", says: "the number of rows (1 to 1000000)" },
        Refusal { input: "1000 1001", says: "the number of columns (1 to 1000)" },
        Refusal { input: "2 3 ... ..", says: "a row of 3 marks . or #" },
        Refusal { input: "1 2 .x", says: "a row of 2 marks . or #" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "p4055",
    title: "A token in a maze: bipartite matching",
    format: Format::Single,
    shared_rules: false,
    read: |tokens| tokens.grid("#", ".").map(Maze::new).map(any),
    bound: "grids of up to 9 cells",
    small: || all_of(all_grids(9).map(Maze::new)),
    random: |rng| {
        let (rows, columns) = rng.choose(&[(4, 4), (3, 6), (5, 4), (2, 9), (4, 6)]);
        any(Maze::drawn(rows, columns, |_, _| !rng.one_in(4)))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
