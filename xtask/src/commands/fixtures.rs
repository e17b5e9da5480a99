use std::io::{self, Write};

use anyhow::bail;
use queens_grader::fixtures_from_solver;

use crate::course::Choice;
use crate::terminal::{invocation, notice};
use crate::{Status, files, unless_pipe_closed};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Write nothing, and fail if a fixture differs from the solver's answers
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(args: Args, course: &Choice) -> anyhow::Result<Status> {
    let folder = course.folder(&[]);
    if folder.is_none() && !args.check {
        bail!("there is no course here to write fixtures for; name its folder with --course");
    }
    let fixtures = fixtures_from_solver(folder.as_deref())?;
    Choice::announce(folder.as_deref());
    let mut status = Status::Passed;
    for fixture in fixtures {
        let state = match &folder {
            _ if fixture.is_current => "up to date",
            Some(folder) if !args.check => {
                files::replace(&folder.join(&fixture.path), fixture.text.as_bytes())?;
                "written"
            }
            _ => {
                status = Status::Failed;
                "differs from the solver's answers"
            }
        };
        unless_pipe_closed(writeln!(io::stdout(), "{}: {state}", fixture.path))?;
    }
    if status == Status::Failed {
        notice(format_args!("Run `{} fixtures` to write them afresh.", invocation()));
    }
    Ok(status)
}
