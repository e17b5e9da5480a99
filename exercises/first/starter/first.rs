/// Returns each row's column in any one solution, or an empty list.
pub fn first_n_queens(n: usize) -> Vec<usize> {
    todo!("find one for {n:?}")
}
