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
x = {}


def place(k, i):
    return all(x[j] != i and abs(x[j] - i) != k - j for j in range(1, k))


def nqueens(k):
    for i in range(1, n + 1):
        if place(k, i):
            x[k] = i
            if k == n:
                print([[j, x[j]] for j in range(1, n + 1)])
            else:
                nqueens(k + 1)


nqueens(1)
