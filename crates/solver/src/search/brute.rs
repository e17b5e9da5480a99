//! All permutations: no two queens share a row or a column, so try every order of the columns.
//!
//! The diagonals are checked only on a full board. A clash in the top two rows is therefore
//! discovered again in each of the (N - 2)! orders below it.

use std::ops::ControlFlow;

use super::{Tally, Visit};

pub(super) fn search(n: u32, tally: &mut Tally<impl Visit>) -> ControlFlow<()> {
    permute(n, &mut Vec::new(), tally)
}

fn permute(n: u32, queens: &mut Vec<u32>, tally: &mut Tally<impl Visit>) -> ControlFlow<()> {
    tally.effort.calls += 1;
    if queens.len() == n as usize && diagonals_are_clear(queens) {
        return tally.found(queens);
    }
    for column in 0..n {
        if !queens.contains(&column) {
            tally.effort.squares_tried += 1;
            queens.push(column);
            permute(n, queens, tally)?;
            queens.pop();
        }
    }
    ControlFlow::Continue(())
}

/// Two queens share a diagonal when they are as many rows apart as columns apart.
fn diagonals_are_clear(queens: &[u32]) -> bool {
    (0..queens.len()).all(|row| {
        (0..row).all(|above| queens[row].abs_diff(queens[above]) as usize != row - above)
    })
}
