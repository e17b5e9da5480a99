//! What users stored with the first release still opens, whole. The samples must never be edited.

use serde_json::Value;

use crate::kit::{Kit, repository};

fn saved(name: &str) -> String {
    repository().join("xtask/tests/saved").join(name).to_str().unwrap().to_owned()
}

/// Whether `new` has all that `old` has. It may have more fields.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(fields)) => fields.iter().all(|(name, old)| keeps(&new[name], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn results() {
    let (kit, text) = (Kit::new(), std::fs::read_to_string(saved("results.json")).unwrap());
    // As a later version might have written it.
    kit.write("results.json", text.replace("\"student\":", "\"newer\": [], \"student\":"));
    let again = kit.run(&["report", "results.json", "--format", "json"]);
    assert!(keeps(&again.json(), &serde_json::from_str(&text).unwrap()), "{}", again.stdout);
    for format in ["text", "csv", "html", "junit", "github"] {
        assert!(
            kit.run(&["report", "results.json", "--format", format]).stdout.contains("smithjo"),
            "{format}"
        );
    }
}

#[test]
fn manifests_and_fixtures() {
    let kit = Kit::new();
    kit.write("ada/times-two.rs", "fn twice(n: i64) -> i64 { n.min(6) * 2 }")
        .write(
            "ada/echo.rs",
            r#"fn main() { println!("{}", std::env::args().nth(1).unwrap_or("Usage".into())); }"#,
        )
        .write(
            "ada/queens.rs",
            r#"fn all_boards(_: usize) -> Vec<Vec<String>> { vec![vec!["Q".into()]] }"#,
        )
        .write("ada/finish.rs", "fn finish(board: Vec<String>) -> Vec<String> { board }");
    let ran = kit.grade(&["ada", "--student", "ada", "--course", &saved("course"), "--seed", "7"]);
    assert!(!ran.stderr.contains("warning"), "{}", ran.stderr);
    assert_eq!(
        ran.table("submissions", &["exercise", "score"]),
        ["double 9.0", "echo 1.0", "queens 2.0", "finish 2.0"]
    );
    insta::assert_snapshot!(ran.submissions()[3]["cases"][1]["boards"][0]["rows"]);
}
