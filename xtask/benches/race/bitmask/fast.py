def fast_n_queens(n):
    full = (1 << n) - 1

    def walk(taken, left, right):
        if taken == full:
            return 1
        ways = 0
        free = full & ~(taken | left | right)
        while free:
            bit = free & -free
            free ^= bit
            ways += walk(taken | bit, ((left | bit) << 1) & full, (right | bit) >> 1)
        return ways

    return walk(0, 0, 0)
