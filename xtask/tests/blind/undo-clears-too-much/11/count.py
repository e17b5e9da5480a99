def count_n_queens(n):
    danger = set()
    def covered(r, c):
        return {(i, j) for i in range(r + 1, n) for j in range(n) if abs(j - c) in (0, i - r)}
    def search(r):
        if r == n:
            return 1
        ways = 0
        for c in range(n):
            if (r, c) not in danger:
                cells = covered(r, c)
                danger.update(cells)
                ways += search(r + 1)
                danger.difference_update(cells)
        return ways
    return search(0)
