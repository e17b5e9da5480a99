def solve_n_queens(n):
    pos = [-1] * n
    solutions = []
    def solve(col):
        if col == n:
            solutions.append(["".join("Q" if pos[c] == r else "." for c in range(n)) for r in range(n)])
            return True
        for row in range(n):
            if all(pos[c] != row and abs(pos[c] - row) != col - c for c in range(col)):
                pos[col] = row
                if solve(col + 1):
                    return True
        return False
    solve(0)
    return solutions
