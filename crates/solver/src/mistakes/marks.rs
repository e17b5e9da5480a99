//! Sets, or arrays of flags: each queen marks one number per line.

use super::MAX_SIZE;
use super::guard::Guard;
use crate::Square;

/// A line's number, from the row, the column and N; `None` where nothing is marked or checked.
pub(super) type Key = fn(i32, i32, i32) -> Option<i32>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rule {
    pub(super) keys: [Key; 3],
    /// The set that each line's numbers go into.
    pub(super) sets: [usize; 3],
    pub(super) undo: [Undo; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Undo {
    Right,
    Never,
    /// The marks are passed down by value, but changed in place within the loop.
    OnLeavingTheRow,
    /// It removes the other diagonal's number.
    OtherKey,
    /// The undo stands outside the `if`, so it follows a rejected square too.
    EvenIfRejected,
    EmptiesTheSet,
}

impl Rule {
    pub(super) const RIGHT: Rule = Rule {
        keys: [|_, c, _| Some(c), |r, c, _| Some(r - c), |r, c, _| Some(r + c)],
        sets: [0, 1, 2],
        undo: [Undo::Right; 3],
    };
}

/// Keys run from about -N to 2N.
const LOWEST_KEY: i32 = -(MAX_SIZE as i32);

pub(super) struct Marks {
    rule: Rule,
    n: i32,
    /// For each set and number, the queen that marked it.
    marked: [[Option<Square>; 4 * MAX_SIZE]; 3],
}

impl Marks {
    pub(super) fn new(rule: Rule, n: usize) -> Marks {
        Marks { rule, n: n as i32, marked: [[None; _]; 3] }
    }

    fn slot(&self, key: usize, square: Square) -> Option<usize> {
        let key = (self.rule.keys[key])(square.row as i32, square.column as i32, self.n)?;
        Some((key - LOWEST_KEY) as usize)
    }

    fn set(&mut self, line: usize, key: usize, square: Square, mark: Option<Square>) {
        if let Some(slot) = self.slot(key, square) {
            self.marked[self.rule.sets[line]][slot] = mark;
        }
    }

    fn lines(&self, undo: Undo) -> impl Iterator<Item = usize> + use<> {
        let undos = self.rule.undo;
        (0..3).filter(move |&line| undos[line] == undo)
    }
}

impl Guard for Marks {
    fn attacker(&self, line: usize, square: Square) -> Option<Square> {
        self.marked[self.rule.sets[line]][self.slot(line, square)?]
    }

    fn place(&mut self, queen: Square) {
        (0..3).for_each(|line| self.set(line, line, queen, Some(queen)));
    }

    fn lift(&mut self, queen: Square) {
        for line in 0..3 {
            match self.rule.undo[line] {
                Undo::Right | Undo::EvenIfRejected => self.set(line, line, queen, None),
                Undo::OtherKey => self.set(line, 3 - line, queen, None),
                Undo::EmptiesTheSet => self.marked[line].fill(None),
                Undo::Never | Undo::OnLeavingTheRow => {}
            }
        }
    }

    fn pass_over(&mut self, square: Square) {
        self.lines(Undo::EvenIfRejected).for_each(|line| self.set(line, line, square, None));
    }

    fn leave(&mut self, row: usize) {
        for line in self.lines(Undo::OnLeavingTheRow) {
            self.marked[line]
                .iter_mut()
                .for_each(|mark| *mark = mark.filter(|queen| queen.row != row));
        }
    }

    fn sets(&self) -> Option<[Vec<i32>; 3]> {
        let numbers = |set: usize| {
            (LOWEST_KEY..).zip(self.marked[set]).filter_map(|(key, mark)| mark.map(|_| key))
        };
        Some(self.rule.sets.map(|set| numbers(set).collect()))
    }
}
