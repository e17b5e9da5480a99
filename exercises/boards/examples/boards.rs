/// Lists the solutions. `queens[row]` is the column of that row's queen.
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    let mut boards = Vec::new();
    fill(&mut Vec::new(), n, &mut boards);
    boards
}

fn fill(queens: &mut Vec<usize>, n: usize, boards: &mut Vec<Vec<String>>) {
    if queens.len() == n {
        boards.push(queens.iter().map(|&queen| draw_row(queen, n)).collect());
        return;
    }
    for column in 0..n {
        if is_safe(queens, column) {
            queens.push(column);
            fill(queens, n, boards);
            queens.pop();
        }
    }
}

fn is_safe(queens: &[usize], column: usize) -> bool {
    let mut nearest_first = queens.iter().rev().zip(1..);
    nearest_first.all(|(&other, down)| other != column && other.abs_diff(column) != down)
}

fn draw_row(queen: usize, n: usize) -> String {
    (0..n).map(|column| if column == queen { 'Q' } else { '.' }).collect()
}
