/// Returns each row's column for the first solution found, or an empty `Vec`.
pub fn first_n_queens(n: usize) -> Vec<usize> {
    let mut columns = Vec::new();
    extend(&mut columns, n); // a search that fails takes back every queen
    columns
}

fn extend(columns: &mut Vec<usize>, n: usize) -> bool {
    if columns.len() == n {
        return true;
    }
    for column in 0..n {
        if is_safe(columns, column) {
            columns.push(column);
            if extend(columns, n) {
                return true;
            }
            columns.pop();
        }
    }
    false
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
