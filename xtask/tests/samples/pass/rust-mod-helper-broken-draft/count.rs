mod search;
use crate::search::place;

pub fn count_n_queens(n: usize) -> usize { place(n, &mut vec![]).len() }
