def safe(board, row, col):
    if "Q" in board[row][:col]:
        return False
    for i, j in zip(range(row, -1, -1), range(col, -1, -1)):
        if board[i][j] == "Q":
            return False
    for i, j in zip(range(row, len(board)), range(col, len(board))):
        if board[i][j] == "Q":
            return False
    return True

def util(board, col, res):
    if col == len(board):
        res.append(["".join(r) for r in board])
        return res
    for i in range(len(board)):
        if safe(board, i, col):
            board[i][col] = "Q"
            util(board, col + 1, res)
            board[i][col] = "."
    return res

def solve_n_queens(n):
    return util([["."] * n for _ in range(n)], 0, [])
