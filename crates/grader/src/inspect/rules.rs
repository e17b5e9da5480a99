//! Breaches of the course's house rules.

use super::{Tools, flag};
use crate::course::{Check, Rule};
use crate::language::Host;
use crate::report::Flag;
use crate::source::{Role, Source};
use crate::wording::shorten;

/// More would bury the verdict.
const MAX_FLAGS_PER_RULE: usize = 5;

#[derive(Default)]
pub(crate) struct Breaches {
    pub(crate) flags: Vec<Flag>,
    pub(crate) penalty: f64,
    /// On the rules that cost nothing and could not be checked.
    pub(crate) notes: Vec<String>,
    /// A checker that is installed failed, and may work next time.
    pub(crate) is_fickle: bool,
}

/// `sources` has the entry first. Fails if a rule that costs points cannot be checked.
pub(crate) fn check_rules(
    rules: &[Rule],
    sources: &[&Source],
    tools: &Tools,
    host: &Host,
) -> Result<Breaches, String> {
    let mut all = Breaches::default();
    for rule in rules.iter().filter(|rule| rule.language == sources[0].language) {
        let cost = match rule.penalty {
            0.0 => String::new(),
            points => format!(" This rule costs {points} of the points."),
        };
        let flags_in = |(index, source): (usize, &&Source)| {
            let found = breaches(&rule.check, source, index == 0, tools, host)?.into_iter();
            let message =
                |what: &str| format!("{} Found: {}.{cost}", rule.message, shorten(what, 80));
            Ok(found.map(|(line, what)| flag("rule", message(&what), source, line)).collect())
        };
        match sources.iter().enumerate().map(flags_in).collect::<Result<Vec<Vec<Flag>>, String>>() {
            Ok(flags) => {
                let flags: Vec<Flag> =
                    flags.into_iter().flatten().take(MAX_FLAGS_PER_RULE).collect();
                all.penalty += if flags.is_empty() { 0.0 } else { rule.penalty };
                all.flags.extend(flags);
            }
            Err(cause) if rule.penalty > 0.0 => {
                return Err(format!("A rule that costs points could not be checked: {cause}"));
            }
            Err(cause) => {
                all.is_fickle |=
                    matches!(&rule.check, Check::Tool(tool) if tools.find(tool, host).is_ok());
                all.notes.push(format!("A rule that costs no points was not checked: {cause}"))
            }
        }
    }
    Ok(all)
}

/// The line of each breach, and what stands there.
fn breaches(
    check: &Check,
    source: &Source,
    is_entry: bool,
    tools: &Tools,
    host: &Host,
) -> Result<Vec<(usize, String)>, String> {
    let quote = |text: &str| format!("`{}`", text.lines().next().unwrap_or_default());
    let ranges = match check {
        Check::Tool(tool) => return tools.complaints(tool, source, host),
        Check::FirstLine(line) => {
            let is_kept = !is_entry || source.text.lines().next() == Some(line);
            return Ok(if is_kept { Vec::new() } else { vec![(1, quote(&source.text))] });
        }
        Check::OnlyImports(allowed) => {
            let is_allowed =
                |module: &str| allowed.iter().any(|it| it == module.trim_matches(['"', '\'']));
            source
                .outline
                .ranges(Role::Import)
                .filter(|it| !is_allowed(source.at(it)))
                .cloned()
                .collect()
        }
        Check::Forbid(query) => source.captured(query, "breach"),
    };
    let first = ranges.iter().take(MAX_FLAGS_PER_RULE);
    let mut found: Vec<_> =
        first.map(|it| (source.line_of(it.start), quote(source.at(it)))).collect();
    found.dedup_by_key(|(line, _)| *line);
    Ok(found)
}
