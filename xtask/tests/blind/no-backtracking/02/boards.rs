pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    let mut cols: Vec<usize> = Vec::new();
    for row in 0..n {
        let pick = (0..n).find(|&c| {
            cols.iter().enumerate().all(|(r, &q)| q != c && q.abs_diff(c) != row - r)
        });
        match pick {
            Some(c) => cols.push(c),
            None => return vec![],
        }
    }
    vec![cols.iter().map(|&c| format!("{}Q{}", ".".repeat(c), ".".repeat(n - c - 1))).collect()]
}
