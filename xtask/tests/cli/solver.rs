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
