use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::bail;
use queens_grader::{Course, Exercise, Format, Grader, Intake, Report, Settings, Verdict};

use crate::arguments::{choose, one_of};
use crate::containment::{self, Mode};
use crate::course::Choice;
use crate::grading::{self, EXAMPLES, STARTERS};
use crate::terminal::{invocation, notice};
use crate::{Status, files, unless_pipe_closed};

const FORMATS: &[(&str, Format)] = &[("text", Format::Text), ("json", Format::Json)];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files, or folders with a subfolder per student [default: submissions/, else the examples]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Grade the course's own examples and starters
    #[arg(long, conflicts_with_all = ["paths", "student"])]
    examples: bool,
    /// An assigned exercise; repeat it for several [default: all]
    #[arg(long = "exercise", value_name = "NAME")]
    exercises: Vec<String>,
    /// Everything given is this one student's
    #[arg(long, value_name = "NAME")]
    student: Option<String>,
    /// The format of the results on stdout
    #[arg(long, default_value = "text", value_parser = one_of(FORMATS), ignore_case = true)]
    format: Format,
    /// Also write the results to a file; repeat it for several
    #[arg(long = "report", value_name = "FORMAT=FILE", value_parser = report_file)]
    reports: Vec<(Format, PathBuf)>,
    /// How many submissions to run at once [default: one per core]
    #[arg(long, short, value_name = "J")]
    jobs: Option<NonZeroUsize>,
    /// Decides the cases that are drawn at random
    #[arg(long, value_name = "S", default_value_t = Settings::default().seed)]
    seed: u64,
    /// How far to contain submissions [default: full for more than one student, else available]
    #[arg(long, value_name = "MODE", ignore_case = true)]
    sandbox: Option<Mode>,
}

fn report_file(text: &str) -> Result<(Format, PathBuf), String> {
    let parts = text.split_once('=').filter(|(_, file)| !file.is_empty());
    let (format, file) = parts.ok_or("write it as FORMAT=FILE, such as json=results.json")?;
    if queens_grader::is_source_file(file) {
        return Err(format!("{file} is named like a submission, which a report must not replace"));
    }
    Ok((choose(FORMATS, format)?, file.into()))
}

pub(crate) fn run(args: Args, choice: &Choice) -> anyhow::Result<Status> {
    let course = Course::open(choice.folder(&args.paths).as_deref())?;
    let assignment = course.assignment(&args.exercises)?;
    let work = find_work(&args, &course, &assignment)?;
    let is_samples = work.is_none();
    let (graded, intake) = work.unwrap_or_else(|| {
        (Vec::new(), Intake::from_samples(&course, assignment, &[EXAMPLES, STARTERS]))
    });
    Choice::announce(course.folder());
    if args.paths.is_empty() {
        notice(match graded.first() {
            Some(folder) => format!("Grading {}.", folder.display()),
            None if args.examples => "Grading the course's examples and starters.".to_owned(),
            None => "submissions/ holds no work, so grading the course's examples and starters."
                .to_owned(),
        });
    }

    let is_class = !is_samples && intake.student_count() > 1;
    let mode = args.sandbox.unwrap_or(if is_class { Mode::Full } else { Mode::Available });
    let sandbox = containment::sandbox(mode, &course, &graded)?;
    let defaults = Settings::default();
    let settings = Settings { jobs: args.jobs.unwrap_or(defaults.jobs), seed: args.seed, graded };
    let grader = Grader::new(sandbox, settings)?;
    let report = grading::grade(&grader, &course, intake)?;

    publish(&report, &args)?;
    if report.submissions.is_empty() {
        let reasons: String = report.ignored().take(20).map(|line| format!("\n  {line}")).collect();
        bail!(
            "there is nothing to grade{}",
            if reasons.is_empty() { ": no file was found" } else { &reasons }
        );
    }
    let due = |student: &str| {
        if is_samples && student == STARTERS { Verdict::NotStarted } else { Verdict::Pass }
    };
    Ok(Status::of(&report, report.submissions.iter().all(|it| it.verdict == due(&it.student))))
}

/// The paths to grade and what they hold; `None` when the samples are to be graded.
fn find_work<'a>(
    args: &Args,
    course: &'a Course,
    assignment: &[&'a Exercise],
) -> anyhow::Result<Option<(Vec<PathBuf>, Intake<'a>)>> {
    let read =
        |paths| Intake::from_paths(course, assignment.to_vec(), paths, args.student.as_deref());
    if !args.paths.is_empty() {
        return Ok(Some((args.paths.clone(), read(&args.paths)?)));
    }
    let beside_course = course.folder().map(|folder| folder.join("submissions"));
    let folder = [Some(Path::new("submissions").to_owned()), beside_course];
    let Some(folder) = folder.into_iter().flatten().find(|it| it.is_dir() && !args.examples) else {
        return Ok(None);
    };
    let paths = vec![folder];
    let intake = read(&paths)?;
    Ok(intake.holds_code().then_some((paths, intake)))
}

/// Writes the results everywhere that was asked. One place failing does not lose the others.
fn publish(report: &Report, args: &Args) -> anyhow::Result<()> {
    let save = |(format, path): &(Format, PathBuf)| {
        let mut plain = anstream::StripStream::new(Vec::new());
        match format {
            Format::Text => report.write(*format, invocation(), &mut plain)?,
            _ => return files::replace(path, &rendered(report, *format)?),
        }
        files::replace(path, &plain.into_inner())
    };
    let saved: Vec<anyhow::Result<()>> = args.reports.iter().map(save).collect();
    let printed = match args.format {
        Format::Text if report.submissions.is_empty() => Ok(()),
        Format::Text => print(report, Format::Text, anstream::stdout().lock()),
        format => print(report, format, io::stdout().lock()),
    };
    saved.into_iter().chain([unless_pipe_closed(printed)]).collect()
}

fn rendered(report: &Report, format: Format) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    report.write(format, invocation(), &mut bytes).map(|()| bytes)
}

fn print(report: &Report, format: Format, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    report.write(format, invocation(), &mut out)?;
    out.flush()
}
