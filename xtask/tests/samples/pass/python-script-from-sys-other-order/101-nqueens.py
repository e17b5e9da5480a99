from sys import argv, exit

def search(n):
    partial = [[]]
    for r in range(n):
        partial = [p + [c] for p in partial for c in range(n)
                   if c not in p and all(abs(c - x) != r - y for y, x in enumerate(p))]
    return partial

if len(argv) != 2:
    print("Usage: nqueens N")
    exit(1)
try:
    n = int(argv[1])
except ValueError:
    print("N must be a number")
    exit(1)
if n < 4:
    print("N must be at least 4")
    exit(1)
for p in search(n)[::-1]:
    print([[r, p[r]] for r in range(n)])
