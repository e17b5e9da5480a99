//! Judges what a function returned.

use serde_json::Value;

use super::{Boards, Form, Items, Seen, any_solution, boards, expected_boards};
use crate::course::{Case, Checker, Manifest, Type};
use crate::report::CaseResult;
use crate::wording::shorten;

const BOARD_FORM: &str = "each must be a list of strings like \".Q..\"";

pub(crate) fn returned(manifest: &Manifest, case: &Case, reply: &[u8]) -> (CaseResult, Seen) {
    let (Ok(raw), Some(expected)) = (serde_json::from_slice(reply), case.answer()) else {
        let message = "What the function returned could not be read as an answer.";
        return (CaseResult::wrong(message), Seen::default());
    };
    let described = describe(&raw);
    let answer = normalise(raw, &manifest.signature.returns);
    let items = answer.as_array().map(|items| Items::of(items.iter()));
    let mut seen = Seen {
        number: answer.as_i64(),
        items,
        offer: case.is_open().then(|| answer.clone()),
        ..Seen::default()
    };
    let fault = match (manifest.checker, case.size()) {
        (Checker::Boards, Some(n)) => {
            seen.boards = Boards::read(&answer, n);
            match &seen.boards {
                Some(actual) => boards::check(
                    actual,
                    &expected_boards(expected, n),
                    (Form::Strings, BOARD_FORM),
                ),
                None => Some(CaseResult::wrong(format!(
                    "The function returned {described}, which is not a list of {n} by {n} boards: {BOARD_FORM}."
                ))),
            }
        }
        (Checker::Placement, Some(n)) => {
            any_solution::placement((&answer, &described), n, expected == true, &mut seen)
        }
        (Checker::Completion, _) => case.given_board().and_then(|given| {
            any_solution::completion((&answer, &described), &given, expected == true, &mut seen)
        }),
        _ => (answer != *expected).then(|| {
            let wanted = describe(expected);
            let returns = &manifest.signature.returns;
            let message = match first_difference(&answer, expected).filter(|_| wanted.len() > 40) {
                Some(_) if !returns.admits(&answer) => {
                    format!("The answer must be of type {returns}.")
                }
                Some(difference) => difference,
                None => format!("Expected {wanted}, but the function returned {described}."),
            };
            CaseResult::wrong(message).comparing(wanted, described)
        }),
    };
    (fault.unwrap_or_default(), seen)
}

/// Where two lists part, counting from 0.
fn first_difference(answer: &Value, expected: &Value) -> Option<String> {
    let ((item, right), index) =
        answer.as_array()?.iter().zip(expected.as_array()?).zip(0..).find(|((a, b), _)| a != b)?;
    let letters = item
        .as_str()
        .zip(right.as_str())
        .and_then(|(a, b)| a.chars().zip(b.chars()).zip(0..).find(|((a, b), _)| a != b));
    Some(match letters {
        Some(((letter, right), at)) => {
            format!("String {index} has {letter:?} at position {at}, where {right:?} belongs.")
        }
        None => format!("Item {index} is {}, where {} belongs.", describe(item), describe(right)),
    })
}

/// Removes the differences that come only from a language's types.
fn normalise(value: Value, wanted: &Type) -> Value {
    match (wanted, value) {
        (Type::List(_), Value::Null) => Value::Array(Vec::new()),
        (Type::List(item), Value::Array(items)) => {
            items.into_iter().map(|it| normalise(it, item)).collect()
        }
        (Type::String, Value::Array(items)) if !items.is_empty() => {
            let text: Option<String> = items.iter().map(letter).collect();
            text.map_or(Value::Array(items), Value::String)
        }
        (Type::Integer, Value::Number(number)) => match number.as_f64() {
            Some(real) if number.is_f64() && real.fract() == 0.0 && real.abs() < 9e15 => {
                (real as i64).into()
            }
            _ => Value::Number(number),
        },
        (_, value) => value,
    }
}

/// A character, or the byte of one that a board can hold.
fn letter(item: &Value) -> Option<char> {
    match item {
        Value::String(text) => text.parse().ok(),
        _ => u8::try_from(item.as_u64()?).ok().map(char::from).filter(char::is_ascii_graphic),
    }
}

fn describe(value: &Value) -> String {
    match (value, value.get("other").and_then(Value::as_str)) {
        (Value::Null, _) => "nothing".to_owned(),
        (_, Some(kind)) => format!("a value of type {}", shorten(kind, 60)),
        _ => shorten(&value.to_string(), 150),
    }
}
