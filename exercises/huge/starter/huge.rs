/// Returns each row's column in any one solution, for n up to 100,000.
pub fn place_n_queens(n: usize) -> Vec<usize> {
    todo!("find one for {n:?}")
}
