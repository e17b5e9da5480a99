def search(n):
    partial = [[]]
    for r in range(n):
        partial = [p + [c] for p in partial for c in range(n)
                   if c not in p and all(abs(c - x) != r - y for y, x in enumerate(p))]
    return partial

class QueenSolver:
    @staticmethod
    def solve_n_queens(n):
        return [["".join(".Q"[i == c] for i in range(n)) for c in p] for p in search(n)]

    @classmethod
    def total_n_queens(cls, n):
        return len(search(n))
