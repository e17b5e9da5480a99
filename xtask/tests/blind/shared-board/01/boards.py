def solve_n_queens(n):
    grid = [["."] * n for _ in range(n)]
    saved, used = [], set()
    def bt(r):
        if r == n:
            saved.append(grid[:])
            return
        for c in range(n):
            keys = {("c", c), ("a", r + c), ("b", r - c)}
            if not keys & used:
                used.update(keys)
                grid[r][c] = "Q"
                bt(r + 1)
                grid[r][c] = "."
                used.difference_update(keys)
    bt(0)
    return [["".join(row) for row in g] for g in saved]
