def solve_n_queens(n):
    result = []
    queens = [0] * n
    def clear(row, col):
        for r in range(row - 1, 0, -1):
            if queens[r] == col or abs(queens[r] - col) == row - r:
                return False
        return True
    def step(row):
        if row == n:
            result.append(["." * q + "Q" + "." * (n - q - 1) for q in queens])
            return
        for col in range(n):
            if clear(row, col):
                queens[row] = col
                step(row + 1)
    step(0)
    return result
