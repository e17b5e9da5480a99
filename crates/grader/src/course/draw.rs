//! Boards to complete, drawn from the seed, so that no table of answers can pass.

use queens_solver::{Puzzle, Square};
use serde::Deserialize;

use crate::digest::Digest;
use crate::judge::Placement;

pub(super) const SIZES: std::ops::RangeInclusive<usize> = 6..=12;

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Draw {
    pub(super) n: usize,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Kind {
    Solvable,
    /// No two givens attack, and yet there is no solution.
    Unsolvable,
    Attacking,
}

impl Draw {
    /// The same seed and case give the same rows in every version of the kit.
    pub(super) fn rows(self, seed: u64, case: &str) -> Vec<String> {
        let n = self.n;
        let random = |attempt: usize, index: usize| {
            let digest = Digest::new().add(format!("{seed} {attempt} {index}")).add(case).finish();
            usize::from_str_radix(&digest[..6], 16).unwrap_or(0)
        };
        let attempt = |attempt| {
            // Never in the top row, so that carrying on below the givens is not enough.
            let square = |index| Square {
                row: 1 + random(attempt, 2 * index) % (n - 1),
                column: random(attempt, 2 * index + 1) % n,
            };
            let placement =
                Placement::new(n, (0..2 + random(attempt, 99) % (n / 4)).map(square).collect())?;
            let puzzle = Puzzle::new(n, placement.queens.clone(), Vec::new()).ok()?;
            let kind = match puzzle.attack() {
                Some(attack) if attack.first == attack.second => return None,
                Some(_) => Kind::Attacking,
                None if puzzle.solutions().next().is_some() => Kind::Solvable,
                None => Kind::Unsolvable,
            };
            (kind == self.kind).then(|| placement.draw("").rows)
        };
        (0..).find_map(attempt).unwrap_or_default()
    }
}
