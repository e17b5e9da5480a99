use std::io::{self, Write};

use crate::course::Choice;
use crate::terminal::invocation;
use crate::{Status, files, unless_pipe_closed};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Its name
    exercise: String,
    #[arg(
        long,
        help = "The function; types are integer, boolean, string and list<TYPE> [default: \"EXERCISE(n: integer) -> integer\"]"
    )]
    signature: Option<String>,
}

pub(crate) fn run(args: Args, choice: &Choice) -> anyhow::Result<Status> {
    let course = choice.open(&[], 0)?;
    let (root, name) = (Choice::editable(&course)?, &args.exercise);
    let signature = args
        .signature
        .unwrap_or_else(|| format!("{}(n: integer) -> integer", name.replace('-', "_")));
    let scaffold = course.scaffold(name, &signature)?;
    let (folder, kit) = (root.join(&scaffold.folder), invocation());
    files::create_folder(&folder, &scaffold.files)?;
    files::replace(&root.join(scaffold.index.0), scaffold.index.1.as_bytes())?;
    Choice::announce(&course);
    let steps = format!(
        "Wrote {}. Next, in that folder:\n  1. Put the task in README.md, and the cases in exercise.toml.\n  2. Put right solutions in examples/.\n  3. Run `{kit} fixtures`, and then `{kit} check --exercise {name}`.\n",
        folder.display()
    );
    unless_pipe_closed(io::stdout().write_all(steps.as_bytes()))?;
    Ok(Status::Passed)
}
