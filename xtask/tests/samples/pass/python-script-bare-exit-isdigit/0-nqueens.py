#!/usr/bin/python3
from sys import argv

def search(n):
    partial = [[]]
    for r in range(n):
        partial = [p + [c] for p in partial for c in range(n)
                   if c not in p and all(abs(c - x) != r - y for y, x in enumerate(p))]
    return partial

if len(argv) != 2:
    print("Usage: nqueens N")
    exit(1)
if not argv[1].isdigit():
    print("N must be a number")
    exit(1)
if int(argv[1]) < 4:
    print("N must be at least 4")
    exit(1)
for answer in search(int(argv[1])):
    print(list(map(list, enumerate(answer))))
