#!/usr/bin/python3
import sys

if len(sys.argv) != 2:
    print("Usage: {} N".format(sys.argv[0]))
    sys.exit(1)
try:
    N = int(sys.argv[1])
except ValueError:
    print("N must be a number")
    sys.exit(1)
if N < 4:
    print("N must be at least 4")
    sys.exit(1)
boards = [[]]
for i in range(N):
    boards = [b + [[i, j]] for b in boards for j in range(N)
              if all(j != y and i + j != x + y and i - j != x - y
                     for x, y in b)]
for b in boards:
    print(b)
