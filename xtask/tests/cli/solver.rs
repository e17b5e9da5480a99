//! `solve` and `count`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::kit::{Kit, Ran};

#[test]
fn count_prints_the_bare_number() {
    for method in ["brute", "sets", "bitmask", "MIRROR"] {
        assert_eq!(Kit::new().run(&["count", "7", "--method", method]).stdout, "40\n");
    }
    let none = Kit::new().run(&["count", "3"]);
    assert_eq!((none.status, &*none.stdout), (0, "0\n"));
    assert_eq!(Kit::new().run(&["count", "0"]).stdout, "1\n");
}

#[test]
fn solve_lists_in_order_up_to_a_limit() {
    let solve = |args: &[&str]| Kit::new().run(&[&["solve", "--format", "columns"], args].concat());
    assert_eq!(solve(&["4"]).stdout, "1 3 0 2\n2 0 3 1\n");
    assert_eq!(solve(&["8", "--first"]).stdout, "0 4 7 5 2 6 1 3\n");
    assert_eq!(solve(&["8", "--limit", "5"]).stdout.lines().count(), 5);
    let none = solve(&["3"]);
    assert_eq!((none.status, &*none.stdout), (1, ""));
}

#[test]
fn solve_streams_and_ends_quietly_on_a_closed_pipe() {
    let kit = Kit::new();
    let mut command = kit.command(&["solve", "20", "--format", "columns"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("0 2 4 1 3 "));
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!((ran.status, &*ran.stderr), (0, ""));
}

#[test]
fn a_board_file_is_completed_and_counted() {
    let kit = Kit::new();
    kit.write("a.txt", "....\n....\n....\n..Q.\n")
        .write("b.txt", "\u{feff}. x . .\r\n. . . .\r\n. . . .\r\n. . . .\r\n");
    assert_eq!(kit.run(&["solve", "--board", "a.txt", "--format", "columns"]).stdout, "1 3 0 2\n");
    assert_eq!(kit.run(&["count", "--board", "b.txt"]).stdout, "1\n");
    kit.run(&["solve", "5", "--board", "a.txt"]).assert_refused(&["leave N out"]);
    let ran = kit.write("c.txt", "Q...\n....\n..Q.\n....\n").run(&["solve", "--board", "c.txt"]);
    assert!(ran.status == 1 && ran.stderr.contains("attack each other"), "{}", ran.stderr);
}

#[test]
fn verify_accepts_a_huge_board_and_names_an_attack() {
    let kit = Kit::new();
    kit.write("huge.txt", kit.run(&["solve", "100000", "--first"]).stdout);
    assert_eq!(kit.run(&["verify", "huge.txt"]).status, 0);
    let ran = kit.write("two.txt", "1 3 0 2\n0 2 3 1\n").run(&["verify", "two.txt"]);
    assert_eq!(ran.status, 1);
    insta::assert_snapshot!(ran.stdout);
    kit.run(&["verify"]).assert_refused(&["holds no board"]);
    kit.run(&["solve", "100000", "--first", "--format", "grid"])
        .assert_refused(&["--format columns"]);
}

#[test]
fn compare_prints_the_pruning_table() {
    let times = regex::Regex::new(r" +[\d.]+ ms").unwrap();
    insta::assert_snapshot!(times.replace_all(&Kit::new().run(&["compare", "8"]).stdout, ""));
}

#[test]
fn unique_counts_and_shares() {
    let count = |args: &[&str]| {
        Kit::new().run(&[&["count", "12"], args].concat()).stdout.trim().parse::<u64>().unwrap()
    };
    assert_eq!([count(&["--unique"]), count(&["--unique", "--method", "mirror"])], [1_787; 2]);
    assert_eq!(
        count(&["--shard", "1/2", "--threads", "1"])
            + count(&["--shard", "2/2", "--vectors", "portable"]),
        14_200
    );
    assert_eq!(
        Kit::new().run(&["solve", "5", "--unique", "--format", "columns"]).stdout,
        "0 2 4 1 3\n1 4 2 0 3\n"
    );
    Kit::new()
        .run(&["count", "8", "--method", "sets", "--shard", "1/2"])
        .assert_refused(&["--method fast"]);
}

#[test]
fn a_long_count_gives_an_estimate() {
    let kit = Kit::new();
    let mut child =
        kit.command(&["count", "20", "--threads", "1"]).stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(line.unwrap().unwrap().contains("% counted, about "));
}
