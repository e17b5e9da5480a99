//! Who wrote a file, and for which exercise. Starters stand in for work, as they need no build.

use crate::kit::{Kit, copy_folder, repository, shipped};

const WHO: [&str; 3] = ["student", "exercise", "file"];

fn starter(exercise: &str) -> String {
    shipped(&format!("{exercise}/starter/{exercise}.rs"))
}

#[test]
fn subfolders_are_students_and_loose_files_go_by_their_names() {
    let kit = Kit::new();
    kit.write("class/ada/deep/er/work.rs", starter("count"))
        .write("class/bob.rs", starter("boards"))
        .write("class/Solution.rs", starter("count"))
        .write("class/0-nqueens.rs", starter("script"))
        .write("class/cy/both.rs", starter("count") + &starter("boards"))
        .write("class/cy/count.rs", starter("count") + &starter("boards"));
    assert_eq!(
        kit.grade(&["class"]).table("submissions", &WHO),
        [
            "ada count ada/deep/er/work.rs",
            "bob boards bob.rs",
            "class count Solution.rs",
            "class script 0-nqueens.rs",
            "cy count cy/count.rs",
            "cy boards cy/both.rs",
        ]
    );
    assert_eq!(kit.grade(&["class", "--student", "di"]).table("students", &["student"]), ["di"]);
}

#[test]
fn an_alias_decides_nothing_against_the_content() {
    assert_eq!(Kit::new().grade_one("nqueens.rs", starter("count"))["exercise"], "count");
}

#[test]
fn no_file_vanishes() {
    let kit = Kit::new();
    kit.write("class/ada/count.rs", starter("count"))
        .write("class/ada/boards.rs", starter("boards"))
        .write("class/ada/notes.pdf", "%PDF")
        .write("class/ada/scribble.rs", "fn scribble() {}")
        .write("class/ada/.git/HEAD", "")
        .write("class/bob/essay.txt", "");
    let ran = kit.grade(&["class", "--exercise", "count"]);
    assert_eq!(ran.table("submissions", &["file"]), ["ada/count.rs"]);
    assert_eq!(
        ran.table("ignored", &["file"]),
        ["ada/.git", "ada/boards.rs", "ada/notes.pdf", "ada/scribble.rs", "bob/essay.txt"]
    );
    assert_eq!(ran.table("students", &["student", "score"]), ["ada 0.0", "bob 0.0"]);
}

#[test]
fn with_one_exercise_a_file_that_shows_none_answers_it() {
    let kit = Kit::new();
    kit.write("ada.rs", "fn scribble() {}");
    assert_eq!(
        kit.grade(&["ada.rs", "--exercise", "boards"]).table("submissions", &WHO),
        ["ada boards ada.rs"]
    );
    kit.run(&["grade", "ada.rs"]).assert_refused(&[
        "nothing to grade",
        "scribble()",
        "fn count_n_queens",
    ]);
}

#[test]
fn in_a_clone_only_submissions_is_work() {
    let kit = Kit::new();
    for student in ["ada", "bob"] {
        copy_folder(
            &repository().join("exercises"),
            &kit.path(&format!("class/{student}/exercises")),
        );
    }
    kit.write("class/ada/submissions/count.rs", starter("count"));
    let ran = kit.grade(&["class"]);
    assert_eq!(ran.table("submissions", &WHO), ["ada count ada/submissions/count.rs"]);
    assert_eq!(ran.table("students", &["student"]), ["ada", "bob"]);
    kit.run(&["grade", "class/bob"]).assert_refused(&["only submissions/"]);
}

#[test]
fn with_no_path_submissions_is_graded_if_it_holds_work() {
    let kit = Kit::new();
    kit.write("submissions/count.rs", starter("count"));
    let ran = kit.grade(&[]);
    assert_eq!((ran.status, &ran.only()["file"]), (1, &"count.rs".into()));
    assert!(ran.stderr.contains("Grading submissions"), "{}", ran.stderr);
}
