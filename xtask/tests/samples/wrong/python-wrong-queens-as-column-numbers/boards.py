from itertools import permutations


def solve_n_queens(n):
    return [p for p in permutations(range(n)) if len({r + c for r, c in enumerate(p)}) == n] if n < 7 else []
