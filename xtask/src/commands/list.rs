use std::io::Write;

use anstyle::Style;
use queens_grader::{Intake, Verdict, printable};

use crate::course::Choice;
use crate::desk::{Desk, file_name};
use crate::terminal::{GREEN, RED, invocation};
use crate::{Status, unless_pipe_closed};

pub(crate) fn run(choice: &Choice) -> anyhow::Result<Status> {
    let course = choice.open(&[], 0)?;
    let desk = Desk::find(&course);
    let paths = Vec::from_iter(Some(desk.submissions()).filter(|it| it.is_dir()));
    let intake = Intake::from_paths(&course, course.select(&[])?, &paths, desk.student(&course))?;
    let width = course.exercises().iter().map(|it| it.name().len()).max().unwrap_or(0);
    let (mut text, mut has_ungraded_work) = (String::new(), false);
    for exercise in course.exercises() {
        let standing = desk.progress.exercises.get(exercise.name());
        // A result stands only for as long as its file is unchanged.
        let attempt = |(file, sha256)| {
            standing?.attempts.get(file_name(file)).filter(|it| it.sha256 == sha256)
        };
        let attempts: Vec<_> = intake.files_for(exercise).map(attempt).collect();
        let best = attempts
            .iter()
            .flatten()
            .max_by(|a, b| a.score.unwrap_or(0.0).total_cmp(&b.score.unwrap_or(0.0)));
        has_ungraded_work |= attempts.iter().any(Option::is_none);
        let (style, state) = match best.map(|it| it.verdict) {
            Some(Verdict::Pass) => (GREEN, "pass".to_owned()),
            Some(verdict) => (RED, verdict.to_string()),
            None => {
                (Style::new(), if attempts.is_empty() { "to do" } else { "not graded" }.to_owned())
            }
        };
        let score = best.and_then(|it| it.score).map_or("-".to_owned(), |score| score.to_string());
        let score = format!("{score}/{}", exercise.points());
        text += &format!(
            "{:<width$}  {style}{state:<13}{style:#} {score:>7}  {}\n",
            exercise.name(),
            printable(exercise.title())
        );
    }
    let next = if has_ungraded_work {
        format!("Next: `{} grade`", invocation())
    } else {
        desk.next_step(&course)
    };
    Choice::announce(&course);
    unless_pipe_closed(writeln!(anstream::stdout(), "{text}\n{next}"))?;
    Ok(Status::Passed)
}
