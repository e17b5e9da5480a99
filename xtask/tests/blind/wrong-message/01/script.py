#!/usr/bin/python3
import sys


def extend(n, qs):
    if len(qs) == n:
        print(qs)
    for c in range(n):
        if all(c != b and abs(c - b) != len(qs) - a for a, b in qs):
            extend(n, qs + [[len(qs), c]])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: nqueens N")
    if not sys.argv[1].isdigit():
        sys.exit("N must be a number")
    if int(sys.argv[1]) < 4:
        sys.exit("N must be at least 4")
    extend(int(sys.argv[1]), [])
