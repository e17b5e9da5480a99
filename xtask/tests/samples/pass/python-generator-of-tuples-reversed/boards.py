def placements(n, cols=()):
    if len(cols) == n:
        yield cols
        return
    row = len(cols)
    taken = {c + k * (row - r) for r, c in enumerate(cols) for k in (-1, 0, 1)}
    for c in reversed(range(n)):
        if c not in taken:
            yield from placements(n, cols + (c,))

def solve_n_queens(n):
    for cols in placements(n):
        yield tuple("Q".rjust(c + 1, ".").ljust(n, ".") for c in cols)
