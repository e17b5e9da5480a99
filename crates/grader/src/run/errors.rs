//! Compiler errors and traces, in terms of the learner's own files.

use super::Built;
use crate::language::HARNESS;
use crate::report::{CaseResult, Location};
use crate::wording::excerpt;

impl Built<'_> {
    /// Adds the error's first and last lines to the result, and the line that it points at.
    pub(super) fn attach_error(
        &self,
        result: &mut CaseResult,
        raw: &str,
        (head, tail): (usize, usize),
    ) {
        let mut text = raw.to_owned();
        for inserted in self.plan.files.iter().flat_map(|file| &file.inserted) {
            text = remove_insertion(&text, inserted);
        }
        let text = (self.language.tidy)(&self.without_folder(&text));
        let mut lines: Vec<&str> = text.lines().filter(|line| !line.contains(HARNESS)).collect();
        lines.dedup();
        let text = self.anonymise(lines.join("\n").trim_matches('\n'));
        result.location = self.locate(&text);
        result.error = Some(excerpt(&text, head, tail)).filter(|text| !text.is_empty());
    }

    /// Puts the learner's file names in place of ours, which differ from run to run.
    pub(super) fn anonymise(&self, text: &str) -> String {
        self.plan.files.iter().fold(self.without_folder(text), |text, file| match &file.original {
            Some(original) => {
                text.replace(&file.argument(), &file.name).replace(&file.name, original)
            }
            None => text,
        })
    }

    fn without_folder(&self, text: &str) -> String {
        let folder = self.scratch.path().display().to_string();
        let inside = format!("{folder}{}", std::path::MAIN_SEPARATOR);
        text.replace(&format!("file://{inside}"), "").replace(&inside, "").replace(&folder, ".")
    }

    /// The first `file:line`, or the last `"file", line N`: a traceback ends where it went wrong.
    fn locate(&self, text: &str) -> Option<Location> {
        let files = || self.plan.files.iter().filter_map(|file| file.original.as_ref());
        let after = |line: &str, separator: &str| {
            files().find_map(|file| {
                let (_, rest) = line.split_once(&format!("{file}{separator}"))?;
                let number = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
                Some(Location { file: file.clone(), line: number })
            })
        };
        let in_traceback = text.lines().rev().find_map(|line| after(line, "\", line "));
        in_traceback.or_else(|| text.lines().find_map(|line| after(line, ":")))
    }
}

/// Takes our text out of quoted source lines, and moves a caret under them back to match.
fn remove_insertion(text: &str, inserted: &str) -> String {
    let mut removed_at = None;
    let restore = |line: &str| {
        let padding = removed_at.and_then(|start| line.get(start..start + inserted.len()));
        let restored = match (padding, removed_at) {
            (Some(padding), Some(start)) if padding.trim().is_empty() => {
                format!("{}{}", &line[..start], &line[start + inserted.len()..])
            }
            _ => line.replace(inserted, ""),
        };
        removed_at = line.find(inserted);
        restored
    };
    text.lines().map(restore).collect::<Vec<_>>().join("\n")
}
