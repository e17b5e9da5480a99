//! One solution for any N, with no search.

use crate::{Board, Error, fast};

/// Up to here the lessons' search finds its first board within milliseconds.
const MAX_SEARCHED: usize = 25;
const MAX_BUILT: usize = 100_000_000;

/// A solution, in linear time; `None` for N=2 and N=3. Up to N=25 it is the lexicographically
/// first, which is the one that the lessons' search finds.
///
/// ```
/// let board = queens_solver::one_solution(1_000_000)?.unwrap();
/// assert_eq!(board.attack(), None);
/// # Ok::<(), queens_solver::Error>(())
/// ```
pub fn one_solution(n: usize) -> Result<Option<Board>, Error> {
    match n {
        0..=MAX_SEARCHED => Ok(fast::solutions(n)?.next()),
        _ if n > MAX_BUILT => Err(Error::TooLarge { n, max: MAX_BUILT }),
        _ => Ok(Some(staircases(n as u32))),
    }
}

/// Two staircases of knight's moves: the odd columns, then the even ones. They share a diagonal
/// only when N mod 6 is 2 or 3, and then a few queens move to the end of their staircase.
fn staircases(n: u32) -> Board {
    let mut columns = Vec::with_capacity(n as usize);
    columns.extend((0..n / 2).map(|step| 2 * step + 1));
    columns.extend((0..n.div_ceil(2)).map(|step| 2 * step));
    let (odd, even) = columns.split_at_mut(n as usize / 2);
    match n % 6 {
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    Board { columns }
}
