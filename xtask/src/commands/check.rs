use std::io::Write;
use std::path::Path;

use queens_grader::{Graded, Grader, Intake, Settings, Verdict, printable};

use crate::containment::{self, Mode};
use crate::course::Choice;
use crate::grading::{self, EXAMPLES, MISTAKES, STARTERS};
use crate::terminal::{GREEN, RED};
use crate::{Status, interrupt, unless_pipe_closed};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An exercise to check; repeat it for several [default: all]
    #[arg(long = "exercise", value_name = "NAME")]
    exercises: Vec<String>,
    /// How far to contain the samples
    #[arg(long, value_name = "MODE", default_value = "available", ignore_case = true)]
    sandbox: Mode,
}

pub(crate) fn run(args: Args, choice: &Choice) -> anyhow::Result<Status> {
    let course = choice.open(&[], 0)?;
    let assignment = course.assignment(&args.exercises)?;
    let samples =
        Intake::from_samples(&course, assignment.clone(), &[EXAMPLES, STARTERS, MISTAKES]);
    Choice::announce(&course);
    let grader = Grader::new(
        containment::sandbox(args.sandbox, &course, &[], interrupt::flag()?)?,
        Settings::default(),
    )?;
    let report = grading::grade(&grader, &course, samples)?;
    anyhow::ensure!(
        !report.submissions.is_empty(),
        "there is nothing to check; add a file to an exercise's examples/"
    );

    let (mut text, mut faults) = (String::new(), 0);
    let unproven = assignment.iter().filter(|it| {
        !report
            .submissions
            .iter()
            .any(|graded| graded.student == EXAMPLES && graded.exercise == it.name())
    });
    let unproven: Vec<String> = unproven.map(|it| format!("{RED}FAILED{RED:#}  exercises/{}/examples\n  No example ran, so nothing shows that the exercise can be passed. Add one.\n", it.name())).collect();
    for graded in &report.submissions {
        let file = printable(&graded.file);
        text += &match fault_in(graded) {
            None => format!("{GREEN}ok{GREEN:#}      {file}\n"),
            Some(fault) => {
                faults += 1;
                format!("{RED}FAILED{RED:#}  {file}\n  {}\n", printable(&fault))
            }
        };
    }
    text += &unproven.concat();
    text += &format!(
        "\n{} of {} checks passed.\n",
        report.submissions.len() - faults,
        report.submissions.len() + unproven.len()
    );
    unless_pipe_closed(anstream::stdout().write_all(text.as_bytes()))?;
    Ok(Status::of(&report, faults == 0 && unproven.is_empty()))
}

/// What is wrong with a sample, and the fix.
fn fault_in(graded: &Graded) -> Option<String> {
    let (verdict, failure) = (graded.verdict, graded.failure().unwrap_or_default());
    match graded.student.as_str() {
        _ if verdict == Verdict::Ungraded => Some(failure.to_owned()),
        EXAMPLES if verdict != Verdict::Pass => Some(format!(
            "An example must pass, and this is {verdict}. {failure} Mend it, or the fixture."
        )),
        STARTERS if verdict != Verdict::NotStarted => {
            Some(format!("A starter must be not-started, and this is {verdict}. {failure}"))
        }
        MISTAKES => {
            let name = Path::new(&graded.file).file_name()?.to_string_lossy();
            let (id, diagnosed) = (name.split('.').next()?, graded.diagnosed());
            (!diagnosed.contains(&id) && (verdict == Verdict::Pass || id != verdict.to_string())).then(|| {
                let found = if diagnosed.is_empty() { "none".to_owned() } else { diagnosed.join(", ") };
                format!("A mistake is named for its diagnosis or its verdict, and this is {verdict} with {found}. Mend it, or rename it.")
            })
        }
        _ => None,
    }
}
