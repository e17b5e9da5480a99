count = 0

def dfs(n, row, cols, ups, downs):
    global count
    if row == n:
        count += 1
    for c in set(range(n)) - cols:
        if row + c not in ups and row - c not in downs:
            dfs(n, row + 1, cols | {c}, ups | {row + c}, downs | {row - c})

def count_n_queens(n):
    global count
    count = 0
    dfs(n, 0, set(), set(), set())
    return count

assert count_n_queens(4) == 2
for size in range(1, 7):
    print(size, "→", count_n_queens(size))
