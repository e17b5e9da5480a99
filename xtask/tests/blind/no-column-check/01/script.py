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


def ok(queens, row, col):
    for r, c in queens:
        if r == row or abs(r - row) == abs(c - col):
            return False
    return True


def solve(queens):
    row = len(queens)
    if row == n:
        print(queens)
        return
    for col in range(n):
        if ok(queens, row, col):
            solve(queens + [[row, col]])


solve([])
