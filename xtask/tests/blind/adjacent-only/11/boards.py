def conflict(state, col):
    for r in range(len(state)):
        if state[r] == col:
            return True
        if len(state) - r == 1 and abs(state[r] - col) == 1:
            return True
    return False

def solve_n_queens(n):
    level = [()]
    for _ in range(n):
        level = [s + (c,) for s in level for c in range(n) if not conflict(s, c)]
    return [["Q".rjust(c + 1, ".").ljust(n, ".") for c in s] for s in level]
