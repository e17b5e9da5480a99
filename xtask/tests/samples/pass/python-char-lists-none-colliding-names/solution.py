import copy
json = {".": False, "Q": True}
result = None

def read(board, r, c):
    return 0 <= c < len(board) and json[board[r][c]]

def serve(board, r):
    if r == len(board):
        result.append(copy.deepcopy(board))
        return
    for c in range(len(board)):
        if not any(read(board, r - k, c) or read(board, r - k, c - k) or read(board, r - k, c + k) for k in range(1, r + 1)):
            board[r][c] = "Q"
            serve(board, r + 1)
            board[r][c] = "."

def SolveNQueens(n):
    global result
    result = []
    serve([["."] * n for _ in range(n)], 0)
    return result or None
