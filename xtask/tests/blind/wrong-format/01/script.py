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


def solve(n, cols):
    if len(cols) == n:
        print(list(enumerate(cols)))
        return
    for c in range(n):
        if not any(abs(c - q) in (0, len(cols) - r)
                   for r, q in enumerate(cols)):
            solve(n, cols + [c])


solve(read_size(), [])
