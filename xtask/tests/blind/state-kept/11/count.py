memo = {}

def ways(n, row, cols, left, right):
    if row == n:
        return 1
    key = (row, cols, left, right)
    if key not in memo:
        total = 0
        for c in range(n):
            bit = 1 << c
            if not (cols | left | right) & bit:
                total += ways(n, row + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1)
        memo[key] = total
    return memo[key]

def count_n_queens(n):
    return ways(n, 0, 0, 0, 0)
