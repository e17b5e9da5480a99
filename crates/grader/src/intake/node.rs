//! A file or folder, on disk or in a zip. Nothing is ever unpacked to disk, and no link is followed.

use std::cell::RefCell;
use std::fs::{self, FileType};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::archive::Archive;

pub(super) const LINK: &str = "It is a link, and links are not followed.";
/// Tools make these folders, not students.
const GENERATED: [&str; 9] = [
    "__pycache__",
    "__MACOSX",
    "build",
    "CMakeFiles",
    "dist",
    "node_modules",
    "site-packages",
    "target",
    "venv",
];

#[derive(Clone)]
pub(super) struct Node {
    pub(super) name: String,
    /// The path as the report shows it.
    pub(super) shown: String,
    pub(super) kind: Kind,
}

#[derive(Clone)]
pub(super) enum Kind {
    File(PathBuf),
    Folder(PathBuf),
    PackedFile(Rc<RefCell<Archive>>, usize),
    PackedFolder(Rc<[Node]>),
    /// It is not read, for this reason.
    Refused(&'static str),
}

pub(super) fn below(folder: &str, name: &str) -> String {
    let separator = if folder.is_empty() || folder.ends_with('/') { "" } else { "/" };
    format!("{folder}{separator}{name}")
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().map_or("student".into(), |name| name.to_string_lossy().into_owned())
}

impl Node {
    pub(super) fn on_disk(path: PathBuf, kind: FileType, shown: String) -> Node {
        let name = name_of(&path);
        let kind = match kind {
            _ if kind.is_symlink() => Kind::Refused(LINK),
            _ if kind.is_dir() => Kind::Folder(path),
            _ if kind.is_file() => Kind::File(path),
            _ => Kind::Refused("It is not an ordinary file."),
        };
        Node { name, shown, kind }
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder(_) | Kind::PackedFolder(_))
    }

    pub(super) fn disk_path(&self) -> Option<&Path> {
        if let Kind::File(path) = &self.kind { Some(path) } else { None }
    }

    pub(super) fn is_packed(&self) -> bool {
        matches!(self.kind, Kind::PackedFile(..) | Kind::PackedFolder(_))
    }

    pub(super) fn is_source(&self) -> bool {
        matches!(self.kind, Kind::File(_) | Kind::PackedFile(..))
            && crate::language::is_source_file(&self.name)
    }

    pub(super) fn is_zip(&self) -> bool {
        matches!(self.kind, Kind::File(_) | Kind::PackedFile(..))
            && self.name.to_lowercase().ends_with(".zip")
    }

    /// Hidden, or made by a tool.
    pub(super) fn is_clutter(&self) -> bool {
        let names: &[&str] =
            if self.is_folder() { &GENERATED } else { &["desktop.ini", "Thumbs.db"] };
        !matches!(self.kind, Kind::Refused(_))
            && (self.name.starts_with('.') || names.contains(&&*self.name))
    }

    pub(super) fn stem(&self) -> &str {
        self.name
            .rsplit_once('.')
            .filter(|_| !self.is_folder())
            .map_or(&self.name, |(stem, _)| stem)
    }

    /// Sorted by name.
    pub(super) fn children(&self) -> io::Result<Vec<Node>> {
        let child = |entry: fs::DirEntry| {
            let shown = below(&self.shown, &entry.file_name().to_string_lossy());
            Ok(Node::on_disk(entry.path(), entry.file_type()?, shown))
        };
        let mut children: Vec<Node> = match &self.kind {
            Kind::Folder(path) => {
                fs::read_dir(path)?.map(|it| child(it?)).collect::<io::Result<_>>()?
            }
            Kind::PackedFolder(children) => children.to_vec(),
            _ => Vec::new(),
        };
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    /// What lies at this path below it.
    pub(super) fn find(&self, path: &str) -> Option<Node> {
        path.split('/').try_fold(self.clone(), |node, name| {
            node.children().ok()?.into_iter().find(|it| it.name == name)
        })
    }

    /// At most one byte more than `limit`.
    pub(super) fn read(&self, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match &self.kind {
            Kind::File(path) => fs::File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?,
            Kind::PackedFile(archive, index) => {
                archive.borrow_mut().by_index(*index)?.take(limit + 1).read_to_end(&mut bytes)?
            }
            _ => 0,
        };
        Ok(bytes)
    }

    pub(super) fn text(&self, limit: u64) -> Option<String> {
        crate::source::decode(&self.read(limit).ok()?)
    }

    /// Whether it is a clone of the kit or of a handout.
    pub(super) fn holds_course(&self) -> bool {
        self.find("exercises/course.toml").is_some()
    }

    /// What is checked out, if it is a git clone. git is not run, as a clone's settings can run programs.
    pub(super) fn commit(&self) -> Option<String> {
        let git = self.find(".git")?;
        let text = |path: &str| Some(git.find(path)?.text(1 << 20)?.trim().to_owned());
        let head = text("HEAD")?;
        let commit = match head.strip_prefix("ref: ") {
            None => head.clone(),
            Some(branch) => text(branch).or_else(|| {
                text("packed-refs")?
                    .lines()
                    .find_map(|line| Some(line.strip_suffix(branch)?.strip_suffix(' ')?.to_owned()))
            })?,
        };
        Some(commit)
            .filter(|it| [40, 64].contains(&it.len()) && it.chars().all(|c| c.is_ascii_hexdigit()))
    }
}
