def placements(n, cols=()):
    if len(cols) == n:
        yield cols
        return
    row = len(cols)
    taken = {c + k * (row - r) for r, c in enumerate(cols) for k in (-1, 0, 1)}
    for c in range(n):
        if c not in taken:
            yield from placements(n, cols + (c,))

n = int(input("How many queens? "))
for p in placements(n):
    print([[r, c] for r, c in enumerate(p)])
