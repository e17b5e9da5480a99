//! Completing, constructing and verifying, against the readable search.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens_solver::{Board, Flaw, Format, Puzzle, Square, one_solution, solutions, verify};

const TEXT_FORMATS: [Format; 6] =
    [Format::Grid, Format::Strings, Format::Pairs, Format::Columns, Format::Matrix, Format::Json];

fn squares(n: usize, most: usize) -> impl Strategy<Value = Vec<Square>> {
    prop::collection::vec((0..n, 0..n).prop_map(|(row, column)| Square { row, column }), 0..=most)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::with_cases(500) })]

    #[test]
    fn completions_are_the_solutions_that_fit(
        (n, mut givens, blocked) in (1..9_usize).prop_flat_map(|n| (Just(n), squares(n, 3), squares(n, 8)))
    ) {
        givens.sort();
        givens.dedup();
        let has = |board: &Board, square: &Square| board.columns()[square.row] as usize == square.column;
        let fits = |board: &Board| givens.iter().all(|it| has(board, it)) && !blocked.iter().any(|it| has(board, it));
        let expected: Vec<Board> = solutions(n).unwrap().filter(fits).collect();
        let puzzle = Puzzle::new(n, givens, blocked).unwrap();
        prop_assert_eq!(puzzle.count(), expected.len() as u64);
        let mut found: Vec<Board> = puzzle.solutions().collect();
        found.sort();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn verify_reads_back_every_format(columns in (3..9_u32).prop_flat_map(|n| prop::collection::vec(0..n, n as usize))) {
        let boards = [Board::new(columns).unwrap(), one_solution(5).unwrap().unwrap()];
        for format in TEXT_FORMATS {
            let mut text = Vec::new();
            format.write(boards.clone(), &mut text).unwrap();
            let flaws = verify(std::str::from_utf8(&text).unwrap()).unwrap();
            prop_assert_eq!(flaws, [boards[0].attack().map(Flaw::Attack), None], "{:?}", format);
        }
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "[\\[\\]\"Qx.,0129 \né-]{0,30}") {
        match verify(&text) {
 Ok(flaws) => prop_assert!(flaws.len() <= text.len()),
 Err(error) => prop_assert!(error.to_string().starts_with("line "), "{}", error),
}
        prop_assert!(text.parse::<Puzzle>().map_or(true, |it| it.solutions().all(|board| board.attack().is_none())));
    }
}

#[test]
fn the_smallest_board_verifies_in_every_format() {
    for format in TEXT_FORMATS {
        let mut text = Vec::new();
        format.write(solutions(1).unwrap(), &mut text).unwrap();
        assert_eq!(verify(std::str::from_utf8(&text).unwrap()).unwrap(), [None], "{format:?}");
    }
}

#[test]
fn verify_names_what_is_not_an_attack() {
    assert_eq!(verify("Q..\n...\n.Q.").unwrap(), [Some(Flaw::EmptyRow(1))]);
    assert_eq!(verify("2 4 1 3").unwrap(), [Some(Flaw::OffBoard(Square { row: 1, column: 4 }))]);
    assert!(
        verify("1 3 0 2\n\n1 3 zero 2").unwrap_err().to_string().starts_with("line 3: \"zero\"")
    );
    assert!(verify("[[0, 1], [1, 3]").is_err());
}

#[test]
fn every_size_has_its_board() {
    for n in (0..400).chain(99_995..=100_000) {
        let board = one_solution(n).unwrap();
        assert_eq!(
            board.map(|it| (it.size(), it.attack())),
            (n != 2 && n != 3).then_some((n, None))
        );
    }
    assert_eq!(one_solution(8).unwrap().unwrap().columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
}

#[test]
fn large_boards_are_completed_with_givens_in_any_row() {
    for n in [64, 65, 100, 200] {
        let givens: Vec<Square> =
            one_solution(n).unwrap().unwrap().queens().filter(|it| it.row * 7 % 11 < 5).collect();
        let board = Puzzle::new(n, givens.clone(), Vec::new()).unwrap().solutions().next().unwrap();
        assert!(
            board.attack().is_none()
                && givens.iter().all(|it| board.columns()[it.row] as usize == it.column)
        );
    }
}

#[test]
fn roomy_boards_that_trap_a_plain_search_are_completed() {
    for (n, step) in (32..120).step_by(3).map(|n| (n, 17)).chain([(1_000, 97)]) {
        let givens: Vec<Square> =
            one_solution(n).unwrap().unwrap().queens().step_by(step).collect();
        let blocked: Vec<Square> = (0..n)
            .map(|it| Square { row: it, column: it })
            .filter(|it| !givens.contains(it))
            .collect();
        let boards: Vec<Board> =
            Puzzle::new(n, givens.clone(), blocked.clone()).unwrap().solutions().take(2).collect();
        assert_ne!(boards[0], boards[1]);
        for board in boards {
            let has = |it: &Square| board.columns()[it.row] as usize == it.column;
            assert!(
                board.attack().is_none() && givens.iter().all(has) && !blocked.iter().any(has),
                "{n}"
            );
        }
    }
}

#[test]
fn hard_boards_lose_no_solution_when_the_search_begins_again() {
    let (n, mut solvable) = (15, 0);
    for seed in 0..60_usize {
        let lines: Vec<usize> = (0..10 + seed % 6)
            .map(|it| ((seed * 18 + it + 1).wrapping_mul(2_654_435_761) >> 7) % (4 * n))
            .collect();
        let squares = (0..n * n).map(|it| Square { row: it / n, column: it % n });
        let blocked: Vec<Square> = squares
            .filter(|it| {
                lines.contains(&(it.row + it.column))
                    || lines.contains(&(3 * n + it.row - it.column))
            })
            .collect();
        fn plain(n: usize, blocked: &[Vec<bool>], row: usize, taken: &mut [bool]) -> usize {
            let ways = |column: usize| {
                let lines = [column, n + row + column, 4 * n + row - column];
                if blocked[row][column] || lines.iter().any(|&it| taken[it]) {
                    return 0;
                }
                lines.iter().for_each(|&it| taken[it] = true);
                let ways = plain(n, blocked, row + 1, taken);
                lines.iter().for_each(|&it| taken[it] = false);
                ways
            };
            if row == n { 1 } else { (0..n).map(ways).sum() }
        }
        let grid: Vec<Vec<bool>> = (0..n)
            .map(|row| (0..n).map(|column| blocked.contains(&Square { row, column })).collect())
            .collect();
        let (expected, puzzle) =
            (plain(n, &grid, 0, &mut [false; 80]), Puzzle::new(n, Vec::new(), blocked).unwrap());
        assert_eq!([puzzle.solutions().count(), puzzle.count() as usize], [expected; 2]);
        solvable += usize::from(expected > 0);
    }
    assert!((1..60).contains(&solvable), "{solvable}");
}
