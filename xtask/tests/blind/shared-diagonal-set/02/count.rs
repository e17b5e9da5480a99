fn go(r: usize, n: usize, col: &mut Vec<bool>, diag: &mut Vec<bool>) -> usize {
    if r == n { return 1; }
    let mut total = 0;
    for c in 0..n {
        let (a, b) = (r + c, r + n - 1 - c);
        if col[c] || diag[a] || diag[b] { continue; }
        col[c] = true; diag[a] = true; diag[b] = true;
        total += go(r + 1, n, col, diag);
        col[c] = false; diag[a] = false; diag[b] = false;
    }
    total
}
pub fn count_n_queens(n: usize) -> usize {
    go(0, n, &mut vec![false; n], &mut vec![false; 2 * n])
}
