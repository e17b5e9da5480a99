//! Which of a file's functions answers an exercise.

use std::cmp::Reverse;

use super::{Function, Role, Source};
use crate::course::{Signature, Type};
use crate::wording::{fold, join, shorten};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry<'a> {
    pub(crate) function: &'a Function,
    /// No name matched, but it was the only function that fits.
    pub(crate) is_guessed: bool,
}

/// Whether the file sets out to define the function, even if a syntax error hides it.
pub(crate) fn defines(source: &Source, signature: &Signature) -> bool {
    by_name(source, signature).is_some()
        || (source.outline.has_errors
            && source.words().any(|word| name_rank(word, signature).is_some()))
}

/// The function to call, or a message saying what was expected and what was found.
pub(crate) fn find_entry<'a>(
    source: &'a Source,
    signature: &Signature,
) -> Result<Entry<'a>, String> {
    if let Some(function) = by_name(source, signature) {
        return Ok(Entry { function, is_guessed: false });
    }
    let fitting = by_shape(source, signature);
    match fitting.as_slice() {
        [function] => Ok(Entry { function, is_guessed: true }),
        _ => Err(explain(source, signature, &fitting)),
    }
}

fn by_name<'a>(source: &'a Source, signature: &Signature) -> Option<&'a Function> {
    let functions = source.outline.functions.iter().filter(|it| takes(it, signature));
    let ranked = functions.filter_map(|function| {
        let is_usual_owner = function.owners.last().is_none_or(|owner| owner == "Solution");
        let rank = (
            name_rank(&function.name, signature)?,
            !gives(source, function, &signature.returns),
            !is_usual_owner,
            // Where a name is defined twice, the last one wins.
            Reverse(function.range.start),
        );
        Some((rank, function))
    });
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, function)| function)
}

/// Lower is better: the exercise's names in order, then numbered variants like `solveNQueens2`.
fn name_rank(name: &str, signature: &Signature) -> Option<(u32, usize)> {
    let name = fold(name);
    signature.names.iter().enumerate().find_map(|(index, wanted)| {
        let number = match name.strip_prefix(&fold(wanted))? {
            "" => 0,
            digits => digits.parse::<u16>().ok().map(|number| u32::from(number) + 1)?,
        };
        Some((number, index))
    })
}

fn by_shape<'a>(source: &'a Source, signature: &Signature) -> Vec<&'a Function> {
    let fits = |function: &&Function| {
        function.parameters.is_some()
            && function.name != "main"
            && takes(function, signature)
            && gives(source, function, &signature.returns)
    };
    let fitting: Vec<&Function> = source.outline.functions.iter().filter(fits).take(50).collect();
    let calls =
        |from: &Function, to: &Function| source.names_in(&from.body).any(|it| it == to.name);
    let is_recursive_helper = |function: &Function| {
        calls(function, function)
            && fitting.iter().any(|other| other.name != function.name && calls(other, function))
    };
    fitting.iter().copied().filter(|function| !is_recursive_helper(function)).collect()
}

fn takes(function: &Function, signature: &Signature) -> bool {
    function.parameters.as_ref().is_none_or(|written| {
        let wanted = &signature.parameters;
        written.len() >= wanted.len()
            && written[wanted.len()..].iter().all(|extra| extra.is_optional)
            && written.iter().zip(wanted).all(|(written, wanted)| {
                written.kind.is_none()
                    || wanted.kind != Type::Integer
                    || !is_sequence(&written.text)
            })
    })
}

fn gives(source: &Source, function: &Function, wanted: &Type) -> bool {
    let Some(declared) = &function.returns else {
        return source.outline.has(Role::Return, &function.range);
    };
    let declared = declared.to_lowercase();
    let is_nothing = matches!(declared.as_str(), "void" | "none" | "()");
    let is_boolean = declared.starts_with("bool");
    let is_integer = ["int", "long", "usize", "32", "64"].iter().any(|it| declared.contains(it));
    !is_nothing
        && match wanted {
            Type::Integer => !is_boolean && !is_sequence(&declared),
            Type::Boolean => is_boolean,
            Type::String | Type::List(_) => is_sequence(&declared) || !(is_boolean || is_integer),
        }
}

/// Whether a type, as written in any language, is plainly a list or a string.
fn is_sequence(written: &str) -> bool {
    let written = written.to_lowercase();
    let mut words = written.split(|c: char| !c.is_alphanumeric() && c != '_');
    let sequences =
        ["list", "arraylist", "vec", "vector", "set", "hashset", "str", "string", "iterator"];
    written.contains("[]") || written.contains("&[") || words.any(|word| sequences.contains(&word))
}

fn explain(source: &Source, signature: &Signature, fitting: &[&Function]) -> String {
    let wanted = (source.language.declaration)(signature);
    match (
        describe_functions(fitting.iter().copied()),
        describe_functions(source.outline.functions.iter()),
    ) {
        (Some(fitting), _) => {
            format!(
                "Expected `{wanted}`, and found {fitting}, which could each be it. Give the right one that name."
            )
        }
        (None, Some(found)) => format!(
            "Expected `{wanted}`, and found only {found}. \
             Add that function: it should set up the search, run it and return the answer."
        ),
        (None, None) => format!(
            "Expected `{wanted}`, and found no function. Add it, and make it return the answer."
        ),
    }
}

/// The first few, with their parameters.
pub(crate) fn describe_functions<'a>(
    functions: impl Iterator<Item = &'a Function>,
) -> Option<String> {
    let describe = |function: &Function| {
        let mut parameters: Vec<&str> =
            function.parameters.as_ref()?.iter().map(|it| &*it.text).collect();
        parameters.dedup();
        Some(format!("`{}`", shorten(&format!("{}({})", function.name, parameters.join(", ")), 80)))
    };
    let described: Vec<String> = functions.filter_map(describe).take(6).collect();
    (!described.is_empty()).then(|| join(&described, "and"))
}
