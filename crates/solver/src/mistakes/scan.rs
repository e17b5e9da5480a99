//! Looking at the queens placed so far: by walking the board, or through shifted bitmasks.

use super::guard::Guard;
use crate::Square;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rule {
    pub(super) sight: [Sight; 3],
    /// Whether a queen is rubbed off the board when the search backs up.
    pub(super) lifts: bool,
}

/// Which of the queens on a line are noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sight {
    Above,
    AboveAndBelow,
    PreviousRow,
    NotPreviousRow,
    NotTopRow,
    /// Not in the first or last column, where a diagonal ends.
    NotEdge,
    NotTopRowOrEdge,
    /// A bitmask that moves a new queen's bit by `first` columns, and older bits by `then` a row.
    Shifted {
        first: i32,
        then: i32,
    },
}

/// How many columns each line moves per row.
pub(super) const SLOPES: [i32; 3] = [0, 1, -1];

pub(super) struct Scan {
    rule: Rule,
    n: usize,
    queens: Vec<Square>,
}

impl Scan {
    pub(super) fn new(rule: Rule, n: usize) -> Scan {
        Scan { rule, n, queens: Vec::new() }
    }

    fn notices(&self, line: usize, queen: Square, square: Square) -> bool {
        let down = square.row as i32 - queen.row as i32;
        let across = square.column as i32 - queen.column as i32;
        let is_on_line = across == SLOPES[line] * down;
        let is_above = is_on_line && down > 0;
        let is_at_edge = line > 0 && (queen.column == 0 || queen.column + 1 == self.n);
        match self.rule.sight[line] {
            Sight::Above => is_above,
            Sight::AboveAndBelow => is_on_line,
            Sight::PreviousRow => is_above && down == 1,
            Sight::NotPreviousRow => is_above && down > 1,
            Sight::NotTopRow => is_above && queen.row > 0,
            Sight::NotEdge => is_above && !is_at_edge,
            Sight::NotTopRowOrEdge => is_above && queen.row > 0 && !is_at_edge,
            Sight::Shifted { first, then } => down > 0 && across == first + then * (down - 1),
        }
    }
}

impl Guard for Scan {
    fn attacker(&self, line: usize, square: Square) -> Option<Square> {
        self.queens.iter().copied().find(|&queen| self.notices(line, queen, square))
    }

    fn place(&mut self, queen: Square) {
        if !self.queens.contains(&queen) {
            self.queens.push(queen);
        }
    }

    fn lift(&mut self, _: Square) {
        if self.rule.lifts {
            self.queens.pop();
        }
    }
}
