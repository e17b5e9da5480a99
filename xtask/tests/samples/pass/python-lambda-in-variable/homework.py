# Should give 1, 0, 0, 2, 10, 4, 40, 92, 352, 724
def walk(full, cols, left, right):
    if cols == full:
        return 1
    ways = 0
    free = full & ~(cols | left | right)
    while free:
        bit = free & -free
        free ^= bit
        ways += walk(full, cols | bit, (left | bit) << 1, (right | bit) >> 1)
    return ways

count_n_queens = lambda n: walk((1 << n) - 1, 0, 0, 0)
