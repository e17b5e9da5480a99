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

pub fn plan_a(n: u32) -> u32 { walk((1 << n) - 1, 0, 0, 0) }
pub fn plan_b(n: u32) -> u32 { walk(2u32.pow(n) - 1, 0, 0, 0) }
