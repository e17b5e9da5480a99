def attacked(b, row, col, n):
    if any(b[i][col] for i in range(row)):
        return True
    i, j = row - 1, col - 1
    while i > 0 and j > 0:
        if b[i][j]:
            return True
        i, j = i - 1, j - 1
    i, j = row - 1, col + 1
    while i >= 0 and j < n:
        if b[i][j]:
            return True
        i, j = i - 1, j + 1
    return False

def count_n_queens(n):
    b = [[0] * n for _ in range(n)]
    def rec(row):
        if row == n:
            return 1
        t = 0
        for col in range(n):
            if not attacked(b, row, col, n):
                b[row][col] = 1
                t += rec(row + 1)
                b[row][col] = 0
        return t
    return rec(0)
