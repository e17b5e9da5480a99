//! Which exercises a file answers.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::course::{Course, Exercise};
use crate::source::{Source, defines, describe_functions};
use crate::wording::{fold, join};

pub(super) struct Identifier<'a> {
    course: &'a Course,
    assignment: Vec<&'a Exercise>,
    /// By exercise and language, each parsed when first needed.
    starters: RefCell<HashMap<(String, &'static str), Option<Source>>>,
}

/// `0-nqueens` and `NQueens2` are both `nqueens`.
fn loosely(name: &str) -> String {
    fold(name).trim_matches(|c: char| c.is_ascii_digit()).to_owned()
}

impl<'a> Identifier<'a> {
    pub(super) fn new(course: &'a Course, assignment: &[&'a Exercise]) -> Identifier<'a> {
        Identifier { course, assignment: assignment.to_vec(), starters: RefCell::default() }
    }

    /// Whether a file's name speaks of the work, and so not of who wrote it.
    pub(super) fn is_named_like_an_exercise(&self, stem: &str) -> bool {
        let own_names = |it: &'a Exercise| {
            [&it.name].into_iter().chain(&it.manifest.aliases).chain(&it.manifest.signature.names)
        };
        let mut names =
            self.course.exercises.iter().flat_map(own_names).chain(self.course.aliases());
        names.any(|name| loosely(name) == loosely(stem))
    }

    pub(super) fn named_by(&self, source: &Source) -> Option<&'a Exercise> {
        self.course.exercises.iter().find(|exercise| fold(&exercise.name) == fold(source.stem()))
    }

    /// What its name or content shows, assigned or not.
    pub(super) fn shown_by(&self, source: &Source) -> Vec<&'a Exercise> {
        self.shown_among(source, self.course.exercises.iter().collect())
    }

    /// What it is to be graded for.
    pub(super) fn answered_by(&self, source: &Source) -> Vec<&'a Exercise> {
        self.shown_among(source, self.assignment.clone())
    }

    fn shown_among(&self, source: &Source, mut exercises: Vec<&'a Exercise>) -> Vec<&'a Exercise> {
        // `first.py` may be a first try at the exercise that is assigned.
        let is_meant = |named: &&Exercise| {
            exercises.iter().any(|it| it.name == named.name)
                || named.function().map_or(source.takes_arguments(), |it| defines(source, it))
        };
        if let Some(named) = self.named_by(source).filter(is_meant) {
            exercises.retain(|exercise| exercise.name == named.name);
        } else if source.takes_arguments() && exercises.iter().any(|it| it.function().is_none()) {
            exercises.retain(|exercise| exercise.function().is_none());
        } else {
            exercises.retain(|exercise| exercise.function().is_some_and(|it| defines(source, it)));
        }
        exercises
    }

    /// For a file that shows no exercise: the only one assigned, or the one whose alias it bears.
    pub(super) fn presumed_for(&self, source: &Source) -> Option<&'a Exercise> {
        let name = fold(source.stem());
        let bears_alias =
            |it: &Exercise| it.manifest.aliases.iter().any(|it| loosely(it) == loosely(&name));
        match self.assignment.as_slice() {
            [only] => Some(only),
            several => several.iter().copied().find(|exercise| bears_alias(exercise)),
        }
    }

    pub(super) fn why_not(&self, source: &Source) -> String {
        let shown: Vec<&str> = self.shown_by(source).iter().map(|it| &*it.name).collect();
        if !shown.is_empty() {
            return format!("It answers {}, which was not assigned.", join(&shown, "and"));
        }
        if let Some(refusal) = source.refusal {
            return refusal.to_owned();
        }
        let need = |exercise: &&Exercise| match exercise.function() {
            Some(signature) => {
                format!("add `{}` for {}", (source.language.declaration)(signature), exercise.name)
            }
            None => format!("take N from the command line for {}", exercise.name),
        };
        format!(
            "It answers no exercise, and no graded file beside it uses it. It defines {}. To have it graded, {}; \
             or name the file for its exercise.",
            describe_functions(source.outline.functions.iter())
                .unwrap_or_else(|| "no function".to_owned()),
            join(&self.assignment.iter().take(3).map(need).collect::<Vec<_>>(), "or"),
        )
    }

    /// Whether it is the exercise's starter, comments and spacing aside.
    pub(super) fn is_starter(&self, source: &Source, exercise: &Exercise) -> bool {
        let mut starters = self.starters.borrow_mut();
        let starter =
            starters.entry((exercise.name.clone(), source.language.name)).or_insert_with(|| {
                exercise
                    .starter(source.language.name)
                    .map(|(name, bytes)| Source::new(name, source.language, bytes))
            });
        source.refusal.is_none() && starter.as_ref().is_some_and(|it| it.words().eq(source.words()))
    }
}
