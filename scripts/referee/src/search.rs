//! One memoised search for every game: outcome, Grundy value and score, from the moves alone.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use crate::text::join;

/// A whole state of play. A sum of games is one position, and is searched as one game.
pub type Position = Vec<u64>;

/// The search gave up: the position needs more work than its budget allows.
#[derive(Debug, PartialEq)]
pub struct TooLarge;

pub type Searched<T> = Result<T, TooLarge>;

/// What the players want.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// To make the last move; then the most points; then the fewest for the other.
    Normal,
    /// Not to make the last move.
    Misere,
    /// The greatest lead in points.
    Lead,
}

/// Tells games apart: two with equal `Rules` have the same moves from every position.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    game_type: &'static str,
    setting: Option<String>,
}

impl Rules {
    const UNKNOWN: Rules = Rules { game_type: "", setting: None };

    /// For a game whose moves depend on the position alone.
    pub fn fixed<G: Game>(game: &G) -> Rules {
        Rules::set_by(game, String::new())
    }

    /// For a game whose moves also depend on something of its own, which `setting` spells out.
    pub fn set_by<G: Game>(_game: &G, setting: String) -> Rules {
        Rules { game_type: std::any::type_name::<G>(), setting: Some(setting) }
    }

    /// Whether the game has said what its moves depend on.
    pub fn are_known(&self) -> bool {
        self.setting.is_some()
    }
}

pub trait Game {
    /// Lets a `Search` keep its values from one question to the next. A game that does not say
    /// what its moves depend on is searched afresh for each question.
    fn rules(&self) -> Rules {
        Rules::UNKNOWN
    }

    fn start(&self) -> Position;

    /// Lists every legal move.
    fn moves(&self, position: &[u64], out: &mut Moves) -> Searched<()>;

    fn goal(&self) -> Goal {
        Goal::Normal
    }

    /// The position as a player would like to see it.
    fn show(&self, position: &[u64]) -> String {
        join(position)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Lost,
    Drawn,
    Won,
}

/// The result of best play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    pub outcome: Outcome,
    /// Meaningful under normal play with no cycles.
    pub grundy: u32,
    pub own_points: i64,
    pub other_points: i64,
    /// The number of moves to the end, when the winner hurries and the loser delays.
    pub length: u32,
}

impl Value {
    const UNSETTLED: Value =
        Value { outcome: Outcome::Drawn, grundy: 0, own_points: 0, other_points: 0, length: 0 };

    /// The value, for the player who makes it, of a move that scores `points` and leads here.
    fn before(self, points: i64) -> Value {
        let outcome = match self.outcome {
            Outcome::Lost => Outcome::Won,
            Outcome::Drawn => Outcome::Drawn,
            Outcome::Won => Outcome::Lost,
        };
        let (own_points, other_points) = (points + self.other_points, self.own_points);
        Value { outcome, own_points, other_points, length: self.length + 1, ..self }
    }

    /// Greater is better. Other things being equal, a winner hurries and a loser holds out.
    pub fn merit(self, goal: Goal) -> (Outcome, i64, i64, i64) {
        let delay = i64::from(self.length) * if self.outcome == Outcome::Won { -1 } else { 1 };
        match goal {
            Goal::Lead => (Outcome::Drawn, self.own_points - self.other_points, 0, 0),
            _ => (self.outcome, self.own_points, -self.other_points, delay),
        }
    }
}

/// A legal move, and what it is worth to the player who makes it.
pub struct Choice {
    pub name: String,
    pub next: Position,
    pub points: i64,
    pub value: Value,
}

/// Collects the moves of one position, and stops a game that lists too many.
#[derive(Default)]
pub struct Moves {
    words: Vec<u64>,
    listed: Vec<(Range<usize>, i64)>,
    names: Option<Vec<String>>,
    work_left: usize,
}

impl Moves {
    const MOST_MOVES: usize = 250_000;
    const MOST_WORDS: usize = 5_000_000;

    pub fn add(&mut self, next: &[u64], name: impl FnOnce() -> String) -> Searched<()> {
        self.add_scoring(next, 0, name)
    }

    pub fn add_scoring(
        &mut self,
        next: &[u64],
        points: i64,
        name: impl FnOnce() -> String,
    ) -> Searched<()> {
        self.spend(next.len() + 8)?;
        if self.listed.len() == Self::MOST_MOVES || self.words.len() > Self::MOST_WORDS {
            return Err(TooLarge);
        }
        self.listed.push((self.words.len()..self.words.len() + next.len(), points));
        self.words.extend(next);
        if let Some(names) = &mut self.names {
            names.push(name());
        }
        Ok(())
    }

