// Mistake: takes the first safe column in each row, and gives up when stuck.

pub fn first_n_queens(n: usize) -> Vec<usize> {
    let mut columns = Vec::new();
    for _ in 0..n {
        match (0..n).find(|&column| is_safe(&columns, column)) {
            Some(column) => columns.push(column),
            None => return Vec::new(),
        }
    }
    columns
}

fn is_safe(columns: &[usize], column: usize) -> bool {
    let row = columns.len();
    for (earlier, &other) in columns.iter().enumerate() {
        if other == column || other.abs_diff(column) == row - earlier {
            return false;
        }
    }
    true
}
