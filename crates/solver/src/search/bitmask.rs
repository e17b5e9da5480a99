//! Backtracking with bitmasks: bit `c` of a mask stands for column `c` of the row being filled.
//!
//! A diagonal moves one column per row, so its mask shifts one bit per row. The masks are passed
//! down as new values, which leaves nothing of them to undo.

use std::ops::ControlFlow;

use super::{Tally, Visit};

/// The squares of one row that the queens above it attack.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Attacked {
    columns: u64,
    diagonals: u64,
    anti_diagonals: u64,
}

impl Attacked {
    pub(super) fn safe_squares(self, n: u32) -> u64 {
        let whole_row = (1 << n) - 1;
        whole_row & !(self.columns | self.diagonals | self.anti_diagonals)
    }

    /// What is attacked in the next row, once a queen stands in `column` of this one.
    pub(super) fn below(self, column: u32) -> Attacked {
        let queen = 1 << column;
        Attacked {
            columns: self.columns | queen,
            diagonals: (self.diagonals | queen) << 1,
            anti_diagonals: (self.anti_diagonals | queen) >> 1,
        }
    }
}

pub(super) fn search(n: u32, tally: &mut Tally<impl Visit>) -> ControlFlow<()> {
    fill(n, Attacked::default(), &mut Vec::new(), tally)
}

pub(super) fn fill(
    n: u32,
    attacked: Attacked,
    queens: &mut Vec<u32>,
    tally: &mut Tally<impl Visit>,
) -> ControlFlow<()> {
    tally.effort.calls += 1;
    if queens.len() == n as usize {
        return tally.found(queens);
    }
    let mut safe = attacked.safe_squares(n);
    while safe != 0 {
        let column = safe.trailing_zeros();
        safe &= safe - 1; // clears the lowest bit
        tally.effort.squares_tried += 1;
        queens.push(column);
        fill(n, attacked.below(column), queens, tally)?;
        queens.pop();
    }
    ControlFlow::Continue(())
}
