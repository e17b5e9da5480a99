//! Code as learners write it. Each folder `samples/VERDICT/SHAPE` is one student's work, and must
//! get that verdict. Its `expect.txt`, if any, holds lines of these kinds:
//!
//! ```text
//! --exercise count            passed to `grade`
//! exercises: count boards     what it must be graded for; otherwise, exactly one exercise
//! flags: hard-coded           otherwise it must not be flagged so
//! says: waits for keyboard    words that its results must hold
//! ```

use std::fs;
use std::path::Path;

use crate::course::LANGUAGES;
use crate::kit::{Kit, has, repository, table};

fn check(verdict: &str, languages: &[&str]) {
    let languages: Vec<&&str> = languages.iter().filter(|it| has(it)).collect();
    let mut faults = Vec::new();
    for shape in fs::read_dir(repository().join("xtask/tests/samples").join(verdict)).unwrap() {
        let folder = shape.unwrap().path();
        let name = folder.file_name().unwrap().to_str().unwrap();
        let language = name.split('-').next().unwrap();
        assert!(LANGUAGES.contains(&language), "{name} must start with its language");
        if languages.contains(&&language) {
            faults.extend(fault_in(&folder, verdict).map(|fault| format!("{name}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn fault_in(folder: &Path, verdict: &str) -> Option<String> {
    let expect = fs::read_to_string(folder.join("expect.txt")).unwrap_or_default();
    let lines =
        |prefix: &'static str| expect.lines().filter_map(move |line| line.strip_prefix(prefix));
    let mut args = vec![folder.to_str().unwrap(), "--student", "learner"];
    args.extend(lines("--exercise ").flat_map(|name| ["--exercise", name]));
    let ran = Kit::new().grade(&args);

    let exercises = ran.table("submissions", &["exercise"]);
    let is_hard_coded =
        |it: &serde_json::Value| table(&it["flags"], &["id"]).contains(&"hard-coded".to_owned());
    let holds =
        lines("exercises: ").next().map_or(exercises.len() == 1, |it| it == exercises.join(" "))
            && ran.submissions().iter().all(|it| it["verdict"] == verdict)
            && ran.submissions().iter().any(is_hard_coded)
                == lines("flags: ").any(|it| it == "hard-coded")
            && (verdict == "wrong"
                || ran.table("submissions", &["diagnoses"]).iter().all(|it| it == "[]"))
            && lines("says: ").all(|words| {
                ran.table("submissions", &["cases", "notes", "flags", "diagnoses"])
                    .concat()
                    .contains(words)
            });
    (!holds).then(|| Kit::new().run(&[&["grade"], &args[..]].concat()).stdout + &ran.stderr)
}

#[test]
fn right_in_python_and_java() {
    check("pass", &LANGUAGES[..2]);
}

#[test]
fn right_in_the_other_languages() {
    check("pass", &LANGUAGES[2..]);
}

#[test]
fn wrong() {
    check("wrong", &LANGUAGES);
}

#[test]
fn compile_error() {
    check("compile-error", &LANGUAGES);
}

#[test]
fn not_started() {
    check("not-started", &LANGUAGES);
}
