//! `course.toml`.

use std::collections::HashSet;

use serde::Deserialize;
use toml::Spanned;

use super::CourseError;
use super::document::{Document, Keys, is_name};
use super::files::{self, Files};

const SCHEMA: u32 = 1;
const KEYS: &Keys =
    &[("", "schema exercises aliases languages kit_url kit_sha256 kit_git kit_rev")];
pub(super) const NAMING: &str = "a name of lower-case letters, digits, - and _";

#[derive(Debug, Deserialize)]
pub(super) struct Index {
    schema: Spanned<u32>,
    pub(super) exercises: Spanned<Vec<String>>,
    #[serde(default)]
    pub(super) aliases: Vec<String>,
    pub(super) languages: Option<Spanned<Vec<String>>>,
    /// These are for .github/get-queens.
    pub(super) kit_url: Option<Spanned<String>>,
    kit_sha256: Option<String>,
    pub(super) kit_git: Option<String>,
    #[serde(skip)]
    pub(super) warnings: Vec<String>,
}

impl Index {
    pub(super) fn read(files: &Files) -> Result<Index, CourseError> {
        let document = Document::read(files, files::INDEX.to_owned())?;
        let index: Index = document.parse()?;
        let problem = format!("this kit reads schema {SCHEMA} only; update the kit");
        document.require(&index.schema, *index.schema.get_ref() == SCHEMA, &problem)?;
        let (names, mut seen) = (index.exercises.get_ref(), HashSet::new());
        let are_names =
            !names.is_empty() && names.iter().all(|it| is_name(it, &['-', '_']) && seen.insert(it));
        document.require(
            &index.exercises,
            are_names,
            &format!("list each exercise once, by {NAMING}"),
        )?;
        document.check_languages(index.languages.as_ref())?;
        if let Some(url) = &index.kit_url {
            let is_hash = index
                .kit_sha256
                .as_ref()
                .is_some_and(|it| it.len() == 64 && it.chars().all(|c| c.is_ascii_hexdigit()));
            document.require(
                url,
                is_hash,
                "`kit_url` needs `kit_sha256`, the 64 digits of its hash",
            )?;
        }
        Ok(Index { warnings: document.unknown_keys(KEYS), ..index })
    }
}
