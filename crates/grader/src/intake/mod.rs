//! From paths to submissions: who wrote each file, and for which exercise.

mod helpers;
mod identify;
mod samples;
mod walk;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use crate::course::{Course, Exercise};
use crate::digest::Digest;
use crate::language::is_source_file;
use crate::report::Ignored;
use crate::source::Source;
use identify::Identifier;
use walk::{File, Standing, Walk};

/// One entry file and its helpers.
#[derive(Debug)]
pub(crate) struct Submission<'a> {
    pub(crate) student: String,
    pub(crate) exercise: &'a Exercise,
    /// As the report shows it.
    pub(crate) file: String,
    pub(crate) entry: Arc<Source>,
    pub(crate) helpers: Vec<Arc<Source>>,
    /// The same code as the exercise's starter.
    pub(crate) is_starter: bool,
}

/// What there is to grade, and what there is not.
#[derive(Debug)]
pub struct Intake<'a> {
    pub(crate) assignment: Vec<&'a Exercise>,
    /// Sorted by student, exercise and file.
    pub(crate) submissions: Vec<Submission<'a>>,
    pub(crate) students: BTreeSet<String>,
    /// Those with a file that could not be read, whose total is therefore unknown.
    pub(crate) unread_students: BTreeSet<String>,
    pub(crate) ignored: Vec<Ignored>,
    is_samples: bool,
}

/// A path that was asked for and cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {source}; check the path", path.display())]
pub struct IntakeError {
    path: PathBuf,
    source: io::Error,
}

impl<'a> Intake<'a> {
    /// Everything is `student`'s, if one is named.
    pub fn from_paths(
        course: &'a Course,
        assignment: Vec<&'a Exercise>,
        paths: &[PathBuf],
        student: Option<&str>,
    ) -> Result<Intake<'a>, IntakeError> {
        let identifier = Identifier::new(course, &assignment);
        let Walk { files, ignored, students, unread_students, .. } =
            Walk::over(paths, student, &identifier)?;
        let mut intake = Intake {
            assignment,
            submissions: Vec::new(),
            students,
            unread_students,
            ignored,
            is_samples: false,
        };
        intake.add(&files, &identifier);
        intake.students.extend(intake.submissions.iter().map(|it| it.student.clone()));
        intake.submissions.sort_by_cached_key(|it| {
            let order = course.exercises.iter().position(|other| other.name == it.exercise.name);
            (it.student.clone(), order, it.file.clone())
        });
        intake.ignored.sort_by(|a, b| a.file.cmp(&b.file));
        Ok(intake)
    }

    /// How many submissions there are.
    pub fn submission_count(&self) -> usize {
        self.submissions.len()
    }

    /// The path and the SHA-256 of each file that answers the exercise.
    pub fn files_for(&self, exercise: &Exercise) -> impl Iterator<Item = (&str, &str)> {
        let answering = self.submissions.iter().filter(|it| it.exercise.name == exercise.name);
        answering.map(|it| (it.file.as_str(), it.entry.sha256.as_str()))
    }

    /// Drops what is as it was when `earlier` was returned, and returns the same for next time.
    /// A part of the work has no total.
    pub fn keep_changed(&mut self, earlier: &HashSet<String>) -> HashSet<String> {
        let version = |it: &Submission| {
            let hashes = [&it.entry].into_iter().chain(&it.helpers).map(|source| &source.sha256);
            hashes.fold(Digest::new().add(&it.file).add(&it.exercise.name), Digest::add).finish()
        };
        let versions = self
            .submissions
            .iter()
            .map(version)
            .chain(self.ignored.iter().map(|it| it.file.clone()))
            .collect();
        self.submissions.retain(|it| !earlier.contains(&version(it)));
        self.ignored.retain(|it| !earlier.contains(&it.file));
        self.students.clear();
        versions
    }

    /// Whether these are the course's own files.
    pub fn is_samples(&self) -> bool {
        self.is_samples
    }

    /// How many students have something to run.
    pub fn student_count(&self) -> usize {
        self.submissions.iter().map(|it| &it.student).collect::<BTreeSet<_>>().len()
    }

    /// Whether there was any source file, graded or not.
    pub fn holds_code(&self) -> bool {
        !self.submissions.is_empty() || self.ignored.iter().any(|it| is_source_file(&it.file))
    }

    fn add(&mut self, files: &[File], identifier: &Identifier<'a>) {
        let mut folders: BTreeMap<_, Vec<&File>> = BTreeMap::new();
        for file in files {
            folders.entry(&file.folder).or_default().push(file);
        }
        let helpers_of = |file: &File| {
            let may_use = |other: &&&File| {
                other.student == file.student
                    || (file.standing.borrows() && identifier.shown_by(&other.source).is_empty())
            };
            let pool = folders[&file.folder].iter().filter(may_use).map(|other| &other.source);
            helpers::needed_by(&file.source, pool.collect())
        };
        let offered = files.iter().filter(|file| file.standing != Standing::Beside);
        let (showing, mut unclear): (Vec<&File>, Vec<&File>) =
            offered.partition(|file| !identifier.shown_by(&file.source).is_empty());
        let mut unassigned = Vec::new();
        for file in showing {
            let exercises = identifier.answered_by(&file.source);
            if exercises.is_empty() {
                unassigned.push(file);
            }
            for exercise in exercises {
                self.submit(file, exercise, helpers_of(file), identifier);
            }
        }
        // What shows no exercise may still answer one that its student has no other file for.
        let answered: BTreeSet<(String, &str)> =
            self.submissions.iter().map(|it| (it.student.clone(), &*it.exercise.name)).collect();
        let used: Vec<Arc<Source>> = unclear.iter().flat_map(|file| helpers_of(file)).collect();
        unclear.retain(|file| !self.uses(&file.source));
        unclear.retain(|file| {
            let is_helper = used.iter().any(|helper| Arc::ptr_eq(helper, &file.source));
            let presumed = identifier.presumed_for(&file.source).filter(|exercise| {
                !is_helper && !answered.contains(&(file.student.clone(), &*exercise.name))
            });
            presumed
                .inspect(|exercise| self.submit(file, exercise, helpers_of(file), identifier))
                .is_none()
        });
        for file in unassigned.into_iter().chain(unclear) {
            if !self.uses(&file.source) {
                self.ignored
                    .push(Ignored::new(file.shown.clone(), &identifier.why_not(&file.source)));
            }
        }
    }

    fn uses(&self, source: &Arc<Source>) -> bool {
        self.submissions.iter().flat_map(|it| &it.helpers).any(|helper| Arc::ptr_eq(helper, source))
    }

    fn submit(
        &mut self,
        file: &File,
        exercise: &'a Exercise,
        helpers: Vec<Arc<Source>>,
        identifier: &Identifier,
    ) {
        self.submissions.push(Submission {
            student: file.student.clone(),
            exercise,
            file: file.shown.clone(),
            entry: Arc::clone(&file.source),
            helpers,
            is_starter: identifier.is_starter(&file.source, exercise),
        });
    }
}
