import sys

def search(n):
    partial = [[]]
    for r in range(n):
        partial = [p + [c] for p in partial for c in range(n)
                   if c not in p and all(abs(c - x) != r - y for y, x in enumerate(p))]
    return partial

def solve_n_queens(n):
    for p in search(n):
        print([[r, c] for r, c in enumerate(p)])

def main(args):
    if len(args) != 1:
        return "Usage: nqueens N"
    if not args[0].lstrip("-").isdigit():
        return "N must be a number"
    if int(args[0]) < 4:
        return "N must be at least 4"
    solve_n_queens(int(args[0]))

if __name__ == "__main__":
    problem = main(sys.argv[1:])
    if problem:
        print(problem)
        raise SystemExit(1)
