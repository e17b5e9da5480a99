//! Saved results, read back and put together.

use std::collections::HashSet;

use serde::Deserialize;

use super::{Report, SCHEMA};
use crate::wording::join;

impl Report {
    /// One report from these files, each a name and its text. An error names the cause and the cure.
    pub fn merge(files: impl IntoIterator<Item = (String, String)>) -> Result<Report, String> {
        let read = |(name, text): (String, String)| {
            Ok((Report::parse(&text).map_err(|why| format!("{name}: {why}"))?, name))
        };
        let parts: Vec<(Report, String)> =
            files.into_iter().map(read).collect::<Result<_, String>>()?;
        let mut parts = parts.into_iter();
        let (mut whole, first) = parts
            .next()
            .ok_or("there are no results; name a file that `grade --report json=FILE` wrote")?;
        let mut shards: Vec<usize> = whole.shard.iter().map(|it| it.index).collect();
        let mut names: HashSet<String> = whole.students.iter().map(|it| it.name.clone()).collect();
        for (part, name) in parts {
            if let Some(what) = whole.difference_from(&part) {
                return Err(format!(
                    "{first} and {name} were graded with different {what}; grade them again in the same way"
                ));
            }
            if let Some(shard) = part.shard.as_ref().filter(|it| shards.contains(&it.index)) {
                return Err(format!(
                    "{name} is shard {}/{} again; give each shard once",
                    shard.index, shard.count
                ));
            }
            if let Some(student) = part.students.iter().find(|it| !names.insert(it.name.clone())) {
                return Err(format!(
                    "{} is in {name} and in an earlier file; grade all of their work in one run",
                    student.name
                ));
            }
            shards.extend(part.shard.map(|it| it.index));
            if part.containment.layers.len() < whole.containment.layers.len() {
                whole.containment = part.containment;
            }
            whole.students.extend(part.students);
            whole.submissions.extend(part.submissions);
            whole.ignored.extend(part.ignored);
        }
        let count = whole.shard.take().map_or(0, |it| it.count);
        let missing: Vec<String> = (1..=count)
            .filter(|it| !shards.contains(it))
            .take(20)
            .map(|it| format!("{it}/{count}"))
            .collect();
        if !missing.is_empty() {
            return Err(format!(
                "missing shard {}; grade what is missing, and merge all of them with `report`",
                join(&missing, "and")
            ));
        }
        if !whole.students.is_empty() {
            whole.settle();
        }
        Ok(whole)
    }

    fn parse(text: &str) -> Result<Report, String> {
        #[derive(Deserialize)]
        struct Versioned {
            schema: u32,
        }
        let not_results = |error| {
            format!("these are not results ({error}); `grade --report json=FILE` writes them")
        };
        match serde_json::from_str::<Versioned>(text).map_err(not_results)?.schema {
            SCHEMA => serde_json::from_str(text).map_err(not_results),
            other => {
                Err(format!("it has schema {other}, and this kit reads {SCHEMA}; update the kit"))
            }
        }
    }

    fn difference_from(&self, other: &Report) -> Option<&'static str> {
        let split = |it: &Report| it.shard.as_ref().map(|it| (it.count, it.class.clone()));
        [
            (self.course_fingerprint != other.course_fingerprint, "courses"),
            (self.seed != other.seed, "seeds"),
            (self.kit_version != other.kit_version, "versions of the kit"),
            (self.exercises != other.exercises, "exercises assigned"),
            (split(self) != split(other), "classes or numbers of shards"),
        ]
        .into_iter()
        .find_map(|(differs, what)| differs.then_some(what))
    }
}
