//! The `boards` checker: the same boards, each once, in any order.

use serde_json::Value;

use super::{Boards, Form, Placement};
use crate::report::{CaseResult, Drawing};
use crate::wording::counted;

pub(super) const QUEENS_ARE_RIGHT: &str = "The queens themselves are right.";

/// Takes that praise back if a later case shows wrong queens: N=1 alone proves nothing.
pub(crate) fn qualify_praise(cases: &mut [CaseResult]) {
    if let Some(wrong) = cases.iter().find(|case| !case.boards.is_empty()) {
        let correction = format!("The queens are wrong too, first at {}.", wrong.name);
        for case in cases {
            case.message = case.message.replace(QUEENS_ARE_RIGHT, &correction);
        }
    }
}

pub(crate) fn expected_boards(expected: &Value, n: usize) -> Vec<Placement> {
    Boards::read(expected, n).map(|it| it.boards).unwrap_or_default()
}

/// What is wrong with the boards, if anything. `wanted` is the form due, and how to say so.
pub(super) fn check(
    actual: &Boards,
    expected: &[Placement],
    wanted: (Form, &str),
) -> Option<CaseResult> {
    let fault = fault_in_queens(&actual.boards, expected);
    let form = match actual.forms.iter().find(|&&form| form != wanted.0) {
        Some(form) => Some(format!("The boards come as {}, but {}.", form.describe(), wanted.1)),
        None if actual.is_one_based => {
            Some("Rows and columns must count from 0, not 1.".to_owned())
        }
        None => None,
    };
    let (message, boards) = match (form, fault) {
        (None, None) => return None,
        (Some(form), None) => (format!("{form} {QUEENS_ARE_RIGHT}"), Vec::new()),
        (Some(form), Some((fault, drawing))) => {
            (format!("{form} The queens are wrong too. {fault}"), vec![drawing])
        }
        (None, Some((fault, drawing))) => (fault, vec![drawing]),
    };
    let [expected, actual] = [expected.len(), actual.boards.len()].map(|it| counted(it, "board"));
    Some(CaseResult { boards, ..CaseResult::wrong(message).comparing(expected, actual) })
}

fn fault_in_queens(actual: &[Placement], expected: &[Placement]) -> Option<(String, Drawing)> {
    if let Some(board) = actual.iter().find(|board| expected.binary_search(board).is_err()) {
        let why = match board.attacks().next() {
            Some(attack) => attack.to_string(),
            None => {
                format!("it has {}, and needs {}", counted(board.queens.len(), "queen"), board.n)
            }
        };
        return Some((format!("A board is not a solution: {why}."), board.draw("not a solution")));
    }
    if let Some(copies) = actual.chunk_by(PartialEq::eq).find(|copies| copies.len() > 1) {
        let message = format!("A board appears {} times, and should appear once.", copies.len());
        return Some((message, copies[0].draw("repeated")));
    }
    let missing = expected.iter().find(|board| actual.binary_search(board).is_err())?;
    let message = match expected.len() - actual.len() {
        1 => "A solution is missing.".to_owned(),
        count => format!("{count} solutions are missing."),
    };
    Some((message, missing.draw("missing")))
}
