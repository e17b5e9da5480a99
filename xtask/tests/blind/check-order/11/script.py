#!/usr/bin/python3
import sys


def solutions(n, row):
    if row < 0:
        return [[]]
    return [s + [[row, c]] for s in solutions(n, row - 1) for c in range(n)
            if all(c != y and abs(c - y) != row - x for x, y in s)]


def fail(text):
    print(text)
    sys.exit(1)


args = sys.argv[1:]
if args and not args[0].isdigit():
    fail("N must be a number")
if args and int(args[0]) < 4:
    fail("N must be at least 4")
if len(args) != 1:
    fail("Usage: nqueens N")
for s in solutions(int(args[0]), int(args[0]) - 1):
    print(s)
