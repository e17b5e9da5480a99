//! Reads the paths, and decides whose each file is. Links below them are never followed.

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, FileType};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::IntakeError;
use super::identify::Identifier;
use crate::course::Course;
use crate::language::{LANGUAGES, Language};
use crate::report::Ignored;
use crate::source::{MAX_BYTES, Source};
use crate::wording::join;

/// Tools make these folders, not students.
const GENERATED: [&str; 5] = ["__pycache__", "__MACOSX", "node_modules", "target", "venv"];
/// How many files beside one given by name are considered as its helpers.
const MAX_BESIDE: usize = 100;

pub(super) struct File {
    pub(super) student: String,
    /// The path as the report shows it.
    pub(super) shown: String,
    pub(super) folder: PathBuf,
    pub(super) source: Arc<Source>,
    pub(super) standing: Standing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    /// Given by name, or in a folder that is its student's.
    Own,
    /// One of many students' files in one folder.
    Loose,
    /// Not asked for, but beside a file that was.
    Beside,
}

impl Standing {
    /// Whether files beside it that answer nothing may be its helpers, whatever they are called.
    pub(super) fn borrows(self) -> bool {
        self == Standing::Own
    }
}

pub(super) struct Walk<'a> {
    identifier: &'a Identifier<'a>,
    only_student: Option<&'a str>,
    visited: HashSet<PathBuf>,
    pub(super) files: Vec<File>,
    pub(super) ignored: Vec<Ignored>,
    pub(super) students: BTreeSet<String>,
    pub(super) unread_students: BTreeSet<String>,
}

/// A file or folder: where it is, and how the report shows it.
struct Place {
    path: PathBuf,
    shown: String,
}

impl Place {
    fn name(&self) -> String {
        name_of(&self.path)
    }

    fn child(&self, name: &std::ffi::OsStr) -> Place {
        let separator = if self.shown.is_empty() || self.shown.ends_with('/') { "" } else { "/" };
        Place {
            path: self.path.join(name),
            shown: format!("{}{separator}{}", self.shown, name.display()),
        }
    }

    fn children(&self) -> io::Result<Vec<(Place, FileType)>> {
        let child = |entry: fs::DirEntry| Ok((self.child(&entry.file_name()), entry.file_type()?));
        let mut children: Vec<_> =
            fs::read_dir(&self.path)?.map(|it| child(it?)).collect::<io::Result<_>>()?;
        children.sort_by(|a, b| a.0.path.cmp(&b.0.path));
        Ok(children)
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().map_or("student".into(), |name| name.to_string_lossy().into_owned())
}

impl<'a> Walk<'a> {
    pub(super) fn over(
        paths: &[PathBuf],
        only_student: Option<&'a str>,
        identifier: &'a Identifier<'a>,
    ) -> Result<Walk<'a>, IntakeError> {
        let mut walk = Walk {
            identifier,
            only_student,
            visited: HashSet::new(),
            files: Vec::new(),
            ignored: Vec::new(),
            students: BTreeSet::new(),
            unread_students: BTreeSet::new(),
        };
        let mut folders_of_files = BTreeSet::new();
        for given in paths {
            let unreadable = |source| IntakeError { path: given.clone(), source };
            // A pattern like */count.py names links as readily as files.
            let kind = fs::symlink_metadata(given).map_err(unreadable)?.file_type();
            let shown = given.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
            if given.is_dir() {
                let shown = if paths.len() == 1 { String::new() } else { shown };
                let folder = Place { path: dunce::canonicalize(given).map_err(unreadable)?, shown };
                walk.class(&folder, &folder.name()).map_err(unreadable)?;
            } else {
                let parent = given.parent().filter(|it| !it.as_os_str().is_empty());
                let folder =
                    dunce::canonicalize(parent.unwrap_or(Path::new("."))).map_err(unreadable)?;
                let file =
                    Place { path: folder.join(given.file_name().unwrap_or_default()), shown };
                let student = walk.owner_of_loose(&file, &name_of(&folder)).0;
                walk.file(&file, kind, student, Standing::Own).map_err(unreadable)?;
                folders_of_files
                    .extend(Language::of_file(&file.name()).map(|it| (folder, it.name)));
            }
        }
        for (folder, language) in folders_of_files {
            walk.beside(folder, language);
        }
        Ok(walk)
    }

