fn below(all: u32, c: u32, l: u32, r: u32) -> u32 {
    if c == all { return 1; }
    (0..all.count_ones())
        .map(|i| 1u32 << i)
        .filter(|b| b & (c | l | r) == 0)
        .map(|b| below(all, c | b, (l | b) << 1, (r | b) >> 1))
        .sum()
}
pub fn count_n_queens(n: usize) -> u32 {
    if n == 1 { return 1; }
    let mut half = 0;
    for i in 0..(n + 1) / 2 {
        let b = 1u32 << i;
        half += below((1 << n) - 1, b, b << 1, b >> 1);
    }
    half * 2
}
