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


def complete(n, cols):
    if len(cols) == n:
        print([[r, c] for r, c in enumerate(cols)])
        print([[r, n - 1 - c] for r, c in enumerate(cols)])
        return
    for c in range(n):
        if all(abs(c - q) not in (0, len(cols) - r)
               for r, q in enumerate(cols)):
            complete(n, cols + [c])


size = read_size()
for first in range(size // 2):
    complete(size, [first])
