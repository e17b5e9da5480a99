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

def how_many_ways(size):
    return walk((1 << size) - 1, 0, 0, 0)
