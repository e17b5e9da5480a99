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


def find(placed):
    row = len(placed)
    if row == n:
        return [placed]
    found = []
    for col in range(n):
        if not [1 for r, c in placed if abs(c - col) in (0, row - r)]:
            found += find(placed + [[row, col]])
    return found


print(find([]))
