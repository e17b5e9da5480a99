//! A case that must be answered several times faster than the starter answers it.

use super::{Built, Fault, Outcome};
use crate::course::{Case, Manifest};
use crate::report::{CaseResult, Verdict};

/// Other work on the machine can only slow a run down, so the best of a few is the truest.
const ROUNDS: usize = 3;

impl Built<'_> {
    /// Both run in turns, each time in a new process. Loading counts, so nothing can be worked out early.
    pub(super) fn race(
        &self,
        starter: &Built,
        manifest: &Manifest,
        case: &Case,
        needed: f64,
    ) -> Result<Outcome, Fault> {
        let (mut starters_best, mut best) = (f64::MAX, None::<Outcome>);
        for _ in 0..ROUNDS {
            let ours = self.call_alone(manifest, case)?;
            if !ours.passed() {
                return Ok(ours);
            }
            let theirs = starter.call_alone(manifest, case)?;
            if !theirs.passed() {
                let cause = &theirs.result.message;
                return Err(Fault(format!(
                    "The starter, which the work is timed against, failed: {cause} Run `check`."
                )));
            }
            starters_best = starters_best.min(theirs.process_ms);
            best = best.filter(|it| it.process_ms < ours.process_ms).or(Some(ours));
        }
        let mut outcome = best.unwrap_or_default();
        // Rounded down, so that what is shown never reaches a target that was missed.
        let speedup = (100.0 * starters_best / outcome.process_ms.max(0.01)).floor() / 100.0;
        let (verdict, message) = match speedup >= needed {
            true => (Verdict::Pass, String::new()),
            false => (
                Verdict::Timeout,
                format!(
                    "The answer is right, but it must come {needed} times as fast as the starter's."
                ),
            ),
        };
        outcome.result = CaseResult {
            speedup: Some(speedup),
            // A near miss deserves another try at the next regrade.
            is_fickle: (0.8 * needed..needed).contains(&speedup),
            time_ms: outcome.result.time_ms,
            ..CaseResult::new(verdict, message)
        };
        Ok(outcome)
    }
}