    /// Charges the budget for work, in simple steps, that a game does between moves.
    pub fn spend(&mut self, work: usize) -> Searched<()> {
        self.work_left = self.work_left.checked_sub(work).ok_or(TooLarge)?;
        Ok(())
    }
}

/// A quick multiplicative hash; the default one would take most of the search's time.
#[derive(Default)]
struct WordHasher(u64);

impl Hasher for WordHasher {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let word = chunk.try_into().map_or(u64::from(chunk[0]), u64::from_le_bytes);
            self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A position that the current exploration found, with its moves as (position's number, points).
struct Explored {
    number: usize,
    moves: Vec<(u32, i32)>,
}

/// The values found so far. A question about other rules starts afresh.
pub struct Search {
    values_hold_for: (Rules, Goal),
    numbers: HashMap<Position, usize, BuildHasherDefault<WordHasher>>,
    values: Vec<Value>,
    budget: usize,
}

impl Default for Search {
    fn default() -> Search {
        Search::with_budget(300_000_000)
    }
}

impl Search {
    /// Past this many positions a new question starts afresh, so a long run stays small.
    const MOST_KEPT: usize = 1_000_000;

    /// The budget is the work that one question may take: about ten units a move.
    pub fn with_budget(budget: usize) -> Search {
        let values_hold_for = (Rules::UNKNOWN, Goal::Normal);
        Search { values_hold_for, numbers: HashMap::default(), values: Vec::new(), budget }
    }

    pub fn forget(&mut self) {
        *self = Search::with_budget(self.budget);
    }

    pub fn value(&mut self, game: &dyn Game, position: &[u64]) -> Searched<Value> {
        let asked = (game.rules(), game.goal());
        let same_game = asked.0.are_known() && asked == self.values_hold_for;
        if !same_game || !self.numbers.contains_key(position) {
            if !same_game || self.values.len() > Self::MOST_KEPT {
                self.forget();
                self.values_hold_for = asked;
            }
            let explored = self.explore(game, position).inspect_err(|_| self.forget())?;
            let near_cycles = self.settle_in_order(game.goal(), explored);
            self.settle_shortest_first(game.goal(), &near_cycles);
        }
        Ok(self.values[self.numbers[position]])
    }

    pub fn first_player_wins(&mut self, game: &dyn Game) -> Searched<bool> {
        Ok(self.value(game, &game.start())?.outcome == Outcome::Won)
    }

    /// Every move from a position, in the game's own order.
    pub fn choices(&mut self, game: &dyn Game, position: &[u64]) -> Searched<Vec<Choice>> {
        self.value(game, position)?;
        let mut out = Moves { names: Some(Vec::new()), work_left: self.budget, ..Moves::default() };
        game.moves(position, &mut out)?;
        let choices =
            out.names.into_iter().flatten().zip(out.listed).map(|(name, (range, points))| {
                let next = out.words[range].to_vec();
                let value = self.values[self.numbers[&next]].before(points);
                Choice { name, next, points, value }
            });
        Ok(choices.collect())
    }

    /// The moves that leave the opponent lost.
    pub fn winning(&mut self, game: &dyn Game, position: &[u64]) -> Searched<Vec<Choice>> {
        let mut choices = self.choices(game, position)?;
        choices.retain(|choice| choice.value.outcome == Outcome::Won);
        Ok(choices)
    }

    /// Numbers each new position that play can reach. Cycles aside, each comes after its moves.
    fn explore(&mut self, game: &dyn Game, start: &[u64]) -> Searched<Vec<Explored>> {
        enum Step {
            Enter(usize),
            Leave(Explored),
        }
        let first = self.values.len();
        self.numbers.insert(start.to_vec(), first);
        self.values.push(Value::UNSETTLED);
        let mut unentered = vec![Some(start.to_vec())];
        let mut out = Moves { work_left: self.budget, ..Moves::default() };
        let (mut stack, mut explored) = (vec![Step::Enter(first)], Vec::new());
        while let Some(step) = stack.pop() {
            let number = match step {
                Step::Enter(number) => number,
                Step::Leave(done) => {
                    explored.push(done);
                    continue;
                }
            };
            let Some(position) = unentered[number - first].take() else { continue };
            out.words.clear();
            out.listed.clear();
            game.moves(&position, &mut out)?;
            let (known, mut moves) = (self.values.len(), Vec::with_capacity(out.listed.len()));
            for (range, points) in &out.listed {
                let next = &out.words[range.clone()];
                let to = self.numbers.get(next).copied().unwrap_or_else(|| {
                    self.numbers.insert(next.to_vec(), self.values.len());
                    self.values.push(Value::UNSETTLED);
                    unentered.push(Some(next.to_vec()));
                    self.values.len() - 1
                });
                moves.push((to as u32, i32::try_from(*points).or(Err(TooLarge))?));
            }
            // Storing a position costs far more than passing through one.
            out.spend((self.values.len() - known) * (20 * position.len() + 200))?;
            let waiting = moves.iter().map(|&(to, _)| to as usize);
            let waiting = waiting.filter(|&to| to >= first && unentered[to - first].is_some());
            let waiting: Vec<Step> = waiting.map(Step::Enter).collect();
            stack.push(Step::Leave(Explored { number, moves }));
            stack.extend(waiting);
        }
        Ok(explored)
    }

    /// The definition of a position's value, from those of its moves as they stand.
    fn by_definition(&self, goal: Goal, moves: &[(u32, i32)]) -> Value {
        let options =
            moves.iter().map(|&(to, points)| self.values[to as usize].before(points.into()));
        let outcome = if goal == Goal::Misere { Outcome::Won } else { Outcome::Lost };
        let stuck = Value { outcome, ..Value::UNSETTLED };
        let best = options.clone().max_by_key(|value| value.merit(goal)).unwrap_or(stuck);
        if best.outcome == Outcome::Drawn {
            return Value::UNSETTLED;
        }
        let grundy = mex(options.map(|value| value.grundy as usize), moves.len());
        Value { grundy: grundy as u32, ..best }
    }

    /// Settles each new position from which play reaches no new cycle, and gives the others.
    fn settle_in_order(&mut self, goal: Goal, mut explored: Vec<Explored>) -> Vec<Explored> {
        let first = self.values.len() - explored.len();
        let mut settled = vec![false; explored.len()];
        explored.retain(|Explored { number, moves }| {
            let ready =
                moves.iter().all(|&(to, _)| (to as usize) < first || settled[to as usize - first]);
            if ready {
                self.values[*number] = self.by_definition(goal, moves);
                settled[number - first] = true;
            }
            !ready
        });
        explored
    }

    /// Retrograde analysis. Shorter games are settled first, so a win is settled by its quickest
    /// move. What is never settled is a draw.
    fn settle_shortest_first(&mut self, goal: Goal, open: &[Explored]) {
        let Some(first) = open.iter().map(|position| position.number).min() else { return };
        // For each new position, the indices in `open` of those with a move to it.
        let mut predecessors = vec![Vec::new(); self.values.len() - first];
        let mut unsettled_moves = vec![0; open.len()];
        let mut queue = BinaryHeap::new();
        for (index, Explored { moves, .. }) in open.iter().enumerate() {
            for to in moves.iter().map(|&(to, _)| to as usize) {
                if self.values[to].outcome == Outcome::Drawn {
                    unsettled_moves[index] += 1;
                }
                if to >= first {
                    predecessors[to - first].push(index as u32);
                }
            }
            let value = self.by_definition(goal, moves);
            if value.outcome == Outcome::Won {
                queue.push(Reverse((value.length, index)));
            }
        }
        while let Some(Reverse((_, index))) = queue.pop() {
            let Explored { number, moves } = &open[index];
            if self.values[*number].outcome != Outcome::Drawn {
                continue;
            }
            let value = self.by_definition(goal, moves);
            self.values[*number] = value;
            if value.outcome == Outcome::Drawn {
                continue;
            }
            for before in predecessors[number - first].iter().map(|&before| before as usize) {
                unsettled_moves[before] -= 1;
                if value.outcome == Outcome::Lost {
                    queue.push(Reverse((value.length + 1, before)));
                } else if unsettled_moves[before] == 0 {
                    let length = self.by_definition(goal, &open[before].moves).length;
                    queue.push(Reverse((length, before)));
                }
            }
        }
    }
}

/// The least number that is not among `count` values.
pub fn mex(values: impl Iterator<Item = usize>, count: usize) -> usize {
    let mut seen = vec![false; count];
    values.filter(|&value| value < count).for_each(|value| seen[value] = true);
    seen.iter().take_while(|&&seen| seen).count()
}
