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
pos = [-1] * n
row = 0
while row >= 0:
    pos[row] += 1
    if pos[row] == n:
        pos[row] = -1
        row -= 1
    elif all(abs(pos[r] - pos[row]) not in (0, row - r) for r in range(row)):
        if row == n - 1:
            print([[r, pos[r]] for r in range(n)])
            break
        row += 1
