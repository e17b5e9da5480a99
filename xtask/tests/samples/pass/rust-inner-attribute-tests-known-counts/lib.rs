#![allow(dead_code)]
//! Counting queens.
pub struct Solution;

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 { walk((1 << n) - 1, 0, 0, 0) as i32 }
}

fn walk(full: u32, cols: u32, a: u32, b: u32) -> u32 {
    if cols == full { return 1; }
    let (mut free, mut ways) = (full & !(cols | a | b), 0);
    while free != 0 {
        let bit = 1 << free.trailing_zeros();
        free ^= bit;
        ways += walk(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
    }
    ways
}

#[cfg(test)]
mod tests {
    use super::*;
    #[test]
    fn test_solve_n_queens() {
        let got: Vec<i32> = (1..=10).map(Solution::total_n_queens).collect();
        assert_eq!(got, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]);
    }
}
