def placements(n, cols=()):
    if len(cols) == n:
        yield cols
        return
    row = len(cols)
    taken = {c + k * (row - r) for r, c in enumerate(cols) for k in (-1, 0, 1)}
    for c in range(n):
        if c not in taken:
            yield from placements(n, cols + (c,))

def solveNQueens(n):
    return [[[int(i == c) for i in range(n)] for c in p] for p in placements(n)]
