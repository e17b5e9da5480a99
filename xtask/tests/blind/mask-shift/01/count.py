def count_n_queens(n):
    full = (1 << n) - 1
    def rec(cols, left, right):
        if cols == full:
            return 1
        total = 0
        free = full & ~(cols | left | right)
        while free:
            bit = free & -free
            free ^= bit
            total += rec(cols | bit, (left | bit) << 1, (right | bit) << 1)
        return total
    return rec(0, 0, 0)
