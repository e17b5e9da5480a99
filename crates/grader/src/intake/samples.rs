//! The course's own examples and starters, as work to grade.

use std::sync::Arc;

use super::identify::Identifier;
use super::{Intake, Submission};
use crate::course::{Course, Exercise};
use crate::language::Language;
use crate::source::Source;

impl<'a> Intake<'a> {
    /// The files in these folders of each exercise, each folder under its name as the student.
    pub fn from_samples(
        course: &'a Course,
        assignment: Vec<&'a Exercise>,
        folders: &[&str],
    ) -> Intake<'a> {
        let identifier = Identifier::new(course, &assignment);
        let mut submissions = Vec::new();
        for folder in folders {
            for &exercise in &assignment {
                for (file, bytes) in course.samples(exercise, folder) {
                    let Some(language) = Language::of_file(&file) else { continue };
                    let name = file.rsplit('/').next().unwrap_or_default();
                    let entry = Arc::new(Source::new(name, language, &bytes));
                    let is_starter = identifier.is_starter(&entry, exercise);
                    let student = (*folder).to_owned();
                    submissions.push(Submission {
                        student,
                        exercise,
                        file,
                        entry,
                        helpers: Vec::new(),
                        is_starter,
                        is_late: false,
                    });
                }
            }
        }
        Intake { assignment, submissions, is_samples: true, ..Intake::default() }
    }
}
