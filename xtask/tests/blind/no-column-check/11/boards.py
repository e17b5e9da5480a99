def can_place(board, row, col):
    n = len(board)
    for i in range(n):
        if board[row][i] == "Q":
            return False
    for k in range(1, row + 1):
        if col - k >= 0 and board[row - k][col - k] == "Q":
            return False
        if col + k < n and board[row - k][col + k] == "Q":
            return False
    return True

def solve_n_queens(n):
    board = [["."] * n for _ in range(n)]
    def gen(row):
        if row == n:
            yield ["".join(x) for x in board]
            return
        for col in range(n):
            if can_place(board, row, col):
                board[row][col] = "Q"
                yield from gen(row + 1)
                board[row][col] = "."
    return list(gen(0))