    /// A folder given by name: each subfolder is a student.
    fn class(&mut self, folder: &Place, name: &str) -> io::Result<()> {
        if Course::is_at(&folder.path) {
            return self
                .submissions_of_clone(folder)
                .map_or(Ok(()), |work| self.class(&work, name));
        }
        for (child, kind) in folder.children()? {
            let (student, standing) = match kind.is_dir() {
                true => {
                    (self.only_student.map_or_else(|| child.name(), str::to_owned), Standing::Own)
                }
                false => self.owner_of_loose(&child, name),
            };
            if self.entry(&child, kind, &student, standing) && kind.is_dir() {
                self.students.insert(student);
            }
        }
        Ok(())
    }

    fn owner_of_loose(&self, file: &Place, folder_name: &str) -> (String, Standing) {
        let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
        match self.only_student {
            Some(student) => (student.to_owned(), Standing::Own),
            None if self.identifier.is_named_like_an_exercise(&stem) => {
                (folder_name.to_owned(), Standing::Own)
            }
            None => (stem.into_owned(), Standing::Loose),
        }
    }

    /// Takes in one of a student's files or folders, and says whether it could be their work.
    fn entry(&mut self, place: &Place, kind: FileType, student: &str, standing: Standing) -> bool {
        let name = place.name();
        if name.starts_with('.') || (kind.is_dir() && GENERATED.contains(&&*name)) {
            self.ignore(place, "It is hidden, or was made by a tool.");
            return false;
        }
        let result = match kind.is_dir() {
            true => self.student_folder(place, student),
            false => self.file(place, kind, student.to_owned(), standing),
        };
        if let Err(error) = result {
            self.ignore(
                place,
                &format!("It could not be read ({error}). Check its permissions, and grade again."),
            );
            self.unread_students.insert(student.to_owned());
        }
        true
    }

    fn student_folder(&mut self, folder: &Place, student: &str) -> io::Result<()> {
        if Course::is_at(&folder.path) {
            return self
                .submissions_of_clone(folder)
                .map_or(Ok(()), |it| self.student_folder(&it, student));
        }
        for (child, kind) in folder.children()? {
            self.entry(&child, kind, student, Standing::Own);
        }
        Ok(())
    }

    fn submissions_of_clone(&mut self, clone: &Place) -> Option<Place> {
        self.ignore(
            &clone.child("*".as_ref()),
            "In a clone of the kit, only submissions/ is a student's work.",
        );
        let work = clone.child("submissions".as_ref());
        fs::symlink_metadata(&work.path).is_ok_and(|it| it.is_dir()).then_some(work)
    }

    fn file(
        &mut self,
        place: &Place,
        kind: FileType,
        student: String,
        standing: Standing,
    ) -> io::Result<()> {
        if !self.visited.insert(place.path.clone()) {
            return Ok(());
        }
        let name = place.name();
        match Language::of_file(&name) {
            _ if kind.is_symlink() => {
                self.ignore(place, "It is a link, and links are not followed.")
            }
            Some(language) if kind.is_file() => {
                let mut bytes = Vec::new();
                fs::File::open(&place.path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
                let source = Arc::new(Source::new(&name, language, &bytes));
                let folder = place.path.parent().unwrap_or(&place.path).to_owned();
                self.files.push(File {
                    student,
                    shown: place.shown.clone(),
                    folder,
                    source,
                    standing,
                });
            }
            _ => {
                let endings: Vec<String> =
                    LANGUAGES.iter().map(|it| format!(".{}", it.extensions[0])).collect();
                self.ignore(
                    place,
                    &format!(
                        "It is not source code: the kit grades {} files.",
                        join(&endings, "and")
                    ),
                );
            }
        }
        Ok(())
    }

    /// Reads the possible helpers of the files that were given by name.
    fn beside(&mut self, path: PathBuf, language: &str) {
        let folder = Place { path, shown: String::new() };
        let is_alike = |(place, kind): &(Place, FileType)| {
            kind.is_file() && Language::of_file(&place.name()).is_some_and(|it| it.name == language)
        };
        for (place, kind) in
            folder.children().into_iter().flatten().filter(is_alike).take(MAX_BESIDE)
        {
            let student = self.owner_of_loose(&place, &folder.name()).0;
            // If it was needed, the compiler will say that it is missing.
            let _ = self.file(&place, kind, student, Standing::Beside);
        }
    }

    fn ignore(&mut self, place: &Place, reason: &str) {
        self.ignored.push(Ignored::new(place.shown.clone(), reason));
    }
}
