struct Solution {}

impl Solution {
    fn count_n_queens(&self, n: u8) -> u64 { walk((1 << n) - 1, 0, 0, 0).into() }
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
