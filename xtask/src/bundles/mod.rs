//! The folders that `init` and `export` write: part of the course, and the templates beside this file.

use std::io::{Cursor, Write};
use std::{env, fs};

use anyhow::ensure;
use queens_course::{GET_QUEENS, WORKFLOW};
use queens_grader::{Course, Exercise};
use zip::write::SimpleFileOptions;

use crate::terminal::notice;

/// Each path and its bytes.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

fn file(path: &str, contents: impl AsRef<[u8]>) -> (String, Vec<u8>) {
    (path.to_owned(), contents.as_ref().to_vec())
}

fn repository(mut files: Files, readme: &str) -> Files {
    files.extend([
        file("README.md", readme),
        file(WORKFLOW.0, WORKFLOW.1),
        file(GET_QUEENS.0, GET_QUEENS.1),
        file(".gitattributes", "* text=auto eol=lf\n"),
        file(".gitignore", "__pycache__/\n/n-queens.html\n"),
    ]);
    files
}

pub(crate) fn editable_course(course: &Course) -> Files {
    repository(course.all_files(), include_str!("course.md"))
}

pub(crate) fn handout(course: &Course, assignment: &[&Exercise]) -> anyhow::Result<Files> {
    if !course.names_kit() {
        notice(
            "warning: its workflow cannot get the kit until exercises/course.toml has `kit_url` and `kit_sha256`, or `kit_git`.",
        );
    }
    let row = |it: &&Exercise| {
        format!(
            "| [`{0}`](exercises/{0}/README.md) | {1} | {2} |\n",
            it.name(),
            it.title().replace('|', "\\|"),
            it.points()
        )
    };
    let readme = include_str!("handout.md")
        .replace("@FIRST@", assignment[0].name())
        .replace("@LANGUAGE@", Course::languages_of(&assignment[..1])[0])
        .replace("@LANGUAGES@", &Course::languages_of(assignment).join(", "))
        .replace("@EXERCISES@\n", &assignment.iter().map(row).collect::<String>());
    let mut files = repository(course.handout_files(assignment)?, &readme);
    files.push(file("submissions/.gitkeep", ""));
    Ok(files)
}

/// The course, and this very program unless the course names a release to download.
fn autograder(course: &Course, assignment: &[&Exercise]) -> anyhow::Result<Files> {
    let mut files = course.autograder_files(assignment)?;
    files.push(file("get-queens", GET_QUEENS.1));
    if !course.names_release() {
        ensure!(
            cfg!(all(target_os = "linux", target_arch = "x86_64")),
            "the platform runs Linux on x86-64, and this kit is built for something else; put the Linux release's `kit_url` and `kit_sha256` in exercises/course.toml"
        );
        files.push(file("queens", fs::read(env::current_exe()?)?));
    }
    Ok(files)
}

pub(crate) fn gradescope(
    course: &Course,
    assignment: &[&Exercise],
    seed: u64,
) -> anyhow::Result<Files> {
    let mut files = autograder(course, assignment)?;
    files.push(file(
        "setup.sh",
        include_str!("setup.sh")
            .replace("@LANGUAGES@", &Course::languages_of(assignment).join(" ")),
    ));
    files.push(file(
        "run_autograder",
        include_str!("run_autograder").replace("@SEED@", &seed.to_string()),
    ));
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in &files {
        let mode = if bytes.starts_with(b"#!") { 0o755 } else { 0o644 };
        zip.start_file(
            path,
            SimpleFileOptions::default().unix_permissions(mode).compression_level(Some(1)),
        )?;
        zip.write_all(bytes)?;
    }
    files.push(file("autograder.zip", zip.finish()?.into_inner()));
    Ok(files)
}

pub(crate) fn classroom50(
    course: &Course,
    assignment: &[&Exercise],
    seed: u64,
) -> anyhow::Result<Files> {
    let mut files = autograder(course, assignment)?;
    files.push(file(
        "autograder.py",
        include_str!("autograder.py").replace("@SEED@", &seed.to_string()),
    ));
    Ok(files)
}
