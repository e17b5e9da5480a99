def draw(cols, n):
    return ["".join("Q" if j == c else "." for j in range(n)) for c in cols]

def solve_n_queens(n):
    boards = []
    def add(cols):
        if len(cols) == n:
            boards.append(draw(cols, n))
            return
        for c in range(1, n + 1):
            if all(c != q and abs(c - q) != len(cols) - r for r, q in enumerate(cols)):
                add(cols + [c])
    add([])
    return boards
