//! From paths to submissions: who wrote each file, and for which exercise.

mod archive;
mod assign;
mod class;
mod helpers;
mod identify;
mod lms;
mod node;
mod overrides;
mod samples;
mod walk;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use crate::course::{Course, Exercise};
use crate::digest::Digest;
use crate::language::{Language, is_source_file};
use crate::roll::{Ignored, Shard, Student, Why};
use crate::source::Source;
use identify::Identifier;
use walk::Walk;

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
    pub(crate) is_late: bool,
}

impl Submission<'_> {
    /// The entry first.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &Source> {
        [&self.entry].into_iter().chain(&self.helpers).map(|it| &**it)
    }
}

/// What there is to grade, and what there is not.
#[derive(Debug, Default)]
pub struct Intake<'a> {
    pub(crate) assignment: Vec<&'a Exercise>,
    /// Sorted by student, exercise and file.
    pub(crate) submissions: Vec<Submission<'a>>,
    /// Sorted by name, which is unique.
    pub(crate) students: Vec<Student>,
    pub(crate) shard: Option<Shard>,
    pub(crate) ignored: Vec<Ignored>,
    is_samples: bool,
}

/// A path that was asked for and cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {problem}", path.display())]
pub struct IntakeError {
    path: PathBuf,
    problem: String,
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
        let Walk { files, mut ignored, mut students, mut enrolled, .. } =
            class::read(paths, student, &identifier)?;
        let (answers, left) = assign::assign(&files, &identifier);
        enrolled.extend(answers.iter().map(|it| it.file.origin.student));
        let leave_out = |(file, kind, reason): (&walk::File, Why, String)| {
            (
                Ignored { file: file.shown.clone(), kind, reason, student: None },
                Some(file.origin.student),
            )
        };
        ignored.extend(left.into_iter().map(leave_out));
        tell_apart(&mut students, &enrolled);
        let name_of = |index: usize| students[index].name.clone();
        let ignore = |(ignored, student): (Ignored, Option<usize>)| Ignored {
            student: student.filter(|it| enrolled.contains(it)).map(name_of),
            ..ignored
        };
        let mut intake = Intake {
            submissions: answers
                .into_iter()
                .map(|it| (name_of(it.file.origin.student), it))
                .map(|(name, it)| it.submitted_by(name))
                .collect(),
            students: enrolled.iter().map(|&index| students[index].clone()).collect(),
            ignored: ignored.into_iter().map(ignore).collect(),
            assignment,
            ..Intake::default()
        };
        intake.students.sort_by(|a, b| a.name.cmp(&b.name));
        intake.submissions.sort_by_cached_key(|it| {
            let order = course.exercises.iter().position(|other| other.name == it.exercise.name);
            (it.student.clone(), order, it.file.clone())
        });
        intake.explain_empty_hands();
        Ok(intake)
    }

    fn explain_empty_hands(&mut self) {
        let with_work: HashSet<&String> = self.submissions.iter().map(|it| &it.student).collect();
        let mut reasons: HashMap<&String, &Ignored> = HashMap::new();
        let telling = |it: &Ignored| (is_source_file(&it.file), it.kind != Why::Clutter);
        for (student, ignored) in
            self.ignored.iter().filter_map(|it| Some((it.student.as_ref()?, it)))
        {
            let best = reasons.entry(student).or_insert(ignored);
            if telling(ignored) > telling(best) {
                *best = ignored;
            }
        }
        for student in self.students.iter_mut().filter(|it| !with_work.contains(&it.name)) {
            let reason =
                reasons.get(&student.name).map_or("There were no files.".to_owned(), |it| {
                    format!("{}: {}", it.file, it.reason)
                });
            student.note = Some(format!("Nothing could be graded. {reason}"));
        }
    }

    /// Keeps every `count`th student from the `index`th on, counting from 1.
    pub fn keep_shard(&mut self, index: usize, count: usize) {
        let class =
            self.students.iter().fold(Digest::new(), |digest, it| digest.add(&it.name)).finish();
        self.shard = Some(Shard { index, count, class });
        self.students = self.students.drain(..).skip(index - 1).step_by(count).collect();
        let kept: HashSet<&String> = self.students.iter().map(|it| &it.name).collect();
        self.submissions.retain(|it| kept.contains(&it.student));
        self.ignored
            .retain(|it| it.student.as_ref().map_or(index == 1, |student| kept.contains(student)));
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
            let hashes = it.sources().map(|source| &source.sha256);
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

    /// Keeps only the work that these changed and deleted paths bear on. A part of it has no total.
    pub fn keep_touched(&mut self, changed: &[String], deleted: &[String]) {
        let is_changed = |file: &str| {
            changed.iter().any(|it| {
                file.strip_prefix(it.as_str())
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
            })
        };
        self.submissions.retain(|it| {
            let folder = &it.file[..it.file.rfind('/').map_or(0, |at| at + 1)];
            let named = |path: &String| {
                let stem = path.strip_prefix(folder).and_then(|name| name.split('.').next());
                it.sources()
                    .flat_map(Source::words)
                    .any(|word| word.split(['"', '\'', '/', '.']).any(|part| Some(part) == stem))
            };
            let was_helper =
                |path: &String| Language::of_file(path) == Some(it.entry.language) && named(path);
            is_changed(&it.file)
                || it.helpers.iter().any(|helper| is_changed(&format!("{folder}{}", helper.name)))
                || deleted.iter().any(was_helper)
        });
        self.ignored.retain(|it| is_changed(&it.file));
        self.students.clear();
    }

    /// The names of the languages that there is work in.
    pub fn languages(&self) -> BTreeSet<&'static str> {
        self.submissions
            .iter()
            .filter(|it| !it.is_starter)
            .map(|it| it.entry.language.name)
            .collect()
    }

    /// Whether these are the course's own files.
    pub fn is_samples(&self) -> bool {
        self.is_samples
    }

    /// How many students have something to run.
    pub fn students_with_work(&self) -> usize {
        self.submissions.iter().map(|it| &it.student).collect::<BTreeSet<_>>().len()
    }

    /// Whether there was any file that someone could have meant as work.
    pub fn holds_work(&self) -> bool {
        let is_meant =
            |it: &Ignored| it.kind != Why::Clutter && !it.file.to_lowercase().contains("readme");
        !self.submissions.is_empty() || self.ignored.iter().any(is_meant)
    }
}

/// Adds the id to a name that two students share.
fn tell_apart(students: &mut [Student], enrolled: &BTreeSet<usize>) {
    let mut bearers: HashMap<String, Vec<usize>> = HashMap::new();
    enrolled
        .iter()
        .for_each(|&index| bearers.entry(students[index].name.clone()).or_default().push(index));
    for index in bearers.into_values().filter(|it| it.len() > 1).flatten() {
        let student = &mut students[index];
        if let Some(id) = &student.id {
            student.name += &format!(" ({id})");
        }
    }
}
