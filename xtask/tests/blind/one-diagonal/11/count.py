class Board:
    def __init__(self, size):
        self.size = size
        self.queens = []

    def allows(self, row, col):
        return not any(c == col or r - c == row - col or c - r == col - row for r, c in self.queens)

    def count(self, row=0):
        if row == self.size:
            return 1
        total = 0
        for col in range(self.size):
            if self.allows(row, col):
                self.queens.append((row, col))
                total += self.count(row + 1)
                self.queens.pop()
        return total

def total_n_queens(n):
    return Board(n).count()
