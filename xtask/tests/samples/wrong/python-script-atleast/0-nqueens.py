#!/usr/bin/python3
import sys

def placements(n, cols=()):
    if len(cols) == n:
        yield cols
        return
    row = len(cols)
    taken = {c + k * (row - r) for r, c in enumerate(cols) for k in (-1, 0, 1)}
    for c in range(n):
        if c not in taken:
            yield from placements(n, cols + (c,))

if len(sys.argv) != 2:
    print("Usage: nqueens N")
    sys.exit(1)
try:
    n = int(sys.argv[1])
except ValueError:
    print("N must be a number")
    sys.exit(1)
if n < 4:
    print("N must be atleast 4")
    sys.exit(1)
for p in placements(n):
    print([[r, c] for r, c in enumerate(p)])
