//! Writing files, all or nothing.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::anyhow;

/// Replaces the file only once all of its new contents are on disk.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let write = || -> io::Result<()> {
        // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        if fs::metadata(path).is_ok_and(|it| !it.is_file()) {
            return fs::write(path, contents);
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let draft = draft_beside(&path, contents)?;
        if let Ok(old) = fs::metadata(&path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(draft.persist(&path).map(drop)?)
    };
    write().map_err(|error| cannot_write(path, error))
}

/// Writes a new file, and says whether it did: one that is there is left alone.
pub(crate) fn create(path: &Path, contents: &[u8]) -> anyhow::Result<bool> {
    let write =
        || Ok(draft_beside(&std::path::absolute(path)?, contents)?.persist_noclobber(path)?);
    match write() {
        Ok(_) => Ok(true),
        Err(_) if fs::symlink_metadata(path).is_ok() => Ok(false),
        Err(error) => Err(cannot_write(path, error)),
    }
}

fn draft_beside(path: &Path, contents: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // Made like any new file, so that it has the usual permissions.
    let mut draft = tempfile::Builder::new().make_in(folder, |it| fs::File::create_new(it))?;
    draft.write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn cannot_write(path: &Path, error: io::Error) -> anyhow::Error {
    anyhow!(
        "cannot write {}: {error}; choose a place that is writable and has room",
        path.display()
    )
}
