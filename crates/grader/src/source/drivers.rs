//! Top-level statements that try the learner's function out.
//!
//! Where loading a file runs it, these would ask for input, fail an assertion, or leave a global
//! counter at 92 before the first case. They are left out, as a `main` would be.

use std::collections::HashSet;
use std::ops::Range;

use super::outline::contains;
use super::{Function, Role, Source};

impl Source {
    /// The text with those statements, and the tests, blanked. Line numbers do not move.
    pub(crate) fn without_drivers(&self, entry: &Function) -> String {
        let mut text = self.text.clone().into_bytes();
        for range in self.drivers(entry) {
            // What is left must still be a statement, as a `;` may stand on either side of it.
            for (index, byte) in text[range].iter_mut().enumerate() {
                *byte = match *byte {
                    _ if index == 0 => b'0',
                    b'\n' => b'\n',
                    _ => b' ',
                };
            }
        }
        String::from_utf8_lossy(&text).into_owned()
    }

    pub(super) fn drivers(&self, entry: &Function) -> Vec<Range<usize>> {
        let outline = &self.outline;
        if outline.has_errors {
            return Vec::new();
        }
        let starters = self.starters(entry);
        let mut unset: HashSet<&str> = HashSet::new();
        let mut drivers = Vec::new();
        for statement in outline.ranges(Role::Statement) {
            let is_driver = outline.is_in(Role::Test, statement)
                || self.drives(statement, &starters)
                || self.names_in(statement).any(|name| unset.contains(name));
            let mut functions = outline.functions.iter().filter(|it| it.parameters.is_some());
            let defines = contains(statement, &entry.range)
                || functions.any(|function| contains(statement, &function.range));
            if is_driver && !defines {
                let assigned = outline.variables.iter().filter(|it| contains(statement, &it.range));
                unset.extend(assigned.map(|variable| variable.name.as_str()));
                drivers.push(statement.clone());
            }
        }
        drivers
    }

    /// The entry, and each function that calls it or reads input, directly or not.
    fn starters<'a>(&'a self, entry: &'a Function) -> HashSet<&'a str> {
        let mut names = HashSet::from([entry.name.as_str()]);
        loop {
            let functions = self.outline.functions.iter().filter(|it| it.parameters.is_some());
            let callers = functions.filter(|function| self.drives(&function.body, &names));
            let found: Vec<&str> = callers.map(|function| function.name.as_str()).collect();
            let known = names.len();
            names.extend(found);
            if names.len() == known {
                return names;
            }
        }
    }

    fn drives(&self, code: &Range<usize>, starters: &HashSet<&str>) -> bool {
        self.outline.has(Role::Input, code)
            || self.outline.has(Role::Arguments, code)
            || self.outline.within(Role::Call, code).any(|call| starters.contains(self.at(call)))
    }
}
