//! A job's private folder.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;

use crate::{Error, platform};

/// A private folder, deleted on drop.
#[derive(Debug)]
pub struct Scratch {
    path: PathBuf,
    _folder: TempDir,
}

impl Scratch {
    pub(crate) fn new() -> Result<Scratch, Error> {
        let mut builder = tempfile::Builder::new();
        platform::make_private(builder.prefix("queens-"));
        let folder = builder.tempdir().map_err(cannot_write)?;
        // Programs report their real location, so that is the one to know them by.
        let path = dunce::canonicalize(folder.path()).map_err(cannot_write)?;
        Ok(Scratch { path, _folder: folder })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds a new file. It never writes through a link or over what a job left.
    pub fn write(&self, name: &str, contents: &[u8]) -> Result<(), Error> {
        let mut file = fs::File::create_new(self.path.join(name)).map_err(cannot_write)?;
        io::Write::write_all(&mut file, contents).map_err(cannot_write)
    }

    /// Fails unless the disk has room for what a compiler writes.
    pub fn check_space(&self) -> Result<(), Error> {
        let mut probe = tempfile::tempfile_in(&self.path).map_err(cannot_write)?;
        let mut bytes = io::Read::take(io::repeat(1), 32 << 20);
        io::copy(&mut bytes, &mut probe).map(drop).map_err(cannot_write)
    }
}

fn cannot_write(source: io::Error) -> Error {
    Error::Scratch { folder: env::temp_dir(), source }
}
