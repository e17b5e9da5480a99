def fast_n_queens(n: int) -> int:
    """Count the solutions, with a bit for each attacked square of the current row."""
    full = (1 << n) - 1

    def count(columns: int, down: int, up: int) -> int:
        if columns == full:
            return 1
        ways = 0
        free = full & ~(columns | down | up)
        while free:
            bit = free & -free  # the lowest bit that is set
            free ^= bit
            # One row on, each diagonal attacks one column further along.
            ways += count(columns | bit, (down | bit) << 1, (up | bit) >> 1)
        return ways

    def starting_at(column: int) -> int:
        bit = 1 << column
        return count(bit, bit << 1, bit >> 1)

    # A solution that starts in the left half has a mirror image in the right half.
    total = 2 * sum(starting_at(column) for column in range(n // 2))
    if n % 2 == 1:
        total += starting_at(n // 2)  # the middle column is its own mirror image
    return total
