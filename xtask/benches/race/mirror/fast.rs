/// The starter, with mirroring alone.
pub fn fast_n_queens(n: usize) -> usize {
    count_from(0, n, &mut vec![false; n], &mut vec![false; 2 * n], &mut vec![false; 2 * n])
}

fn count_from(
    row: usize,
    n: usize,
    columns: &mut [bool],
    downs: &mut [bool],
    ups: &mut [bool],
) -> usize {
    if row == n {
        return 1;
    }
    let mut ways = 0;
    for column in 0..if row == 0 { n.div_ceil(2) } else { n } {
        let (down, up) = (n + row - column, row + column);
        if !columns[column] && !downs[down] && !ups[up] {
            (columns[column], downs[down], ups[up]) = (true, true, true);
            ways += (1 + usize::from(row == 0 && 2 * column + 1 < n)) * count_from(row + 1, n, columns, downs, ups);
            (columns[column], downs[down], ups[up]) = (false, false, false);
        }
    }
    ways
}
