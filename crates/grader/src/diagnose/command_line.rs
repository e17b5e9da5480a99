//! The mistakes of a whole program: its checks of the arguments, and the form of its output.

use super::advice::Cause;
use super::{Finding, Sized};
use crate::course::{Case, Expected};
use crate::report::Verdict;
use crate::run::Outcome;

pub(super) fn format(sizes: &[Sized]) -> Option<Finding> {
    let readable: Vec<&Sized> = sizes.iter().filter(|it| it.boards().is_some()).collect();
    let is_misprinted = |size: &&Sized| {
        let seen = &size.outcome.seen;
        size.verdict() == Verdict::Wrong
            && seen.status == Some(0)
            && seen.boards.as_ref().is_some_and(|it| !it.is_one_based)
    };
    let holds = readable.iter().any(is_misprinted) && !readable.iter().any(|it| it.is_wrong());
    holds.then(|| {
        Finding::new(
            "Your queens are right, but the output is not exactly what was asked for.",
            [Cause::WrongFormat],
        )
    })
}

pub(super) fn checks(cases: &[Case], outcomes: &[Outcome]) -> Vec<Finding> {
    let with_lines = |(case, outcome): (&'_ Case, &'_ Outcome)| match &case.expected {
        Expected::Message { any_of, .. } => Some((
            case.name.clone(),
            any_of.clone(),
            outcome.result.verdict,
            outcome.stdout.clone(),
        )),
        Expected::Answer(_) => None,
    };
    let checks: Vec<_> = cases.iter().zip(outcomes).filter_map(with_lines).collect();
    let is_alive =
        outcomes.iter().any(|it| it.result.verdict == Verdict::Pass || !it.stdout.is_empty());
    // A crash on good arguments too says nothing about the checks.
    let can_search =
        cases.iter().zip(outcomes).any(|(case, it)| case.answer().is_some() && it.answered);
    let finding = |(name, due, verdict, printed): &(String, Vec<String>, Verdict, String)| {
        let printed = printed.trim_end().to_owned();
        let is_anothers =
            !due.contains(&printed) && checks.iter().any(|(_, lines, ..)| lines.contains(&printed));
        match verdict {
            Verdict::Wrong if is_anothers => Some(Finding::new(
                format!("With {name}, your program prints the message of another check."),
                [Cause::CheckOrder],
            )),
            Verdict::Wrong if is_alive => Some(Finding::new(
                format!("With {name}, your program does not refuse in the way that is asked for."),
                [Cause::WrongMessage],
            )),
            Verdict::Crash if can_search && printed.is_empty() => Some(Finding::new(
                format!("With {name}, your program crashes before it prints its message."),
                [Cause::CheckOrder],
            )),
            Verdict::Crash if can_search => Some(Finding::new(
                format!("With {name}, your program prints a message and then carries on."),
                [Cause::WrongMessage],
            )),
            _ => None,
        }
    };
    checks.iter().filter_map(finding).collect()
}
