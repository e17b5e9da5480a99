impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let row = |c: usize| ".".repeat(c) + "Q" + &".".repeat(n - c - 1);
        place(n, &mut vec![]).into_iter().map(|q| q.into_iter().map(row).collect()).collect()
    }
    pub fn total_n_queens(n: i32) -> i32 { Self::solve_n_queens(n).len() as i32 }
}

fn place(n: usize, q: &mut Vec<usize>) -> Vec<Vec<usize>> {
    if q.len() == n { return vec![q.clone()]; }
    let mut out = Vec::new();
    for c in 0..n {
        if q.iter().rev().enumerate().all(|(d, &x)| x != c && x.abs_diff(c) != d + 1) {
            q.push(c);
            out.extend(place(n, q));
            q.pop();
        }
    }
    out
}
