def count_n_queens(full, cols, left, right):
    if cols == full:
        return 1
    ways = 0
    free = full & ~(cols | left | right)
    while free:
        bit = free & -free
        free ^= bit
        ways += count_n_queens(full, cols | bit, (left | bit) << 1, (right | bit) >> 1)
    return ways
