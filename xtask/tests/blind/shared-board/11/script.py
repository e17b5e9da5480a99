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
solutions = []
current = []


def search(row):
    if row == n:
        solutions.append(current)
        return
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in current):
            current.append([row, col])
            search(row + 1)
            current.pop()


search(0)
for s in solutions:
    print(s)
