//! Compares answers with the expected ones, outside the sandbox. It runs nothing.

mod any_solution;
#[cfg(test)]
mod arbitrary;
mod boards;
mod forms;
mod placement;
mod printed;
mod returned;
mod score;

pub(crate) use boards::{expected_boards, qualify_praise};
pub(crate) use forms::{Boards, Form};
pub(crate) use placement::Placement;
pub(crate) use printed::{Output, printed, read_boards};
pub(crate) use returned::returned;
pub(crate) use score::{round, score};

/// What the judge made of an answer, right or wrong.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seen {
    /// A count; or, where any one solution is asked for, 1 for an answer and 0 for none.
    pub(crate) number: Option<i64>,
    /// The one board that was returned, if it is wrong and small.
    pub(crate) attempt: Option<Placement>,
    pub(crate) counts_from_one: bool,
    pub(crate) boards: Option<Boards>,
    /// The items of a list, or the lines of a program, whether or not they are boards.
    pub(crate) items: Option<Items>,
    /// The answer itself, to a case that has no expected one yet.
    pub(crate) offer: Option<serde_json::Value>,
    /// A program's exit status.
    pub(crate) status: Option<i32>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Items {
    pub(crate) total: usize,
    pub(crate) distinct: usize,
}

impl Items {
    fn of<T: Eq + std::hash::Hash>(items: impl Iterator<Item = T> + Clone) -> Items {
        let distinct: std::collections::HashSet<T> = items.clone().collect();
        Items { total: items.count(), distinct: distinct.len() }
    }
}
