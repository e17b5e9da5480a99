def solve_n_queens(n):
    board = [["."] * n for _ in range(n)]
    out = []
    def fill(row, placed):
        if row + 1 >= len(board):
            out.append(["".join(line) for line in board])
            return
        for col in range(n):
            if any(c == col or r + c == row + col or r - c == row - col for r, c in placed):
                continue
            board[row][col] = "Q"
            fill(row + 1, placed + [(row, col)])
            board[row][col] = "."
    fill(0, [])
    return out
