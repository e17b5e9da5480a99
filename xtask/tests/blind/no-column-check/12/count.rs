fn rec(n: usize, row: usize, left: u32, right: u32) -> u64 {
    if row == n {
        return 1;
    }
    let mut open = !(left | right) & ((1 << n) - 1);
    let mut sum = 0;
    while open != 0 {
        let bit = 1 << open.trailing_zeros();
        open -= bit;
        sum += rec(n, row + 1, (left | bit) << 1, (right | bit) >> 1);
    }
    sum
}
pub fn count_n_queens(n: usize) -> u64 { rec(n, 0, 0, 0) }
