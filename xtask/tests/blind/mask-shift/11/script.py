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


n = read_size()
stack = [(0, 0, 0, [])]
while stack:
    cols, ld, rd, path = stack.pop()
    if len(path) == n:
        print(path)
        continue
    for c in range(n):
        bit = 1 << c
        if not bit & (cols | ld | rd):
            stack.append((cols | bit, ld | bit << 1, rd | bit >> 1,
                          path + [[len(path), c]]))
