//! The faulty searches, against counts from independent re-creations of each mistake.

use std::ops::ControlFlow;

use queens_solver::mistakes::{Mistake, Search, Step};
use queens_solver::{Method, solutions};

fn counts(search: Search) -> Vec<usize> {
    (1..=7).map(|n| search.boards(n, usize::MAX).unwrap().len()).collect()
}

#[test]
fn each_known_sequence_is_some_variant_of_its_mistake() {
    use Mistake::*;
    for (mistake, known) in [
        (NoDiagonalCheck, [1, 2, 6, 24, 120, 720, 5040]),
        (OneDiagonal, [1, 1, 3, 7, 23, 83, 405]),
        (NoColumnCheck, [1, 2, 5, 24, 125, 796, 5635]),
        (AdjacentOnly, [1, 0, 0, 2, 14, 90, 646]),
        (ScanBounds, [1, 4, 12, 40, 122, 518, 2624]),
        (ScanBounds, [1, 4, 6, 16, 60, 240, 658]),
        (ScanBounds, [1, 1, 1, 3, 10, 18, 58]),
        (UndoClearsTooMuch, [1, 0, 0, 2, 15, 229, 4387]),
        (NoUndo, [1, 0, 0, 0, 1, 0, 0]),
        (NoUndo, [1, 0, 0, 0, 1, 0, 1]),
        (SharedDiagonalSet, [1, 0, 0, 0, 4, 0, 2]),
        (DiagonalIndex, [1, 0, 0, 0, 4, 0, 0]),
        (DiagonalIndex, [1, 0, 0, 0, 10, 0, 32]),
        (NoBacktracking, [1, 0, 0, 2, 4, 0, 1]),
        (StopsAtFirst, [1, 0, 0, 1, 1, 1, 1]),
        (MirrorsRemoved, [1, 0, 0, 1, 2, 1, 6]),
        (MirrorMiddle, [0, 0, 0, 2, 8, 4, 34]),
        (MirrorMiddle, [2, 0, 0, 2, 12, 4, 46]),
        (BaseCase, [1, 2, 2, 4, 12, 40, 94]),
        (Duplicates, [1, 0, 0, 48, 1200, 2880, 201_600]),
        (NoPruning, [1, 0, 0, 2, 10, 4, 40]),
    ] {
        let variants: Vec<_> = mistake.searches().into_iter().map(counts).collect();
        assert!(variants.contains(&known.to_vec()), "{mistake:?}: {variants:?}");
    }
}

#[test]
fn each_mistakes_typical_variant_goes_wrong() {
    for &mistake in Mistake::ALL.iter().filter(|&&it| it != Mistake::NoPruning) {
        assert_ne!(counts(mistake.searches()[0]), counts(Search::RIGHT), "{mistake:?}");
    }
}

#[test]
fn the_right_trace_is_the_three_set_search() {
    let (mut tried, mut placed, mut boards) = (0, 0, Vec::new());
    let flow = Search::RIGHT.trace(8, |step, beliefs| {
        match step {
            Step::Reject { square, attacker, line } => {
                tried += 1;
                assert_eq!(attacker.line_to(square), Some(line));
                assert!(
                    beliefs.masks(square.row).iter().any(|mask| mask >> square.column & 1 == 1)
                );
            }
            Step::Place(square) => {
                (tried, placed) = (tried + 1, placed + 1);
                assert!(beliefs.sets().unwrap().iter().all(|set| set.len() == square.row + 1));
            }
            Step::Record(queens) => boards.push(queens),
            _ => {}
        }
        ControlFlow::Continue(())
    });
    let effort = Method::Sets.effort(8).unwrap();
    assert_eq!(
        (flow, tried, placed + 1),
        (ControlFlow::Continue(()), effort.squares_tried, effort.calls)
    );
    assert_eq!(
        boards,
        solutions(8).unwrap().map(|it| it.queens().collect::<Vec<_>>()).collect::<Vec<_>>()
    );
}

#[test]
fn a_search_gives_up_past_its_budget_or_size() {
    assert_eq!(Search::RIGHT.boards(8, 100), None);
    assert_eq!(Search::RIGHT.boards(17, usize::MAX), None);
    for search in Mistake::ALL.iter().flat_map(|it| it.searches()) {
        assert!(search.boards(16, 2_000).is_none_or(|boards| boards.len() < 2_000));
    }
}
