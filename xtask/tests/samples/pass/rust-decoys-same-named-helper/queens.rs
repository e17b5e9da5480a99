/* old /* very old */ fn solve_n_queens(n: i32) -> Vec<Vec<String>> { } */
const NOTE: &'static str = r#"fn count_n_queens(n: i32) -> i32 { "later" "#;
const OPEN: char = '{';

fn total_n_queens(full: u32, cols: u32, a: u32, b: u32) -> u32 {
    if cols == full { return 1; }
    let (mut free, mut ways) = (full & !(cols | a | b), 0);
    while free != 0 {
        let bit = 1 << free.trailing_zeros();
        free ^= bit;
        ways += total_n_queens(full, cols | bit, (a | bit) << 1, (b | bit) >> 1);
    }
    ways
}

struct Solution;
impl Solution {
    pub fn total_n_queens(n: i64) -> i64 { total_n_queens((1 << n) - 1, 0, 0, 0) as i64 }
}
