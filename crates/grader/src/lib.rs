//! Grades submissions. Internal to the kit: it may change in any release.
//!
//! Data flows one way: a [`Course`] and some paths become an [`Intake`], a [`Grader`] turns that
//! into a [`Report`], and each format only renders the report. See docs/architecture.md.

#![forbid(unsafe_code)]

mod course;
mod diagnose;
mod digest;
mod grade;
mod gradebook;
mod inspect;
mod intake;
mod judge;
mod language;
mod render;
mod report;
mod roll;
mod run;
mod source;
mod table;
mod wording;

pub use course::{Course, CourseError, Exercise, Fixture, Scaffold};
pub use grade::{Grader, Health, Settings};
pub use gradebook::{Filled, Gradebook, GradebookError};
pub use intake::{Intake, IntakeError};
pub use language::{is_source_file, language_named};
pub use render::Format;
pub use report::{Graded, Report, Verdict};
pub use source::decode;
pub use wording::{inert, printable};
