//! Which queens attack each other, and along which line.

use std::fmt;

/// A square. Row 0 is at the top, and column 0 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Counted down from 0.
    pub row: usize,
    /// Counted rightwards from 0.
    pub column: usize,
}

/// A line along which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    /// Left and right.
    Row,
    /// Up and down.
    Column,
    /// Down to the right, where `row - column` is constant.
    Diagonal,
    /// Down to the left, where `row + column` is constant.
    AntiDiagonal,
}

/// Two queens that share a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The queen that was there first.
    pub first: Square,
    /// The queen that it attacks.
    pub second: Square,
    /// The line that they share.
    pub line: Line,
}

impl Square {
    /// The line that the two squares share, if any.
    ///
    /// ```
    /// use queens_solver::{Line, Square};
    ///
    /// let corner = Square { row: 0, column: 0 };
    /// assert_eq!(corner.line_to(Square { row: 3, column: 3 }), Some(Line::Diagonal));
    /// assert_eq!(corner.line_to(Square { row: 1, column: 2 }), None);
    /// ```
    pub fn line_to(self, other: Square) -> Option<Line> {
        if self.row == other.row {
            Some(Line::Row)
        } else if self.column == other.column {
            Some(Line::Column)
        } else if self.row.abs_diff(other.row) != self.column.abs_diff(other.column) {
            None
        } else if (self.row < other.row) == (self.column < other.column) {
            Some(Line::Diagonal)
        } else {
            Some(Line::AntiDiagonal)
        }
    }

    /// Where this square of an N by N board goes under one of the eight symmetries, 0 to 7. Its
    /// bits flip the columns (1), flip the rows (2), and then swap rows and columns (4).
    pub fn image(self, n: usize, symmetry: u8) -> Square {
        let flip = |bit: u8, index: usize| if symmetry & bit == 0 { index } else { n - 1 - index };
        let (row, column) = (flip(2, self.row), flip(1, self.column));
        if symmetry & 4 == 0 { Square { row, column } } else { Square { row: column, column: row } }
    }
}

/// The first queen that an earlier one attacks, in linear time. All must be on the board.
pub(crate) fn first_attack(
    n: usize,
    queens: impl Iterator<Item = Square> + Clone,
) -> Option<Attack> {
    // One bit per line: the rows, the columns, then each family of diagonals.
    let mut taken = vec![0_u64; (6 * n).div_ceil(64)];
    let second = queens.clone().find(|&Square { row, column }| {
        let lines = [row, n + column, 3 * n + row - column, 4 * n + row + column];
        lines.into_iter().any(|line| {
            let (word, bit) = (&mut taken[line / 64], 1 << (line % 64));
            let was_taken = *word & bit != 0;
            *word |= bit;
            was_taken
        })
    })?;
    queens
        .into_iter()
        .find_map(|first| Some(Attack { first, second, line: first.line_to(second)? }))
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Line::Row => "row",
            Line::Column => "column",
            Line::Diagonal => "down-right diagonal",
            Line::AntiDiagonal => "down-left diagonal",
        })
    }
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the queens at {} and {} share a {}", self.first, self.second, self.line)
    }
}
