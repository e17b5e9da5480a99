//! House rules: what a course asks of the code, beyond its answers.

use serde::Deserialize;
use tree_sitter::Query;

use crate::language::{LANGUAGES, Language};
use crate::wording::join;

#[derive(Debug, Deserialize)]
#[serde(try_from = "Written")]
pub(crate) struct Rule {
    pub(crate) language: &'static Language,
    /// The rule as a student reads it.
    pub(crate) message: String,
    /// The points that breaking it costs, however often.
    pub(crate) penalty: f64,
    pub(crate) check: Check,
}

#[derive(Debug)]
pub(crate) enum Check {
    FirstLine(String),
    OnlyImports(Vec<String>),
    /// Each `@breach` that it captures is one.
    Forbid(Query),
    Tool(Tool),
}

/// A style checker that prints `FILE:LINE:...` for each breach.
#[derive(Debug, Deserialize)]
pub(crate) struct Tool {
    pub(crate) program: String,
    #[serde(default)]
    pub(crate) args: Vec<String>,
    /// What `--version` must show, as other versions judge differently.
    pub(crate) version: Option<String>,
    pub(crate) install: String,
}

#[derive(Deserialize)]
struct Written {
    language: String,
    message: String,
    #[serde(default)]
    penalty: f64,
    first_line: Option<String>,
    only_imports: Option<Vec<String>>,
    forbid: Option<String>,
    tool: Option<Tool>,
}

impl TryFrom<Written> for Rule {
    type Error = String;

    fn try_from(written: Written) -> Result<Rule, String> {
        let Written { language, message, penalty, first_line, only_imports, forbid, tool } =
            written;
        let language = Language::named(&language).ok_or_else(|| {
            let names: Vec<&str> = LANGUAGES.iter().map(|it| it.name).collect();
            format!("`{language}` is not a language; use {}", join(&names, "or"))
        })?;
        if !(0.0..=1e6).contains(&penalty) {
            return Err("a `penalty` must be from 0 to 1,000,000".to_owned());
        }
        let check = match (first_line, only_imports, forbid, tool) {
            (Some(line), None, None, None) => Check::FirstLine(line),
            (None, Some(modules), None, None) => Check::OnlyImports(modules),
            (None, None, Some(query), None) => match Query::new(&(language.grammar)(), &query) {
                Ok(query) if query.capture_index_for_name("breach").is_some() => {
                    Check::Forbid(query)
                }
                Ok(_) => return Err("`forbid` must capture something as @breach".to_owned()),
                Err(error) => return Err(format!("`forbid` is not a tree-sitter query: {error}")),
            },
            (None, None, None, Some(tool)) => Check::Tool(tool),
            _ => {
                return Err(
                    "a rule needs one of `first_line`, `only_imports`, `forbid` and `tool`"
                        .to_owned(),
                );
            }
        };
        Ok(Rule { language, message, penalty, check })
    }
}
