#!/usr/bin/python3
# Mistake: rows and columns are numbered from 1.
import sys


def put(row, n, cols, sums, diffs):
    if row > n:
        print([[r, c] for r, c in enumerate(cols, 1)])
        return
    for c in range(1, n + 1):
        if c not in cols and row + c not in sums and row - c not in diffs:
            put(row + 1, n, cols + [c], sums | {row + c}, diffs | {row - c})


if __name__ == "__main__":
    if len(sys.argv) != 2:
        print("Usage: nqueens N")
        exit(1)
    if not sys.argv[1].isdigit():
        print("N must be a number")
        exit(1)
    if int(sys.argv[1]) < 4:
        print("N must be at least 4")
        exit(1)
    put(1, int(sys.argv[1]), [], set(), set())
