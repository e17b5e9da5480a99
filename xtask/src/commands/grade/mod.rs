mod watching;

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::bail;
use queens_grader::{Course, Format, Grader, Intake, Report, Settings, Verdict};
use queens_sandbox::Sandbox;

use crate::arguments::{choose, one_of};
use crate::containment::{self, Mode};
use crate::course::Choice;
use crate::desk::Desk;
use crate::grading::{self, EXAMPLES, STARTERS};
use crate::terminal::{invocation, notice};
use crate::{Status, files, interrupt, unless_pipe_closed};

const FORMATS: &[(&str, Format)] = &[("text", Format::Text), ("json", Format::Json)];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files, or folders with a subfolder per student [default: submissions/, else the examples]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Grade the course's own examples and starters
    #[arg(long, conflicts_with_all = ["paths", "student"])]
    examples: bool,
    /// Grade again whatever is saved, until Ctrl-C
    #[arg(long, conflicts_with_all = ["examples", "reports"])]
    watch: bool,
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
    #[arg(long, value_name = "S", default_value_t = 0)]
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

impl Args {
    fn intake<'a>(&self, course: &'a Course, paths: &[PathBuf]) -> anyhow::Result<Intake<'a>> {
        Ok(Intake::from_paths(
            course,
            course.assignment(&self.exercises)?,
            paths,
            self.student.as_deref(),
        )?)
    }

    /// Also says which course is used: until here, an error is all that the user sees.
    fn sandbox(
        &self,
        course: &Course,
        paths: &[PathBuf],
        students: usize,
        stop: Arc<AtomicBool>,
    ) -> anyhow::Result<Sandbox> {
        Choice::announce(course.folder());
        let mode = self.sandbox.unwrap_or(if students > 1 { Mode::Full } else { Mode::Available });
        containment::sandbox(mode, course, paths, stop)
    }

    fn settings(&self, paths: &[PathBuf]) -> Settings {
        Settings { jobs: self.jobs.unwrap_or(Settings::default().jobs), graded: paths.to_vec() }
    }
}

pub(crate) fn run(args: Args, choice: &Choice) -> anyhow::Result<Status> {
    let course = Course::open(choice.folder(&args.paths).as_deref(), args.seed)?;
    if args.watch {
        return watching::run(&args, &course);
    }
    let (paths, intake) = find_work(&args, &course)?;
    let is_samples = intake.is_samples();
    let students = if is_samples { 1 } else { intake.student_count() };
    let sandbox = args.sandbox(&course, &paths, students, interrupt::flag()?)?;
    if args.paths.is_empty() {
        notice(match paths.first() {
            Some(folder) => format!("Grading {}.", folder.display()),
            None if args.examples => "Grading the course's examples and starters.".to_owned(),
            None => "submissions/ holds no work, so grading the course's examples and starters."
                .to_owned(),
        });
    }
    let report = grading::grade(&Grader::new(sandbox, args.settings(&paths))?, &course, intake)?;
    conclude(&args, &course, &paths, &report)?;
    let due = |student: &str| {
        if is_samples && student == STARTERS { Verdict::NotStarted } else { Verdict::Pass }
    };
    Ok(Status::of(&report, report.submissions.iter().all(|it| it.verdict == due(&it.student))))
}

/// The paths to grade and what they hold; with no work anywhere, the course's samples.
fn find_work<'a>(args: &Args, course: &'a Course) -> anyhow::Result<(Vec<PathBuf>, Intake<'a>)> {
    if !args.paths.is_empty() {
        return Ok((args.paths.clone(), args.intake(course, &args.paths)?));
    }
    let own = vec![Desk::find(course).submissions()];
    if own[0].is_dir() && !args.examples {
        let intake = args.intake(course, &own)?;
        if intake.holds_code() {
            return Ok((own, intake));
        }
    }
    Ok((
        Vec::new(),
        Intake::from_samples(course, course.assignment(&args.exercises)?, &[EXAMPLES, STARTERS]),
    ))
}

/// Publishes the results and, for a student at their own desk, notes them and says what is next.
fn conclude(
    args: &Args,
    course: &Course,
    paths: &[PathBuf],
    report: &Report,
) -> anyhow::Result<()> {
    publish(report, args)?;
    if report.submissions.is_empty() {
        let reasons: String = report.ignored().take(20).map(|line| format!("\n  {line}")).collect();
        bail!(
            "there is nothing to grade{}",
            if reasons.is_empty() { ": no file was found" } else { &reasons }
        );
    }
    let mut desk = Desk::find(course);
    let is_one_student =
        report.submissions.iter().all(|it| it.student == report.submissions[0].student);
    if desk.holds(paths) && is_one_student {
        desk.record(report);
        // The grade stands, even where its note cannot be kept.
        desk.save().unwrap_or_else(notice);
        desk.advice(course, report).inspect(|advice| notice(advice));
    } else if paths.is_empty() && !args.examples {
        notice(desk.next_step(course));
    }
    Ok(())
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
