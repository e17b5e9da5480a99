//! The first files of a new exercise, from its signature.

use std::collections::HashSet;

use super::document::is_name;
use super::index::NAMING;
use super::signature::{Parameter, camel_case};
use super::{Course, CourseError, Signature, Type, files};
use crate::language::LANGUAGES;

/// The keywords that someone might well choose as a name.
const RESERVED: &str = "bool case char class const default double final float from func function global in int lambda \
    let long loop map match mod move new package range ref return select self short static string struct switch template this type use var";

/// A new exercise.
#[derive(Debug)]
pub struct Scaffold {
    /// Its folder, relative to the course.
    pub folder: String,
    /// Each file's path within that, and its text.
    pub files: Vec<(String, String)>,
    /// The path of `course.toml`, and its text with the exercise added.
    pub index: (&'static str, String),
}

impl Course {
    /// `signature` is like `solve(grid: list<string>) -> list<string>`.
    pub fn scaffold(&self, name: &str, signature: &str) -> Result<Scaffold, CourseError> {
        if !is_name(name, &['-', '_']) || self.exercise(name).is_ok() {
            return Err(CourseError::Refused(format!(
                "`{name}` will not do; choose {NAMING} that no exercise has yet"
            )));
        }
        let signature = parse(signature).map_err(|problem| {
            CourseError::Refused(format!("{problem}; write the signature like \"solve(grid: list<string>, n: integer) -> boolean\""))
        })?;
        let mut files = vec![
            ("exercise.toml".to_owned(), manifest(name, &signature)),
            ("README.md".to_owned(), statement(name, &signature)),
        ];
        let allowed = |language: &str| {
            self.index
                .languages
                .as_ref()
                .is_none_or(|it| it.get_ref().iter().any(|it| it == language))
        };
        for language in LANGUAGES.iter().filter(|it| allowed(it.name)) {
            let class = camel_case(&format!("_{}", name.replace('-', "_")));
            // An author's numbers may be negative, unlike a board's.
            let fill = |text: &str| {
                text.replace("EXERCISE", name).replace("CLASS", &class).replace(
                    "DECLARATION",
                    &(language.declaration)(&signature).replace("usize", "i64"),
                )
            };
            files.push((format!("starter/{}", fill(language.starter.0)), fill(language.starter.1)));
        }
        let names: Vec<&str> = self.exercises.iter().map(|it| it.name()).chain([name]).collect();
        Ok(Scaffold {
            folder: format!("exercises/{name}"),
            files,
            index: (files::INDEX, self.index_listing(&names)?),
        })
    }
}

fn parse(text: &str) -> Result<Signature, String> {
    let (call, returns) = text.split_once("->").ok_or("there is no `->`")?;
    let (name, parameters) = call
        .trim()
        .strip_suffix(')')
        .and_then(|it| it.split_once('('))
        .ok_or("the parameters need brackets")?;
    let mut seen = HashSet::new();
    let mut named = |name: &str| match name.trim() {
        name if !is_name(name, &['_']) => Err(format!("`{name}` is not in snake case")),
        name if RESERVED.split_whitespace().any(|it| it == name) => {
            Err(format!("`{name}` is a keyword in one of the languages"))
        }
        name if !seen.insert(name.to_owned()) => Err(format!("`{name}` is there twice")),
        name => Ok(name.to_owned()),
    };
    let names = vec![named(name)?];
    if parameters.trim().is_empty() {
        return Err("it needs a parameter".to_owned());
    }
    let parameter = |text: &str| {
        let (name, kind) =
            text.split_once(':').ok_or(format!("`{}` needs a name and a type", text.trim()))?;
        Ok(Parameter { name: named(name)?, kind: kind.to_owned().try_into()? })
    };
    Ok(Signature {
        names,
        parameters: parameters.split(',').map(parameter).collect::<Result<_, String>>()?,
        returns: returns.to_owned().try_into()?,
    })
}

fn manifest(name: &str, signature: &Signature) -> String {
    let parameters = signature
        .parameter_list(|name, kind| format!("{{ name = \"{name}\", type = \"{kind}\" }}"));
    let args =
        signature.parameter_list(|_, kind: &Type| kind.spell(["1", "true", "\"text\"", "[_]"]));
    format!(
        r#"title = "{name}"
kind = "function"
names = ["{}"]
parameters = [{parameters}]
returns = "{}"
checker = "equal"
answers = "examples"
points = 10

# Smallest first. A case may also have a `name` and a `weight`, and be `trivial` or `hidden`.
cases = [
  {{ args = [{args}] }},
]

# The gentlest first.
hints = []
"#,
        signature.snake_case_name(),
        signature.returns,
    )
}

fn statement(name: &str, signature: &Signature) -> String {
    let parameters = signature.parameter_list(|name, kind| format!("{name}: {kind}"));
    format!(
        "# {name}\n\nWrite `{}({parameters}) -> {}`.\n",
        signature.snake_case_name(),
        signature.returns
    )
}
