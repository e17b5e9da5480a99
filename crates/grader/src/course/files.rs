//! A course's files, on disk or built in. Paths are relative to its root, with `/` separators.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Course, CourseError};
use crate::source::decode;

pub(super) const INDEX: &str = "exercises/course.toml";

pub(super) fn manifest(exercise: &str) -> String {
    format!("exercises/{exercise}/exercise.toml")
}

pub(super) fn fixture(exercise: &str) -> String {
    format!("fixtures/{exercise}.json")
}

#[derive(Debug)]
pub(super) enum Files {
    BuiltIn,
    Folder(PathBuf),
}

impl Files {
    pub(super) fn new(folder: Option<&Path>) -> Result<Files, CourseError> {
        match folder {
            None => Ok(Files::BuiltIn),
            Some(folder) if Course::is_at(folder) => Ok(Files::Folder(folder.to_owned())),
            Some(folder) => Err(CourseError::NotACourse(folder.to_owned())),
        }
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        match self {
            Files::BuiltIn => None,
            Files::Folder(folder) => Some(folder),
        }
    }

    /// The file as text, or why it cannot be had.
    pub(super) fn text(&self, path: &str) -> Result<String, String> {
        let bytes = match self {
            Files::Folder(folder) => fs::read(folder.join(path)).map_err(|it| it.to_string())?,
            Files::BuiltIn => {
                let file = queens_course::FILES.iter().find(|(name, _)| *name == path);
                file.ok_or("no such file")?.1.to_vec()
            }
        };
        decode(&bytes).ok_or_else(|| "it is not text".to_owned())
    }

    /// Every file below `folder`, sorted by path.
    pub(super) fn under(&self, folder: &str) -> Vec<(String, Vec<u8>)> {
        let mut found = Vec::new();
        match self {
            Files::BuiltIn => {
                let prefix = format!("{folder}/");
                let files = queens_course::FILES.iter().filter(|it| it.0.starts_with(&prefix));
                found.extend(files.map(|&(path, bytes)| (path.to_owned(), bytes.to_vec())));
            }
            Files::Folder(root) => {
                for entry in fs::read_dir(root.join(folder)).into_iter().flatten().flatten() {
                    let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
                    if entry.file_name().to_string_lossy().starts_with('.')
                        || entry.file_name() == "__pycache__"
                    {
                        continue;
                    } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                        found.extend(self.under(&path));
                    } else if let Ok(bytes) = fs::read(entry.path()) {
                        found.push((path, bytes));
                    }
                }
            }
        }
        found.sort();
        found
    }

    pub(super) fn broken(&self, path: &str, line: Option<usize>, problem: String) -> CourseError {
        let file = self.folder().unwrap_or(Path::new("")).join(path);
        let line = line.map_or(String::new(), |line| format!(":{line}"));
        CourseError::Broken { place: format!("{}{line}", file.display()), problem }
    }
}
