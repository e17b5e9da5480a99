#!/usr/bin/python3
import sys

if len(sys.argv) != 2:
    print("Usage: nqueens N")
    sys.exit(1)
try:
    n = int(sys.argv[1])
except ValueError:
    print("N must be a number")
    sys.exit(1)
if n < 4:
    print("N must be at least 4")
    sys.exit(1)
taken = [False] * n
rising = [False] * (2 * n)
falling = [False] * (2 * n)
spot = [0] * n


def put(r):
    if r == n:
        print([[i, spot[i]] for i in range(n)])
        return
    for c in range(n):
        if not (taken[c] or rising[r + c] or falling[r - c + n]):
            taken[c] = rising[r + c] = falling[r - c + n] = True
            spot[r] = c
            put(r + 1)
            rising[r + c] = falling[r - c + n] = False


put(0)
