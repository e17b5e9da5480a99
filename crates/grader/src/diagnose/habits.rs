//! Evidence beside the answers: a second call, what was printed, an error, and how time grows.

use queens_solver::mistakes::Mistake;

use super::advice::Cause;
use super::{Finding, Sized};
use crate::judge::read_boards;
use crate::language::Language;
use crate::report::Verdict;

/// Over two sizes near N=8, a pruned search slows down about 20 times, and N! 56 times or more.
pub(super) const FACTORIAL_GROWTH: f64 = 38.0;

pub(super) fn state_kept() -> Finding {
    Finding::new(
        "Your function is right the first time that it is called, and wrong when it is called again.",
        [Cause::StateKept],
    )
}

pub(super) fn printed_answer(sizes: &[Sized]) -> Option<Finding> {
    let shows_answer = |size: &&Sized| {
        let printed = &size.outcome.stdout;
        let boards = read_boards(printed, size.n).map(|it| it.boards).unwrap_or_default();
        let mut last_numbers =
            printed.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).rev().take(2);
        match size.right_boards.is_empty() {
            true => {
                boards.len() == size.right_count
                    || last_numbers.any(|it| it.parse() == Ok(size.right_count))
            }
            false => boards == size.right_boards,
        }
    };
    let telling: Vec<&Sized> = sizes.iter().filter(|it| (4..=7).contains(&it.n)).collect();
    let holds = telling.len() > 1
        && telling.iter().all(|it| it.verdict() == Verdict::Wrong && shows_answer(it));
    let returns_little = telling.iter().all(|it| it.count().is_none_or(|count| count <= 1));
    let seen = "The right answer is in what your function printed, but it is not what the function returned.";
    (holds && returns_little).then(|| Finding::new(seen, [Cause::PrintsInsteadOfReturning]))
}

/// An index error at every real size. One that N=1 meets too has too many causes to name.
pub(super) fn index_error(sizes: &[Sized], language: &Language) -> Option<Finding> {
    let is_index_error = |size: &Sized| {
        let error = size.outcome.result.error.as_deref().unwrap_or_default();
        size.verdict() == Verdict::Crash
            && language.index_signs.iter().any(|sign| error.contains(sign))
    };
    let first = sizes.iter().find(|it| is_index_error(it))?;
    let mut real = sizes.iter().filter(|it| it.n >= 5).peekable();
    let holds = first.n > 1 && real.peek().is_some() && real.all(is_index_error);
    let seen = format!("From N={}, your code uses an index that is out of range.", first.n);
    holds.then(|| Finding::new(seen, [Cause::DiagonalOutOfRange, Cause::ScanOutOfRange]))
}

pub(super) fn growth(sizes: &[Sized], limit_seconds: f64) -> Option<Finding> {
    let finished = sizes.iter().take_while(|it| it.verdict() == Verdict::Pass).count();
    let stopped = sizes.get(finished).filter(|it| it.outcome.was_awake)?;
    let times: Vec<f64> =
        sizes[..finished].iter().filter_map(|it| it.outcome.result.time_ms).collect();
    // A program's times include its start, which is about all that the smallest case takes.
    let start = if sizes[0].outcome.seen.status.is_some() {
        times.iter().copied().fold(f64::MAX, f64::min)
    } else {
        0.0
    };
    let &[.., earlier, previous, last] = times.as_slice() else { return None };
    let [earlier, previous, last] = [earlier, previous, last].map(|time| (time - start).max(0.01));
    let was_due = match stopped.verdict() {
        // Otherwise it is a loop that never ends, at that size alone.
        Verdict::Timeout => 4.0 * last * (last / previous) > limit_seconds * 1000.0,
        Verdict::MemoryLimit => last > 50.0,
        _ => false,
    };
    let seen = format!(
        "Your answers are right below N={}, and the time grows about as fast as N! does.",
        stopped.n
    );
    (was_due && last / earlier > FACTORIAL_GROWTH && last / previous > 6.0)
        .then(|| Finding::new(seen, [Mistake::NoPruning]))
}
