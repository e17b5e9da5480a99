def solve_n_queens(n):
    partial = [[]]
    for row in range(n):
        partial = [p + [c] for p in partial for c in range(n)
                   if all(c != q and abs(c - q) != row - r for r, q in enumerate(p))]
    boards = []
    for p in partial:
        board = ["." * c + "Q" + "." * (n - 1 - c) for c in p]
        flipped = [line[::-1] for line in board]
        if board not in boards and flipped not in boards:
            boards.append(board)
    return boards
