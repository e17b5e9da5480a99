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
for step in range(2, n):
    print([[r, (step * (r + 1)) % (n + 1) - 1] for r in range(n)])
