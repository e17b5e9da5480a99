#!/usr/bin/python3
import sys


def read_size():
    if len(sys.argv) != 2:
        problem = "Usage: nqueens N"
    elif not sys.argv[1].isdigit():
        problem = "N must be a number"
    elif int(sys.argv[1]) < 4:
        problem = "N must be at least 4"
    else:
        return int(sys.argv[1])
    print(problem)
    exit(1)


def fill(n, cols):
    if len(cols) == n:
        ups = set(r + c for r, c in enumerate(cols))
        downs = set(r - c for r, c in enumerate(cols))
        if len(ups) == n and len(downs) == n:
            print([[r, c] for r, c in enumerate(cols)])
        return
    for c in range(n):
        if c not in cols:
            fill(n, cols + [c])


fill(read_size(), [])
