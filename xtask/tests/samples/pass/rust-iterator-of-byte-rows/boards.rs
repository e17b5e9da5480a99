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

pub fn solve_n_queens(n: usize) -> impl Iterator<Item = Vec<Vec<u8>>> {
    place(n, &mut vec![]).into_iter().map(move |q| {
        let mut grid = vec![vec![b'.'; n]; n];
        for r in 0..n { grid[r][q[r]] = b'Q'; }
        grid
    })
}
