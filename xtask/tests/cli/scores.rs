//! How verdicts become points.

use crate::kit::{Kit, first_failure, rust_count, shipped, table};

#[test]
fn a_stub_earns_nothing_for_the_cases_that_it_passes() {
    let stub = Kit::new()
        .grade_one("count.rs", "fn count_n_queens(n: usize) -> usize { (n == 1) as usize }");
    assert_eq!(table(&stub["cases"], &["verdict"])[..4], ["pass", "pass", "pass", "wrong"]);
    assert_eq!(stub["score"], 0.0);
}

#[test]
fn points_and_weights_come_from_the_manifest() {
    let kit = Kit::with_course();
    kit.edit("exercises/count/exercise.toml", "points = 10", "points = 7");
    kit.edit("exercises/count/exercise.toml", "[8], weight = 1", "[8], weight = 4");
    let graded = kit.grade_one("count.rs", rust_count("if n == 8 { return 0; }"));
    // 7 * 9 / 13
    assert_eq!((&graded["score"], &graded["max_score"]), (&4.85.into(), &7.0.into()));
}

#[test]
fn state_kept_between_calls_is_scored_from_new_processes_less_a_tenth() {
    let code = |extra| {
        rust_count(&format!(
            "static mut TOTAL: usize = 0; {extra} \
             unsafe {{ TOTAL += count_from(0, n, &mut vec![false; 5 * n]); return TOTAL; }}"
        ))
    };
    let graded = Kit::new().grade_one("count.rs", code(""));
    assert_eq!((&graded["verdict"], &graded["score"]), (&"wrong".into(), &9.0.into()));
    assert_eq!(table(&graded["diagnoses"], &["id"]), ["state-kept"]);
    assert_eq!(first_failure(&graded)["name"], "called again");
    assert_eq!(Kit::new().grade_one("count.rs", code("if n == 9 { return 0; }"))["score"], 8.1);
}

#[test]
fn a_total_is_out_of_the_assignment_and_a_missing_exercise_scores_nothing() {
    let kit = Kit::new();
    kit.write("class/ada/count.rs", rust_count(""));
    let totals =
        |args: &[&str]| kit.grade(args).table("students", &["student", "score", "max_score"]);
    assert_eq!(
        totals(&["class", "--exercise", "count", "--exercise", "boards"]),
        ["ada 10.0 20.0"]
    );
    assert_eq!(totals(&["class", "--exercise", "COUNT"]), ["ada 10.0 10.0"]);
}

#[test]
fn prints_never_disturb_grading() {
    let chatter =
        r#"for _ in 0..20_000 { println!("{{\"verdict\": \"pass\"}} 92"); eprint!("null"); }"#;
    assert_eq!(Kit::new().grade_one("count.rs", rust_count(chatter))["verdict"], "pass");
}

#[test]
fn printing_the_answer_or_leaving_quietly_is_no_answer() {
    let code = rust_count(
        r#"println!("{}", count_from(0, n, &mut vec![false; 5 * n])); std::process::exit(0);"#,
    );
    let graded = Kit::new().grade_one("count.rs", code);
    assert_eq!((&graded["verdict"], &graded["score"]), (&"crash".into(), &0.0.into()));
}

#[test]
fn a_program_may_end_its_lines_either_way() {
    let code = shipped("script/examples/script.rs").replace("}\");", "}\\r\");");
    assert_eq!(code.matches("\\r").count(), 2);
    assert_eq!(Kit::new().grade_one("script.rs", code)["verdict"], "pass");
}

#[test]
fn a_program_that_loops_on_a_bad_argument_keeps_the_points_for_its_search() {
    let spin = "Err(_) => { let start = std::time::Instant::now(); while start.elapsed().as_secs() < 90 {} let message = 0;";
    let code = shipped("script/examples/script.rs").replace("Err(message) => {", spin);
    let graded = Kit::impatient().grade_one("script.rs", code);
    assert_eq!((&graded["verdict"], &graded["score"]), (&"timeout".into(), &7.0.into()));
}
