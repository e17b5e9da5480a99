/// Fills the empty squares in order, undoing each digit that leads nowhere.
pub fn solve_sudoku(grid: Vec<String>) -> Vec<String> {
    let mut squares: Vec<char> = grid.concat().chars().collect();
    fill(&mut squares);
    squares.chunks(9).map(String::from_iter).collect()
}

fn fill(squares: &mut [char]) -> bool {
    let Some(empty) = squares.iter().position(|&square| square == '.') else {
        return true;
    };
    for digit in '1'..='9' {
        if is_safe(squares, empty / 9, empty % 9, digit) {
            squares[empty] = digit;
            if fill(squares) {
                return true;
            }
            squares[empty] = '.';
        }
    }
    false
}

fn is_safe(squares: &[char], row: usize, column: usize, digit: char) -> bool {
    let (top, left) = (row - row % 3, column - column % 3);
    let rivals = (0..9).flat_map(|i| [(row, i), (i, column), (top + i / 3, left + i % 3)]);
    rivals.map(|(row, column)| squares[9 * row + column]).all(|other| other != digit)
}
