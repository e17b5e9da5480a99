#!/usr/bin/python3
# Mistake: converts the argument before checking how many arguments there are.
import sys


def search(n, queens):
    row = len(queens)
    if row == n:
        print(queens)
        return
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in queens):
            search(n, queens + [[row, col]])


try:
    size = int(sys.argv[1])
except (IndexError, ValueError):
    print("N must be a number")
    sys.exit(1)
if len(sys.argv) != 2:
    print("Usage: nqueens N")
    sys.exit(1)
if size < 4:
    print("N must be at least 4")
    sys.exit(1)
search(size, [])
