//! N-Queens boards, searches and formats. It touches no files and starts no processes.
//!
//! Rows and columns count from 0. The empty board is a solution, so **N=0 has one solution**.
//!
//! ```
//! use queens_solver::{Method, solutions};
//!
//! assert_eq!(Method::Bitmask.count(8)?, 92);
//!
//! let first = solutions(4)?.next().unwrap();
//! assert_eq!(first.columns(), [1, 3, 0, 2]);
//! assert_eq!(first.rows(), [".Q..", "...Q", "Q...", "..Q."]);
//! # Ok::<(), queens_solver::Error>(())
//! ```

#![deny(unsafe_code)]

mod attack;
mod board;
mod construct;
pub mod fast;
mod format;
pub mod mistakes;
mod puzzle;
mod search;

pub use attack::{Attack, Line, Square};
pub use board::Board;
pub use construct::one_solution;
pub use format::{Flaw, Format, WriteError, verify};
pub use puzzle::Puzzle;
pub use search::{Effort, Method, Solutions, solutions};

/// A request that the solver cannot meet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The search would not finish on a board this large.
    #[error("N={n} is too large for this search: choose an N from 0 to {max}")]
    TooLarge {
        /// The size asked for.
        n: usize,
        /// The largest size accepted.
        max: usize,
    },
    /// A choice that cannot be met here.
    #[error("{0}")]
    Unavailable(String),
    /// A text is not a board.
    #[error("line {line}: {problem}")]
    Unreadable {
        /// Counted from 1.
        line: usize,
        /// What is wrong there, and how to mend it.
        problem: String,
    },
    /// A queen stands outside the board.
    #[error("the queen at {square} is off the board: rows and columns must be below {n}")]
    OffBoard {
        /// Where the queen is.
        square: Square,
        /// The size of the board.
        n: usize,
    },
}
