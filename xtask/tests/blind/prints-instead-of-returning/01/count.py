def count_n_queens(n):
    count = 0
    def rec(row, cols, sums, diffs):
        nonlocal count
        if row == n:
            count += 1
            return
        for c in range(n):
            if c not in cols and row + c not in sums and row - c not in diffs:
                rec(row + 1, cols + [c], sums + [row + c], diffs + [row - c])
    rec(0, [], [], [])
    print("Number of solutions:", count)
