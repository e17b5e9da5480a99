// Mistake: ordinary backtracking, hopeless at this size (it gives up after a minute).

use std::time::{Duration, Instant};

pub fn place_n_queens(n: usize) -> Vec<usize> {
    let deadline = Instant::now() + Duration::from_secs(60);
    let mut columns = Vec::new();
    let mut start = 0;
    while columns.len() < n {
        if Instant::now() > deadline {
            return Vec::new();
        }
        if let Some(column) = (start..n).find(|&column| is_safe(&columns, column)) {
            columns.push(column);
            start = 0;
        } else if let Some(column) = columns.pop() {
            start = column + 1;
        } else {
            return Vec::new();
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
