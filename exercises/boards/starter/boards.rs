/// Returns every solution, each as a list of rows like ".Q..".
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    todo!("list the solutions for {n}")
}
