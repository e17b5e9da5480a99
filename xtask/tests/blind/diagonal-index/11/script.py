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
col_free = [True] * n
sum_free = [True] * (2 * n - 1)
diff_free = [True] * n


def attempt(r, sol):
    if r == n:
        print(sol)
        return
    for c in range(n):
        if col_free[c] and sum_free[r + c] and diff_free[r - c]:
            col_free[c] = sum_free[r + c] = diff_free[r - c] = False
            attempt(r + 1, sol + [[r, c]])
            col_free[c] = sum_free[r + c] = diff_free[r - c] = True


attempt(0, [])
