//! The course's files, as each of their readers should get them.

use toml::{Table, Value};

use super::document::Document;
use super::{Course, CourseError, Exercise, files};
use crate::language::{LANGUAGES, Language};

/// A path and its bytes.
type File = (String, Vec<u8>);

impl Course {
    /// Everything, for an instructor to edit.
    pub fn all_files(&self) -> Vec<File> {
        [self.files.under("exercises"), self.files.under("fixtures")].concat()
    }

    /// What it takes to grade these exercises: no examples, and no mistakes.
    pub fn autograder_files(&self, assignment: &[&Exercise]) -> Result<Vec<File>, CourseError> {
        let mut files = vec![self.index_of(assignment)?];
        for exercise in assignment {
            let texts = [files::manifest(&exercise.name), files::fixture(&exercise.name)];
            files.extend(
                texts
                    .into_iter()
                    .filter_map(|path| Some((self.files.text(&path).ok()?.into_bytes(), path)))
                    .map(|(bytes, path)| (path, bytes)),
            );
            files.extend(self.samples(exercise, "starter"));
        }
        Ok(files)
    }

    /// What students may have: the statements and their pictures too, but no hidden case.
    pub fn handout_files(&self, assignment: &[&Exercise]) -> Result<Vec<File>, CourseError> {
        let mut files = vec![self.index_of(assignment)?];
        for exercise in assignment {
            let (folder, statement) =
                (format!("exercises/{}/", exercise.name), self.statement(exercise));
            let is_linked = |path: &str| {
                path.strip_prefix(&folder)
                    .is_some_and(|it| it == "README.md" || statement.contains(&format!("]({it})")))
            };
            let is_answer =
                |path: &str| Language::of_file(path).is_some() || path.ends_with("/exercise.toml");
            files.extend(
                self.files
                    .under(folder.trim_end_matches('/'))
                    .into_iter()
                    .filter(|(path, _)| is_linked(path) && !is_answer(path)),
            );
            files.extend(self.samples(exercise, "starter"));
            files.push(self.without_hidden_cases(exercise)?);
            let is_shown =
                |args: &Vec<_>| exercise.manifest.cases().any(|it| !it.hidden && it.args == *args);
            let answer = |args: &Vec<_>| {
                LANGUAGES
                    .iter()
                    .flat_map(|it| exercise.cases(it))
                    .find(|it| it.args == *args)?
                    .answer()
                    .cloned()
            };
            let shown = exercise.questions().into_iter().map(|it| it.args).filter(is_shown);
            let fixture = self
                .fixture(exercise, shown.filter_map(|args| Some((answer(&args)?, args))).collect());
            files.push((fixture.path, fixture.text.into_bytes()));
        }
        Ok(files)
    }

    /// The languages that any of these exercises may be written in.
    pub fn languages_of(assignment: &[&Exercise]) -> Vec<&'static str> {
        LANGUAGES
            .iter()
            .filter(|it| assignment.iter().any(|exercise| exercise.refuses(it).is_none()))
            .map(|it| it.name)
            .collect()
    }

    pub(super) fn index_listing(&self, names: &[&str]) -> Result<String, CourseError> {
        let mut text = Document::read(&self.files, files::INDEX.to_owned())?.text;
        text.replace_range(self.index.exercises.span(), &format!("{names:?}"));
        Ok(text)
    }

    fn index_of(&self, assignment: &[&Exercise]) -> Result<File, CourseError> {
        let names: Vec<&str> = assignment.iter().map(|it| it.name()).collect();
        Ok((files::INDEX.to_owned(), self.index_listing(&names)?.into_bytes()))
    }

    /// It is written afresh, as a comment could give a hidden case away.
    fn without_hidden_cases(&self, exercise: &Exercise) -> Result<File, CourseError> {
        let path = files::manifest(&exercise.name);
        if !exercise.manifest.warnings.is_empty() {
            return Err(self.files.broken(
                &path,
                None,
                "a misspelt key could give away a hidden case; mend what the warnings name"
                    .to_owned(),
            ));
        }
        let mut manifest: Table = Document::read(&self.files, path.clone())?.parse()?;
        if let Some(Value::Array(cases)) = manifest.get_mut("cases") {
            cases.retain(|case| case.get("hidden") != Some(&Value::Boolean(true)));
        }
        if !exercise.manifest.cases().any(|it| !it.hidden && !it.trivial && it.weight > 0.0) {
            return Err(self.files.broken(&path, None, "a handout needs a case with a weight that is neither `hidden` nor `trivial`; add one".to_owned()));
        }
        Ok((path, manifest.to_string().into_bytes()))
    }
}
