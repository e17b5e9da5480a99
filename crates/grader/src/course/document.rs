//! A TOML file of the course, and its mistakes, each with its line.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::CourseError;
use super::files::Files;
use crate::language::LANGUAGES;
use crate::wording::{join, suggest};

pub(super) struct Document<'a> {
    files: &'a Files,
    path: String,
    pub(super) text: String,
}

impl<'a> Document<'a> {
    pub(super) fn read(files: &'a Files, path: String) -> Result<Document<'a>, CourseError> {
        let unreadable =
            |why| format!("{why}; restore it, or take the exercise out of course.toml");
        let text = files.text(&path).map_err(|why| files.broken(&path, None, unreadable(why)))?;
        Ok(Document { files, path, text })
    }

    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T, CourseError> {
        toml::from_str(&self.text).map_err(|error| self.broken(error.span(), error.message()))
    }

    pub(super) fn broken(&self, span: Option<Range<usize>>, problem: &str) -> CourseError {
        let newlines = |end| self.text.bytes().take(end).filter(|&byte| byte == b'\n').count();
        let line = span.filter(|span| span.end > 0).map(|span| newlines(span.start) + 1);
        let problem = format!("{} (docs/manifests.md describes this file)", problem.trim());
        self.files.broken(&self.path, line, problem)
    }

    pub(super) fn require<T>(
        &self,
        at: &Spanned<T>,
        holds: bool,
        problem: &str,
    ) -> Result<(), CourseError> {
        if holds { Ok(()) } else { Err(self.broken(Some(at.span()), problem)) }
    }
}

/// Each table's name, with the keys that it may have.
pub(super) type Keys = [(&'static str, &'static str)];

impl Document<'_> {
    pub(super) fn check_languages(
        &self,
        languages: Option<&Spanned<Vec<String>>>,
    ) -> Result<(), CourseError> {
        let Some(at) = languages else { return Ok(()) };
        let known: Vec<&str> = LANGUAGES.iter().map(|it| it.name).collect();
        let holds =
            !at.get_ref().is_empty() && at.get_ref().iter().all(|it| known.contains(&&**it));
        self.require(at, holds, &format!("`languages` must list some of {}", join(&known, "and")))
    }

    /// They are allowed, as a later kit may know them, but most are slips of the hand.
    pub(super) fn unknown_keys(&self, keys: &Keys) -> Vec<String> {
        let mut warnings = Vec::new();
        let root = DeTable::parse(&self.text).map(Spanned::into_inner).unwrap_or_default();
        let mut tables = vec![("", &root)];
        while let Some((name, table)) = tables.pop() {
            let known: Vec<String> = keys
                .iter()
                .filter(|it| it.0 == name)
                .flat_map(|it| it.1.split_whitespace())
                .map(String::from)
                .collect();
            for (key, value) in table {
                if !known.iter().any(|it| it == key.get_ref()) {
                    let problem = format!(
                        "`{key}` means nothing here; {}take it out",
                        suggest(key.get_ref(), &known)
                    );
                    warnings.push(self.broken(Some(key.span()), &problem).to_string());
                    continue;
                }
                let values = match value.get_ref() {
                    DeValue::Array(items) => items.iter().collect(),
                    _ => vec![value],
                };
                let inner = values
                    .into_iter()
                    .filter_map(|it| it.get_ref().as_table())
                    .filter(|_| key.get_ref() != "args");
                tables.extend(inner.map(|table| (&**key.get_ref(), table)));
            }
        }
        warnings
    }
}

pub(super) fn is_name(text: &str, separators: &[char]) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9') || separators.contains(&c))
}
