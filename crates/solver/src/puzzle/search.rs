//! Backtracking on the most constrained line. A dead end then shows as soon as any row or column
//! has no square left, not only when the search gets down to it.

use super::Puzzle;
use crate::{Board, Square};

/// A row of bits, with spare words at the end so that any 64 can be read at once.
#[derive(Clone, Debug)]
struct Bits(Vec<u64>);

impl Bits {
    fn new(length: usize) -> Bits {
        Bits(vec![0; length / 64 + 3])
    }

    fn flip(&mut self, index: usize) {
        self.0[index / 64] ^= 1 << (index % 64);
    }

    fn window(&self, start: usize) -> u64 {
        let pair = u128::from(self.0[start / 64]) | u128::from(self.0[start / 64 + 1]) << 64;
        (pair >> (start % 64)) as u64
    }
}

/// The board seen as rows, or transposed as columns. A square is a line and a place along it.
#[derive(Clone, Debug)]
struct View {
    n: usize,
    words: usize,
    /// For each line, its squares that are not blocked.
    allowed: Vec<u64>,
    /// The lines with no queen are a prefix of `order`; `rank` says where each line is in it.
    order: Vec<usize>,
    rank: Vec<usize>,
    places: Bits,
    differences: Bits,
    sums: Bits,
}

impl View {
    fn new(n: usize, blocked: impl Iterator<Item = (usize, usize)>) -> View {
        let words = n.div_ceil(64);
        let whole_line = (0..words).map(|word| u64::MAX >> (64 * (word + 1)).saturating_sub(n));
        let mut allowed = whole_line.collect::<Vec<_>>().repeat(n);
        blocked
            .for_each(|(line, place)| allowed[line * words + place / 64] &= !(1 << (place % 64)));
        let (order, rank) = ((0..n).collect(), (0..n).collect());
        View {
            n,
            words,
            allowed,
            order,
            rank,
            places: Bits::new(n),
            differences: Bits::new(2 * n),
            sums: Bits::new(2 * n),
        }
    }

    fn free(&self, line: usize, word: usize) -> u64 {
        let attacked = self.places.0[word]
            | self.differences.window(64 * word + self.n - line)
            | self.sums.window(64 * word + line);
        self.allowed[line * self.words + word] & !attacked
    }

    fn flip(&mut self, line: usize, place: usize) {
        self.places.flip(place);
        self.differences.flip(place + self.n - line);
        self.sums.flip(place + line);
    }

    /// Moves the line to just past the `open` that remain, where lifting will find it again.
    fn close(&mut self, line: usize, open: usize) {
        let (from, other) = (self.rank[line], self.order[open]);
        self.order.swap(from, open);
        (self.rank[other], self.rank[line]) = (from, open);
    }

    /// The open line with the fewest free squares, and how many; of equals, the most central.
    fn tightest(&self, open: usize) -> (u32, usize, usize) {
        let mut best = (u32::MAX, 0, 0);
        for &line in &self.order[..open] {
            let count = (0..self.words).map(|word| self.free(line, word).count_ones()).sum();
            best = best.min((count, (2 * line + 1).abs_diff(self.n), line));
            if count == 0 {
                break;
            }
        }
        best
    }
}

pub(super) struct Completions {
    n: usize,
    /// By rows, and by columns.
    views: [View; 2],
    queens: Vec<Square>,
    /// Squares yet to try, each with how many queens stand before it.
    pending: Vec<(usize, Square)>,
    /// Whether the queens as they stand have yet to be looked at.
    is_fresh: bool,
}

impl Completions {
    pub(super) fn new(puzzle: &Puzzle) -> Completions {
        let (n, blocked) = (puzzle.n, puzzle.blocked.iter());
        let views = [
            View::new(n, blocked.clone().map(|it| (it.row, it.column))),
            View::new(n, blocked.map(|it| (it.column, it.row))),
        ];
        let mut search =
            Completions { n, views, queens: Vec::new(), pending: Vec::new(), is_fresh: true };
        for &given in &puzzle.givens {
            let has_row = search.views[0].rank[given.row] < n - search.queens.len();
            search.is_fresh &= has_row
                && search.views[0].free(given.row, given.column / 64) >> (given.column % 64) & 1
                    == 1;
            if search.is_fresh {
                search.place(given);
            }
        }
        search
    }

    fn place(&mut self, queen: Square) {
        self.queens.push(queen);
        self.flip(queen);
        let open = self.n - self.queens.len();
        self.views[0].close(queen.row, open);
        self.views[1].close(queen.column, open);
    }

    fn flip(&mut self, Square { row, column }: Square) {
        self.views[0].flip(row, column);
        self.views[1].flip(column, row);
    }

    fn branch(&mut self) {
        let (depth, first) = (self.queens.len(), self.pending.len());
        let by_row = self.views[0].tightest(self.n - depth);
        let by_column = if by_row.0 > 1 { self.views[1].tightest(self.n - depth) } else { by_row };
        let (is_column, line) =
            if by_column < by_row { (true, by_column.2) } else { (false, by_row.2) };
        let view = &self.views[usize::from(is_column)];
        for word in 0..view.words {
            let mut free = view.free(line, word);
            while free != 0 {
                let place = 64 * word + free.trailing_zeros() as usize;
                free &= free - 1;
                let (row, column) = if is_column { (place, line) } else { (line, place) };
                self.pending.push((depth, Square { row, column }));
            }
        }
        // The middle is tried first: left for last, it is the hardest to fill.
        let from_middle = |index: usize| (2 * index + 1).abs_diff(self.n);
        self.pending[first..]
            .sort_by_key(|(_, it)| std::cmp::Reverse(from_middle(it.row) + from_middle(it.column)));
    }
}

impl Iterator for Completions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        loop {
            if std::mem::take(&mut self.is_fresh) {
                if self.queens.len() == self.n {
                    let mut columns = vec![0; self.n];
                    self.queens.iter().for_each(|queen| columns[queen.row] = queen.column as u32);
                    return Some(Board { columns });
                }
                self.branch();
            }
            let (depth, square) = self.pending.pop()?;
            while self.queens.len() > depth {
                let lifted = self.queens.pop()?;
                self.flip(lifted);
            }
            self.place(square);
            self.is_fresh = true;
        }
    }
}
