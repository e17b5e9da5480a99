//! Names the mistake, from what the code did and never from its source, so it works in every
//! language. Where the evidence fits nothing, it says nothing.

mod advice;
mod boards;
mod command_line;
mod counts;
mod habits;
mod one_board;
mod twins;

use queens_solver::mistakes::Mistake;

use crate::course::{Case, Exercise, Kind, Problem};
use crate::judge::{Placement, expected_boards};
use crate::language::Language;
use crate::report::{Diagnosis, Drawing, Verdict};
use crate::run::{Outcome, Run};
use advice::Cause;

const MAX_DIAGNOSES: usize = 3;

/// What was seen, and the mistakes that would each explain it, the likeliest first.
struct Finding {
    /// One sentence.
    seen: String,
    causes: Vec<Cause>,
    drawing: Option<Drawing>,
}

impl Finding {
    fn new<C: Into<Cause>>(
        seen: impl Into<String>,
        causes: impl IntoIterator<Item = C>,
    ) -> Finding {
        Finding {
            seen: seen.into(),
            causes: causes.into_iter().map(Into::into).collect(),
            drawing: None,
        }
    }
}

/// What happened for one board size.
struct Sized<'a> {
    n: usize,
    outcome: &'a Outcome,
    right_count: usize,
    /// Sorted; empty when the exercise only counts.
    right_boards: Vec<Placement>,
}

impl Sized<'_> {
    /// How many solutions it claimed.
    fn count(&self) -> Option<usize> {
        let seen = &self.outcome.seen;
        self.boards().map(<[_]>::len).or_else(|| seen.number?.try_into().ok())
    }

    fn boards(&self) -> Option<&[Placement]> {
        self.outcome.seen.boards.as_ref().map(|it| it.boards.as_slice())
    }

    /// Whether its count or its queens are wrong, whatever their form.
    fn is_wrong(&self) -> bool {
        match self.boards() {
            Some(boards) => boards != self.right_boards,
            None => self.count().is_some_and(|count| count != self.right_count),
        }
    }

    fn verdict(&self) -> Verdict {
        self.outcome.result.verdict
    }
}

/// At most three, the likeliest first; none for right code.
pub(crate) fn diagnose(exercise: &Exercise, run: &Run, language: &Language) -> Vec<Diagnosis> {
    let mut findings = Vec::new();
    findings.extend(run.state_kept.as_ref().map(|_| habits::state_kept()));
    let (cases, _) = exercise.shown_and_hidden(language);
    if run.outcomes[..cases.len()].iter().any(|it| it.result.failed()) {
        let is_program = exercise.manifest.kind == Kind::Program;
        let sizes = sizes(exercise.manifest.answers, cases, run);
        if exercise.manifest.answers == Some(Problem::Solvable) {
            findings.extend(one_board::reason(cases, &run.outcomes));
        }
        let of_answers = habits::printed_answer(&sizes)
            .filter(|_| !is_program)
            .or_else(|| boards::shared(&sizes))
            .or_else(|| boards::one_based(&sizes))
            .or_else(|| twins::find(&sizes))
            .or_else(|| boards::reason(&sizes))
            .or_else(|| counts::reason(&sizes))
            .or_else(|| habits::index_error(&sizes, language))
            .or_else(|| habits::growth(&sizes, exercise.manifest.limits.case_seconds));
        findings.extend(of_answers);
        if is_program {
            findings.extend(command_line::format(&sizes));
            findings.extend(command_line::checks(cases, &run.outcomes));
        }
    }
    // Each finding's first cause comes before any finding's look-alikes.
    let mut ranked: Vec<(usize, Diagnosis)> =
        findings.into_iter().flat_map(advice::explain).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let mut diagnoses: Vec<Diagnosis> = Vec::new();
    for (_, diagnosis) in ranked {
        if diagnoses.len() < MAX_DIAGNOSES && diagnoses.iter().all(|it| it.id != diagnosis.id) {
            diagnoses.push(diagnosis);
        }
    }
    diagnoses
}

/// Empty unless the exercise is to count or list the solutions of N-Queens.
fn sizes<'a>(problem: Option<Problem>, cases: &[Case], run: &'a Run) -> Vec<Sized<'a>> {
    let sized = |(case, outcome): (&Case, &'a Outcome)| {
        let (n, answer) = (case.size()?, case.answer()?);
        let (right_count, right_boards) = match problem? {
            Problem::Solvable | Problem::Examples => return None,
            Problem::Count => (answer.as_u64()? as usize, Vec::new()),
            Problem::Boards => (answer.as_array()?.len(), expected_boards(answer, n)),
        };
        Some(Sized { n, outcome, right_count, right_boards })
    };
    cases.iter().zip(&run.outcomes).filter_map(sized).collect()
}

/// "Your counts run 1, 1, 3, 7 where they should run 1, 0, 0, 2", as far as shows the difference.
fn describe_counts(sizes: &[Sized]) -> String {
    let answered: Vec<&Sized> = sizes.iter().filter(|it| it.count().is_some()).collect();
    let first_wrong = answered.iter().position(|it| it.is_wrong()).unwrap_or(0);
    let shown = &answered[..answered.len().min((first_wrong + 2).max(5))];
    let listed = |count: fn(&Sized) -> usize| {
        shown.iter().map(|it| count(it).to_string()).collect::<Vec<_>>().join(", ")
    };
    format!(
        "{}, your {} run {} where they should run {}.",
        match shown.is_sorted_by(|a, b| a.n + 1 == b.n) {
            true => format!("From N={}", shown.first().map_or(1, |it| it.n)),
            false => format!("For N={}", listed(|it| it.n)),
        },
        if shown.iter().any(|it| it.boards().is_some()) { "numbers of boards" } else { "counts" },
        listed(|it| it.count().unwrap_or(0)),
        listed(|it| it.right_count),
    )
}

impl From<Mistake> for Cause {
    fn from(mistake: Mistake) -> Cause {
        Cause::Search(mistake)
    }
}
