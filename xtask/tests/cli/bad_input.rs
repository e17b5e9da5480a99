//! One clear error, and exit status 2.

use crate::kit::Kit;

#[test]
fn paths() {
    let kit = Kit::new();
    kit.write("essay.pdf", "%PDF").write("empty/.keep", "").write("count.rs", "");
    kit.run(&["grade", "nowhere.py"]).assert_refused(&["nowhere.py", "check the path"]);
    kit.run(&["grade", "essay.pdf"]).assert_refused(&["essay.pdf", "not source code", ".py"]);
    kit.run(&["grade", "empty"]).assert_refused(&["nothing to grade"]);
    kit.run(&["grade", "--course", "empty"]).assert_refused(&["empty holds no course"]);
    kit.run(&["grade", "--exercise", "cuont"]).assert_refused(&["did you mean `count`"]);
    kit.run(&["grade", "--report", "json"]).assert_refused(&["FORMAT=FILE"]);
    kit.run(&["grade", "--report", "json=count.rs"]).assert_refused(&["must not replace"]);
    kit.run(&["fixtures"]).assert_refused(&["--course"]);
}

#[test]
fn sizes() {
    for command in ["solve", "count"] {
        for (n, words) in [
            ("-1", "cannot be negative"),
            ("eight", "whole number"),
            ("4.5", "whole number"),
            ("1000", "too large"),
            ("99999999999999999999999", "too large"),
        ] {
            Kit::new().run(&[command, n]).assert_refused(&[words]);
        }
    }
    Kit::new().run(&["solve", "12", "--format", "svg"]).assert_refused(&["--limit"]);
}

#[test]
fn courses() {
    const MANIFEST: &str = "exercises/count/exercise.toml";
    for (file, from, to, words) in [
        (MANIFEST, "points = 10", "points = ", "exercise.toml:8:"),
        (MANIFEST, "points = 10", "", "missing field `points`"),
        (MANIFEST, "points = 10", "points = -1", "exercise.toml:8: `points`"),
        (MANIFEST, "points = 10", "points = nan", "exercise.toml:8: `points`"),
        (MANIFEST, "\"equal\"", "\"same\"", "expected one of `equal`"),
        (MANIFEST, "\"equal\"", "\"boards\"", "needs `returns"),
        (MANIFEST, "returns = \"integer\"", "returns = \"int\"", "`int` is not a type"),
        (MANIFEST, "[4], weight = 1", "[\"4\"], weight = 1", "exercise.toml:14: `args`"),
        (MANIFEST, "[4], weight = 1", "[3000000000], weight = 1", "32 bits"),
        (MANIFEST, "[4], weight = 1", "[-4], weight = 1", "one board size"),
        (MANIFEST, "[4], weight = 1", "[5], weight = 1", "same name"),
        (MANIFEST, "[4], weight = 1", "[11], weight = 1", "count.json: it has no case n=11"),
        (MANIFEST, "case_seconds = 5", "case_seconds = -5", "limits must be"),
        ("exercises/course.toml", "schema = 1", "schema = 9", "update the kit"),
        ("exercises/course.toml", "\"count\"", "\"../count\"", "lower-case letters"),
        ("exercises/course.toml", "\"count\"", "\"absent\"", "absent/exercise.toml"),
        ("fixtures/count.json", "92}", "92", "at line 12"),
        ("fixtures/count.json", "92", "\"92\"", "n=8 is not of type integer"),
        ("fixtures/count.json", "\"schema\": 1", "\"schema\": 9", "schema 9"),
        ("fixtures/boards.json", "\".Q..\"", "\"Q...\"", "n=4 is repeated or not a solution"),
    ] {
        Kit::with_course().edit(file, from, to).run(&["grade"]).assert_refused(&[words]);
    }
}
