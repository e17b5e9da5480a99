/// Counts the solutions, with a bit for each attacked square of the current row.
pub fn fast_n_queens(n: usize) -> usize {
    let full = (1 << n) - 1;
    let starting_at = |column: usize| {
        let bit = 1 << column;
        count(full, bit, bit << 1, bit >> 1)
    };
    // A solution that starts in the left half has a mirror image in the right half.
    let mut total = 2 * (0..n / 2).map(starting_at).sum::<usize>();
    if n % 2 == 1 {
        total += starting_at(n / 2); // the middle column is its own mirror image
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
        let bit = 1 << free.trailing_zeros(); // the lowest bit that is set
        free ^= bit;
        // One row on, each diagonal attacks one column further along.
        ways += count(full, columns | bit, (down | bit) << 1, (up | bit) >> 1);
    }
    ways
}
