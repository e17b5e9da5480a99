fn walk(full: u32, taken: u32, left: u32, right: u32) -> usize {
    let (mut ways, mut open) = (usize::from(taken == full), full & !(taken | left | right));
    while open != 0 {
        let bit = open & open.wrapping_neg();
        open ^= bit;
        ways += walk(full, taken | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    ways
}

fn fast_n_queens(n: usize) -> usize {
    walk((1 << n) - 1, 0, 0, 0)
}
