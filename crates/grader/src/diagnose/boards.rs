//! Reasons from the boards themselves, which explains variants that no faulty search lists.

use std::collections::HashSet;

use queens_solver::mistakes::Mistake;
use queens_solver::{Attack, Line};

use super::advice::Cause;
use super::{Finding, Sized};
use crate::judge::Placement;

/// The sizes that have solutions to get wrong, and whose boards could be read.
fn readable<'a>(sizes: &'a [Sized]) -> Vec<(&'a Sized<'a>, &'a [Placement])> {
    sizes.iter().filter(|it| it.n >= 4).filter_map(|it| Some((it, it.boards()?))).collect()
}

fn has_repeats(boards: &[Placement]) -> bool {
    boards.windows(2).any(|pair| pair[0] == pair[1])
}

/// As many boards as there are solutions, but copies of one another.
pub(super) fn shared(sizes: &[Sized]) -> Option<Finding> {
    let telling = sizes.iter().filter(|it| it.right_count > 1);
    let items: Vec<_> = telling.filter_map(|it| Some((it, it.outcome.seen.items?))).collect();
    let repeating = items.iter().filter(|(_, items)| items.distinct < items.total).count();
    let holds = repeating >= 2 && items.iter().all(|(size, items)| items.total == size.right_count);
    let seen = "You have the right number of boards, but they are copies of one another.";
    holds.then(|| Finding::new(seen, [Cause::SharedBoard]))
}

pub(super) fn one_based(sizes: &[Sized]) -> Option<Finding> {
    let readable = readable(sizes);
    let is_shifted = |(size, _): &(&Sized, _)| {
        size.outcome.seen.boards.as_ref().is_some_and(|it| it.is_one_based)
    };
    // Drawn on a board that counts from 0, the last line of queens falls off, or wraps around.
    let has_lost_a_line = |(size, boards): &(&Sized, &[Placement])| {
        [(0, 1), (1, 0), (1, 1)].into_iter().any(|by| {
            [false, true].into_iter().any(|wraps| {
                let mut shifted: Vec<Placement> =
                    size.right_boards.iter().map(|it| it.shifted(by, wraps)).collect();
                shifted.sort_unstable();
                shifted == *boards && size.is_wrong()
            })
        })
    };
    let holds = readable.iter().filter(|it| is_shifted(it) || has_lost_a_line(it)).count() >= 2;
    holds.then(|| {
        Finding::new(
            "Your queens are one square too far down or to the right.",
            [Cause::CountsFromOne],
        )
    })
}

pub(super) fn reason(sizes: &[Sized]) -> Option<Finding> {
    let readable = readable(sizes);
    if readable.len() < 2 || !readable.iter().any(|(size, _)| size.is_wrong()) {
        return None;
    }
    let faulty: Vec<&Placement> =
        readable.iter().flat_map(|(_, it)| *it).filter(|it| !it.is_solution()).collect();
    let (seen, mistake) = if faulty.is_empty() {
        of_solutions(&readable)?
    } else if faulty.iter().all(|it| it.queens.len() > it.n) {
        (
            "Some of your boards hold more than N queens, left over from earlier tries.",
            Mistake::NoUndo,
        )
    } else if faulty.iter().all(|it| it.queens.len() + 1 == it.n && it.attacks().next().is_none()) {
        ("Your boards are each one queen short.", Mistake::BaseCase)
    } else {
        // A check that lets too much through still finds every solution.
        let finds_all = |(size, boards): &(&Sized, &[Placement])| {
            size.right_boards.iter().all(|it| boards.binary_search(it).is_ok())
        };
        let is_too_lenient =
            readable.iter().all(finds_all) && faulty.iter().all(|it| it.queens.len() == it.n);
        of_attacks(&faulty).filter(|_| is_too_lenient)?
    };
    Some(Finding::new(seen, [mistake]))
}

