//! The bitmask search with its recursion turned into a stack, so that it can pause at a solution.

use super::bitmask::Attacked;
use crate::{Board, Error};

/// Beyond this, even the first solution takes the search too long.
pub(crate) const MAX_LISTED: usize = 32;

/// Every solution, lazily and in lexicographic order, in memory proportional to N.
///
/// ```
/// let tops: Vec<u32> = queens_solver::solutions(6)?.map(|board| board.columns()[0]).collect();
/// assert_eq!(tops, [1, 2, 3, 4]);
/// # Ok::<(), queens_solver::Error>(())
/// ```
pub fn solutions(n: usize) -> Result<Solutions, Error> {
    if n > MAX_LISTED {
        return Err(Error::TooLarge { n, max: MAX_LISTED });
    }
    let n = n as u32;
    Ok(Solutions { n, queens: Vec::new(), rows: vec![Row::new(n, Attacked::default())] })
}

/// The iterator that [`solutions`] returns.
#[derive(Clone, Debug)]
pub struct Solutions {
    n: u32,
    queens: Vec<u32>,
    /// One for each queen, and one for the row being filled.
    rows: Vec<Row>,
}

#[derive(Clone, Debug)]
struct Row {
    attacked: Attacked,
    untried: u64,
}

impl Row {
    fn new(n: u32, attacked: Attacked) -> Row {
        Row { attacked, untried: attacked.safe_squares(n) }
    }
}

impl Iterator for Solutions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        loop {
            let row = self.rows.last_mut()?;
            if row.untried != 0 {
                let column = row.untried.trailing_zeros();
                row.untried &= row.untried - 1;
                let below = Row::new(self.n, row.attacked.below(column));
                self.queens.push(column);
                self.rows.push(below);
                continue;
            }
            let is_full = self.queens.len() == self.n as usize;
            let solution = is_full.then(|| Board { columns: self.queens.clone() });
            self.rows.pop();
            self.queens.pop();
            if solution.is_some() {
                return solution;
            }
        }
    }
}
