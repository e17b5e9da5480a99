use std::io::Write;

use queens_grader::printable;

use crate::course::Choice;
use crate::desk::Desk;
use crate::terminal::{BOLD, invocation};
use crate::{Status, unless_pipe_closed};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise, as `list` shows it [default: the first that you have not passed]
    exercise: Option<String>,
}

pub(crate) fn run(args: Args, choice: &Choice) -> anyhow::Result<Status> {
    let course = choice.open(&[], 0)?;
    let mut desk = Desk::find(&course);
    let current = desk.current(&course).map_or(course.exercises()[0].name(), |(name, _)| name);
    let exercise = course.exercise(args.exercise.as_deref().unwrap_or(current))?;
    let (name, hints) = (exercise.name(), exercise.hints());

    let standing = desk.progress.exercises.entry(name.to_owned()).or_default();
    standing.hints_shown = hints.len().min(standing.hints_shown.saturating_add(1));

    let mut text = String::new();
    if let Some(diagnosis) = &standing.diagnosis {
        text += &format!("{BOLD}From your last attempt:{BOLD:#} {}\n\n", printable(diagnosis));
    }
    if let Some(hint) = hints[..standing.hints_shown].last() {
        text += &format!(
            "{BOLD}Hint {} of {}:{BOLD:#} {}\n\n",
            standing.hints_shown,
            hints.len(),
            printable(hint)
        );
    }
    text += &match standing.hints_shown < hints.len() {
        true => format!("Try again, or ask for the next: `{} hint {name}`\n", invocation()),
        false => format!(
            "There are no more hints. `{} show` plays the search step by step.\n",
            invocation()
        ),
    };
    Choice::announce(&course);
    unless_pipe_closed(anstream::stdout().write_all(text.as_bytes()))?;
    desk.save();
    Ok(Status::Passed)
}
