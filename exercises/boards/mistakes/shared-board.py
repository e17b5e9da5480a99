# Mistake: saves the working board itself instead of a copy of it.
class Solution:
    def solveNQueens(self, n):
        self.found = []
        self.fill(["." * n] * n, [], n)
        return self.found

    def fill(self, board, queens, n):
        row = len(queens)
        if row == n:
            self.found.append(board)
            return
        for col in range(n):
            if all(c != col and abs(c - col) != row - r for r, c in queens):
                board[row] = "." * col + "Q" + "." * (n - col - 1)
                self.fill(board, queens + [(row, col)], n)
                board[row] = "." * n
