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


def solve(n, row, board, cols, pos, neg):
    if row == n:
        print(board)
        return
    for c in range(n):
        if c in cols or row + c in pos or row - c in neg:
            continue
        cols.add(c)
        solve(n, row + 1, board + [[row, c]], cols, pos, neg)
        cols.remove(c)


solve(read_size(), 0, [], set(), set(), set())
