use std::io::Write;

use anyhow::bail;
use queens_grader::{Grader, Settings, language_named, printable};
use queens_sandbox::{Containment, Sandbox};

use crate::course::Choice;
use crate::desk::Desk;
use crate::terminal::{BOLD, invocation, notice};
use crate::{Status, files, interrupt, unless_pipe_closed};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise, as `list` shows it
    exercise: String,
    /// python, java, go, rust, cpp or javascript [default: the one you last started in]
    #[arg(long, value_name = "L")]
    lang: Option<String>,
}

pub(crate) fn run(args: Args, choice: &Choice) -> anyhow::Result<Status> {
    let course = choice.open(&[], 0)?;
    let exercise = course.exercise(&args.exercise)?;
    let mut desk = Desk::find(&course);
    let kit = invocation();
    let Some(language) = args.lang.or(desk.progress.language.take()) else {
        bail!(
            "choose a language: `{kit} start {} --lang python`, or java, go, rust, cpp or javascript",
            exercise.name()
        );
    };
    let language = language_named(&language)?;
    let (name, code) = course.starter(exercise, language)?;
    let path = desk.submissions().join(name);
    let state = if files::create(&path, &code)? {
        "Your file is"
    } else {
        "You have begun already, so nothing was changed in"
    };
    desk.progress.language = Some(language.to_owned());
    desk.save();

    Choice::announce(&course);
    let text = format!(
        "{}\n{state} {BOLD}{}{BOLD:#}. Edit it, and to have it graded each time that you save, run\n\n  {BOLD}{kit} grade --watch{BOLD:#}\n",
        for_a_terminal(&course.statement(exercise)),
        path.display(),
    );
    unless_pipe_closed(anstream::stdout().write_all(text.as_bytes()))?;
    // This also builds the language's harness, while the task is being read.
    let grader = Grader::new(
        Sandbox::new(Containment::default(), &[], interrupt::flag()?),
        Settings::default(),
    )?;
    if let Some(lack) = grader.lacks(language) {
        notice(format_args!("warning: {lack} `{kit} doctor` shows which languages work here."));
    }
    Ok(Status::Passed)
}

/// Markdown reads well enough as it is, once headings are bold and fences have become indents.
fn for_a_terminal(markdown: &str) -> String {
    let mut is_fenced = false;
    let render = |line: &str| {
        if line.starts_with("```") {
            is_fenced = !is_fenced;
            None
        } else if is_fenced {
            Some(format!("    {line}\n"))
        } else if line.starts_with('#') {
            Some(format!("{BOLD}{}{BOLD:#}\n", line.trim_start_matches(['#', ' '])))
        } else {
            Some(format!("{}\n", line.replace("**", ""))).filter(|_| !line.starts_with("|--"))
        }
    };
    printable(markdown).lines().filter_map(render).collect()
}
