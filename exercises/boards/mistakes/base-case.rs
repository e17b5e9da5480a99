// Mistake: saves the board at row n - 1, before the last queen is placed.
fn free(b: &Vec<Vec<char>>, row: usize, col: usize) -> bool {
    (1..=row).all(|d| {
        let line = &b[row - d];
        line[col] != 'Q' && (d > col || line[col - d] != 'Q') && line.get(col + d) != Some(&'Q')
    })
}

fn step(b: &mut Vec<Vec<char>>, row: usize, out: &mut Vec<Vec<String>>) {
    if row == b.len() - 1 {
        out.push(b.iter().map(|line| line.iter().collect()).collect());
        return;
    }
    for col in 0..b.len() {
        if free(b, row, col) {
            b[row][col] = 'Q';
            step(b, row + 1, out);
            b[row][col] = '.';
        }
    }
}

fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    let mut out = Vec::new();
    step(&mut vec![vec!['.'; n]; n], 0, &mut out);
    out
}
