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


def queens(n, path, cols, diags):
    r = len(path)
    if r == n:
        yield path
        return
    for c in range(n):
        if c not in cols and r + c not in diags and r - c not in diags:
            yield from queens(n, path + [[r, c]], cols | {c},
                              diags | {r + c, r - c})


for answer in queens(read_size(), [], set(), set()):
    print(answer)
