def count_n_queens(n):
    columns = [False] * n
    diag1 = diag2 = [False] * (2 * n - 1)
    def helper(row):
        if row == n:
            return 1
        res = 0
        for col in range(n):
            a, b = row + col, row - col + n - 1
            if columns[col] or diag1[a] or diag2[b]:
                continue
            columns[col] = diag1[a] = diag2[b] = True
            res += helper(row + 1)
            columns[col] = diag1[a] = diag2[b] = False
        return res
    return helper(0)
