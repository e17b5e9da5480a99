#[allow(unused_variables)]
pub fn solve_sudoku(grid: Vec<String>) -> Vec<String> {
    todo!()
}
