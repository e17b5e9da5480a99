# Mistake: row - col is not shifted, so a negative index wraps round a list of n.
def count_n_queens(n):
    file_used = [False] * n
    down = [False] * n
    up = [False] * (2 * n)

    def ways(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if not (file_used[col] or down[row - col] or up[row + col]):
                file_used[col] = down[row - col] = up[row + col] = True
                total += ways(row + 1)
                file_used[col] = down[row - col] = up[row + col] = False
        return total

    return ways(0)
