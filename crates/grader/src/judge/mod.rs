//! Compares answers with the expected ones, outside the sandbox. It runs nothing.

mod boards;
mod forms;
mod placement;
mod printed;
mod returned;
mod score;

pub(crate) use boards::{expected_boards, qualify_praise};
pub(crate) use forms::{Boards, Form};
pub(crate) use placement::Placement;
pub(crate) use printed::{Output, printed};
pub(crate) use returned::returned;
pub(crate) use score::{round, score};

/// What the judge made of an answer, right or wrong.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seen {
    pub(crate) number: Option<i64>,
    pub(crate) boards: Option<Boards>,
    pub(crate) returned_nothing: bool,
    /// A program's exit status.
    pub(crate) status: Option<i32>,
}
