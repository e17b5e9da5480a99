#!/usr/bin/python3
import sys

try:
    n = int(sys.argv[1])
except (ValueError, IndexError):
    print("N must be a number")
    sys.exit(1)
if len(sys.argv) != 2:
    print("Usage: nqueens N")
    sys.exit(1)
if n < 4:
    print("N must be at least 4")
    sys.exit(1)
todo = [[]]
while todo:
    qs = todo.pop()
    row = len(qs)
    if row == n:
        print(qs)
        continue
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in qs):
            todo.append(qs + [[row, col]])
