//! From verdicts to points.

use crate::course::Case;
use crate::report::Verdict;

/// What is left of the score of code that is right only in a new process.
const STATE_KEPT_SHARE: f64 = 0.9;

/// `verdicts` holds one for each case.
pub(crate) fn score(
    points: f64,
    cases: &[Case],
    verdicts: &[Verdict],
    keeps_state: bool,
    penalty: f64,
) -> f64 {
    let passed = cases
        .iter()
        .zip(verdicts)
        .filter(|(_, verdict)| **verdict == Verdict::Pass)
        .map(|(case, _)| case);
    if passed.clone().all(|case| case.trivial || case.weight == 0.0) {
        return 0.0;
    }
    let total: f64 = cases.iter().map(|case| case.weight).sum();
    let earned = points * passed.map(|case| case.weight).sum::<f64>() / total;
    let share = if keeps_state { STATE_KEPT_SHARE } else { 1.0 };
    round((earned * share - penalty).max(0.0))
}

/// To two decimals, and never to a negative zero.
pub(crate) fn round(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