/// Every board is a solution, but some are missing or repeated.
fn of_solutions(readable: &[(&Sized, &[Placement])]) -> Option<(&'static str, Mistake)> {
    let covers_by_symmetry = |(size, boards): &(&Sized, &[Placement])| {
        let images: HashSet<Placement> =
            boards.iter().flat_map(|it| (0..8).map(|by| it.image(by))).collect();
        images.len() == size.right_count && 4 * boards.len() <= 3 * size.right_count
    };
    let errs_in_the_middle = |(size, boards): &(&Sized, &[Placement])| {
        let copies = |board: &Placement| boards.iter().filter(|it| *it == board).count();
        let starts_in_the_middle = |board: &Placement| {
            size.n % 2 == 1
                && board
                    .queens
                    .iter()
                    .any(|it| it.row.min(it.column) == 0 && it.row + it.column == size.n / 2)
        };
        size.right_boards.iter().all(|board| copies(board) == 1 || starts_in_the_middle(board))
    };
    if readable.iter().all(errs_in_the_middle) {
        Some((
            "Even sizes are right, and on odd ones only the boards that start in the middle are off.",
            Mistake::MirrorMiddle,
        ))
    } else if readable.iter().any(|(_, boards)| has_repeats(boards)) {
        Some((
            "Every board of yours is a solution, but they come more than once.",
            Mistake::Duplicates,
        ))
    } else if readable.iter().all(|(_, boards)| boards.len() == 1) {
        Some(("For each N you give one right board, and no more.", Mistake::StopsAtFirst))
    } else if readable.iter().all(covers_by_symmetry) {
        Some((
            "Every missing board is a reflection or a turn of one of yours.",
            Mistake::MirrorsRemoved,
        ))
    } else {
        None
    }
}

/// What the attacks that got through have in common.
fn of_attacks(faulty: &[&Placement]) -> Option<(&'static str, Mistake)> {
    let attacks: Vec<(usize, Attack)> =
        faulty.iter().flat_map(|it| it.attacks().map(|attack| (it.n, attack))).collect();
    let all = |holds: &dyn Fn(usize, &Attack) -> bool| {
        attacks.iter().all(|(n, attack)| holds(*n, attack))
    };
    let distance = |it: &Attack| {
        (it.second.row - it.first.row).max(it.second.column.abs_diff(it.first.column))
    };
    let is_straight = |it: &Attack| matches!(it.line, Line::Row | Line::Column);
    let touches_an_edge = |n: usize, it: &Attack| {
        let edges = [0, n - 1];
        let is_end = |along: Line, row, column| {
            (along != Line::Row && edges.contains(&row))
                || (along != Line::Column && edges.contains(&column))
        };
        [it.first, it.second].iter().any(|queen| is_end(it.line, queen.row, queen.column))
    };
    Some(if all(&touches_an_edge) {
        (
            "In every attack that you let through, one queen stands on the edge of the board.",
            Mistake::ScanBounds,
        )
    } else if all(&|_, it| distance(it) == 1) {
        ("The attacks that you let through are all between queens that touch.", Mistake::ScanBounds)
    } else if all(&|_, it| distance(it) > 1 && !is_straight(it)) {
        (
            "Your queens never touch, but some share a diagonal from further away.",
            Mistake::AdjacentOnly,
        )
    } else if all(&|_, it| is_straight(it)) {
        (
            "Your queens never share a diagonal, but some share a column or a row.",
            Mistake::NoColumnCheck,
        )
    } else if all(&|_, it| it.line == Line::Diagonal) || all(&|_, it| it.line == Line::AntiDiagonal)
    {
        (
            "The attacks that you let through all run along diagonals of one direction.",
            Mistake::OneDiagonal,
        )
    } else if all(&|_, it| distance(it) > 1) {
        (
            "Your queens avoid the one placed just before, but not always the earlier ones.",
            Mistake::UndoClearsTooMuch,
        )
    } else {
        return None;
    })
}
