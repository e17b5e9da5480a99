//! Backtracking with three sets: check each square before a queen goes on it.
//!
//! Every square of a down-right diagonal has the same `row - column`, and every square of a
//! down-left one the same `row + column`. So a square is safe when its three numbers are unused.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::{Tally, Visit};

#[derive(Default)]
struct Position {
    queens: Vec<u32>,
    columns: HashSet<i64>,
    diagonals: HashSet<i64>,
    anti_diagonals: HashSet<i64>,
}

impl Position {
    fn is_safe(&self, row: i64, column: i64) -> bool {
        !self.columns.contains(&column)
            && !self.diagonals.contains(&(row - column))
            && !self.anti_diagonals.contains(&(row + column))
    }

    fn place(&mut self, row: i64, column: i64) {
        self.queens.push(column as u32);
        self.columns.insert(column);
        self.diagonals.insert(row - column);
        self.anti_diagonals.insert(row + column);
    }

    /// Placing changed four things, so lifting changes the same four back.
    fn lift(&mut self, row: i64, column: i64) {
        self.queens.pop();
        self.columns.remove(&column);
        self.diagonals.remove(&(row - column));
        self.anti_diagonals.remove(&(row + column));
    }
}

pub(super) fn search(n: u32, tally: &mut Tally<impl Visit>) -> ControlFlow<()> {
    fill(n.into(), 0, &mut Position::default(), tally)
}

fn fill(
    n: i64,
    row: i64,
    position: &mut Position,
    tally: &mut Tally<impl Visit>,
) -> ControlFlow<()> {
    tally.effort.calls += 1;
    if row == n {
        return tally.found(&position.queens);
    }
    for column in 0..n {
        tally.effort.squares_tried += 1;
        if position.is_safe(row, column) {
            position.place(row, column);
            fill(n, row + 1, position, tally)?;
            position.lift(row, column);
        }
    }
    ControlFlow::Continue(())
}
