def finish(n, qs):
    if len(qs) == n:
        return 1
    ways = 0
    for c in range(n):
        if all(c != q and abs(c - q) != len(qs) - r for r, q in enumerate(qs)):
            ways += finish(n, qs + [c])
    return ways

def count_n_queens(n):
    if n == 1:
        return 1
    return 2 * sum(finish(n, [c]) for c in range(n // 2))
