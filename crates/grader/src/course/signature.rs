//! The small vocabulary of types that every language maps to its own.

use std::fmt;

use serde::Deserialize;
use serde_json::Value;

/// What a function is called, takes and returns. A program has only parameters.
#[derive(Clone, Debug)]
pub(crate) struct Signature {
    /// In snake case, the preferred one first.
    pub(crate) names: Vec<String>,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) returns: Type,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Parameter {
    pub(crate) name: String,
    #[serde(rename = "type")]
    pub(crate) kind: Type,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) enum Type {
    Integer,
    Boolean,
    String,
    List(Box<Type>),
}

impl Signature {
    /// `name(n)`, for a function of one integer that returns one.
    pub(crate) fn of_integer(name: &str) -> Signature {
        let parameters = vec![Parameter { name: "n".to_owned(), kind: Type::Integer }];
        Signature { names: vec![name.to_owned()], parameters, returns: Type::Integer }
    }

    pub(crate) fn snake_case_name(&self) -> &str {
        &self.names[0]
    }

    pub(crate) fn camel_case_name(&self) -> String {
        camel_case(self.snake_case_name())
    }

    /// The parameters, each spelled by `spell(name, type)`, with commas between.
    pub(crate) fn parameter_list(&self, spell: impl Fn(&str, &Type) -> String) -> String {
        let spelled: Vec<_> = self.parameters.iter().map(|it| spell(&it.name, &it.kind)).collect();
        spelled.join(", ")
    }
}

pub(super) fn camel_case(snake_case: &str) -> String {
    let mut words = snake_case.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| {
        let mut letters = word.chars();
        let initial = letters.next().map(|letter| letter.to_ascii_uppercase());
        name + &initial.into_iter().chain(letters).collect::<String>()
    })
}

impl Type {
    pub(crate) fn admits(&self, value: &Value) -> bool {
        match (self, value) {
            (Type::Integer, value) => value.is_i64(),
            (Type::Boolean, Value::Bool(_)) => true,
            // Harnesses read a string as one line.
            (Type::String, Value::String(text)) => !text.contains(['\n', '\r']),
            (Type::List(item), Value::Array(items)) => items.iter().all(|it| item.admits(it)),
            _ => false,
        }
    }

    /// The type in some language, given its words for integer, boolean and string, and its
    /// pattern for a list, in which `_` is the item.
    pub(crate) fn spell(&self, [integer, boolean, string, list]: [&str; 4]) -> String {
        match self {
            Type::Integer => integer.to_owned(),
            Type::Boolean => boolean.to_owned(),
            Type::String => string.to_owned(),
            Type::List(item) => list.replace('_', &item.spell([integer, boolean, string, list])),
        }
    }
}

impl TryFrom<String> for Type {
    type Error = String;

    fn try_from(text: String) -> Result<Type, String> {
        match text.trim() {
            "integer" => Ok(Type::Integer),
            "boolean" => Ok(Type::Boolean),
            "string" => Ok(Type::String),
            other => match other.strip_prefix("list<").and_then(|it| it.strip_suffix('>')) {
                Some(item) if other.len() < 100 => {
                    Ok(Type::List(Box::new(item.to_owned().try_into()?)))
                }
                _ => Err(format!(
                    "`{other}` is not a type; use integer, boolean, string or list<TYPE>"
                )),
            },
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell(["integer", "boolean", "string", "list<_>"]))
    }
}
