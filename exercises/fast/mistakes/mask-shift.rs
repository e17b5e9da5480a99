// Mistake: one diagonal mask is shifted the wrong way.

pub fn fast_n_queens(n: usize) -> usize {
    let full = (1 << n) - 1;
    let starting_at = |column: usize| {
        let bit = 1 << column;
        count(full, bit, bit << 1, bit << 1)
    };
    let mut total = 2 * (0..n / 2).map(starting_at).sum::<usize>();
    if n % 2 == 1 {
        total += starting_at(n / 2);
    }
    total
}

fn count(full: u32, columns: u32, down: u32, up: u32) -> usize {
    if columns == full {
        return 1;
    }
    let mut ways = 0;
    let mut free = full & !(columns | down | up);
    while free != 0 {
        let bit = 1 << free.trailing_zeros();
        free ^= bit;
        ways += count(full, columns | bit, (down | bit) << 1, (up | bit) << 1);
    }
    ways
}
