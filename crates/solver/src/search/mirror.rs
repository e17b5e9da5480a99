//! Mirror symmetry: a solution's reflection is a solution, so search half of the top row.
//!
//! The middle column of an odd board is its own reflection. Searching it finds both boards of
//! each pair, so those are not reflected again.

use std::ops::ControlFlow;

use super::bitmask::{self, Attacked};
use super::{Tally, Visit};

pub(super) fn search(n: u32, tally: &mut Tally<impl Visit>) -> ControlFlow<()> {
    if n == 0 {
        return bitmask::search(n, tally);
    }
    tally.effort.calls += 1;
    for column in 0..n / 2 {
        search_below_and_reflect(n, column, tally)?;
    }
    if n % 2 == 1 {
        search_below(n, n / 2, tally)?;
    }
    ControlFlow::Continue(())
}

/// Finds the solutions whose top queen stands in `column`.
fn search_below(n: u32, column: u32, tally: &mut Tally<impl Visit>) -> ControlFlow<()> {
    tally.effort.squares_tried += 1;
    bitmask::fill(n, Attacked::default().below(column), &mut vec![column], tally)
}

fn search_below_and_reflect(n: u32, column: u32, tally: &mut Tally<impl Visit>) -> ControlFlow<()> {
    let mut reflecting = Tally {
        effort: Default::default(),
        visit: |queens: &[u32]| {
            let reflection: Vec<u32> = queens.iter().map(|column| n - 1 - column).collect();
            tally.found(queens)?;
            tally.found(&reflection)
        },
    };
    let flow = search_below(n, column, &mut reflecting);
    let spent = reflecting.effort;
    tally.effort.calls += spent.calls;
    tally.effort.squares_tried += spent.squares_tried;
    flow
}
