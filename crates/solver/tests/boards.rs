//! Validation, against a check of every pair of queens.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens_solver::{Board, Error, Line, Square};

fn shared_line(columns: &[u32], above: usize, below: usize) -> Option<Line> {
    match (i64::from(columns[below]) - i64::from(columns[above]), (below - above) as i64) {
        (0, _) => Some(Line::Column),
        (across, down) if across == down => Some(Line::Diagonal),
        (across, down) if across == -down => Some(Line::AntiDiagonal),
        _ => None,
    }
}

fn any_columns() -> impl Strategy<Value = Vec<u32>> {
    (1..12_u32).prop_flat_map(|n| {
        let permutation = Just((0..n).collect::<Vec<_>>()).prop_shuffle();
        prop_oneof![permutation, prop::collection::vec(0..n, n as usize)]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2_000)
    })]

    #[test]
    fn the_attack_is_the_topmost_one(columns in any_columns()) {
        let expected = (0..columns.len())
            .flat_map(|below| (0..below).map(move |above| (above, below)))
            .find_map(|(above, below)| Some((above, below, shared_line(&columns, above, below)?)));
        let attack = Board::new(columns).unwrap().attack();
        prop_assert_eq!(attack.map(|it| (it.first.row, it.second.row, it.line)), expected);
    }
}

#[test]
fn a_queen_off_the_board_is_refused() {
    let square = Square { row: 1, column: 2 };
    assert_eq!(Board::new(vec![0, 2]), Err(Error::OffBoard { square, n: 2 }));
}
