//! What the commands that grade have in common.

use queens_grader::{Course, Grader, Intake, Report};

use crate::terminal::{self, notice};

/// The folders of an exercise's samples. Each stands in for a student.
pub(crate) const EXAMPLES: &str = "examples";
pub(crate) const STARTERS: &str = "starter";
pub(crate) const MISTAKES: &str = "mistakes";

/// Grades behind a progress bar. For the course's own samples, a missing toolchain is a notice.
pub(crate) fn grade(
    grader: &Grader,
    course: &Course,
    mut intake: Intake,
) -> anyhow::Result<Report> {
    let bar = terminal::progress_bar(intake.submission_count());
    if intake.is_samples() {
        for missing in grader.skip_missing_toolchains(&mut intake) {
            bar.suspend(|| notice(format_args!("Skipping some samples. {missing}")));
        }
        bar.set_length(intake.submission_count() as u64);
    }
    Ok(grader.grade(course, intake, |_| bar.inc(1))?)
}
