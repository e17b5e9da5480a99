def placements(n, row):
    if row == 0:
        yield ()
        return
    for p in placements(n, row - 1):
        for c in range(n):
            if all(c != q and abs(c - q) != row - 1 - i for i, q in enumerate(p)):
                yield p + (c,)

def count_n_queens(n):
    unique = set()
    for p in placements(n, n):
        unique.add(min(p, tuple(n - 1 - c for c in p)))
    return len(unique)
