//! Boards as one SVG picture, laid out in rows. One unit is one square.

use std::io::Write;

use super::WriteError;
use crate::{Board, Square};

/// The picture's size comes first in the file, so its boards must be held until all are known.
const MAX_BOARDS: usize = 1_000;
const PIXELS_PER_SQUARE: usize = 32;

const DEFINITIONS: &str = r##"<defs>
<pattern id="squares" width="2" height="2" patternUnits="userSpaceOnUse"><path d="M0 0h2v2H0z" fill="#f0d9b5"/><path d="M1 0h1v1H0v1h1z" fill="#b58863"/></pattern>
<path id="queen" d="M.25 .7 .12 .27 .35 .5 .5 .15 .65 .5 .88 .27 .75 .7zM.25 .75h.5v.1h-.5z" fill="#1b1b1f"/>
</defs>"##;

pub(super) fn write(
    boards: impl Iterator<Item = Board>,
    out: &mut impl Write,
) -> Result<u64, WriteError> {
    let boards: Vec<Board> = boards.take(MAX_BOARDS + 1).collect();
    if boards.len() > MAX_BOARDS {
        return Err(WriteError::TooManyBoards { max: MAX_BOARDS });
    }
    let pitch = boards.iter().map(Board::size).max().unwrap_or(0) + 1;
    let across = boards.len().saturating_sub(1).isqrt() + 1;
    let (width, height) = (across * pitch + 1, boards.len().div_ceil(across) * pitch + 1);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}">"#,
        width * PIXELS_PER_SQUARE,
        height * PIXELS_PER_SQUARE,
    )?;
    writeln!(out, "{DEFINITIONS}")?;
    for (index, board) in boards.iter().enumerate() {
        let (x, y, n) = (index % across * pitch + 1, index / across * pitch + 1, board.size());
        writeln!(out, r#"<g transform="translate({x} {y})"><title>Board {}</title>"#, index + 1)?;
        writeln!(out, r#"<rect width="{n}" height="{n}" fill="url(#squares)"/>"#)?;
        for Square { row, column } in board.queens() {
            writeln!(out, r##"<use href="#queen" x="{column}" y="{row}"/>"##)?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")?;
    Ok(boards.len() as u64)
}
