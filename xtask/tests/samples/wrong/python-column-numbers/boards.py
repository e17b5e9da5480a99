def search(n):
    partial = [[]]
    for r in range(n):
        partial = [p + [c] for p in partial for c in range(n)
                   if c not in p and all(abs(c - x) != r - y for y, x in enumerate(p))]
    return partial

def solve_n_queens(n):
    return search(n)
